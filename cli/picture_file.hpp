#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "cli/codecs.hpp"

namespace minpaint::cli {

/// The file that --output names.
class PictureFile {
 public:
  /// Throws `InputError` if the name has no known ending, cannot be written, or is the file `input`, so that
  /// no solve is spent first.
  PictureFile(const std::string& name, const std::string& input);

  /// Replaces the file whole, or else leaves it as it was and throws.
  void write(const commands::Result& result, const Codecs& codecs) const;

 private:
  enum class Kind : std::uint8_t { svg, png, gif };

  void replace_with(const std::string& bytes) const;
  [[noreturn]] void fail_to_write(int error) const;

  std::string name_;
  std::filesystem::path path_;  // With links followed.
  Kind kind_ = Kind::svg;
};

}  // namespace minpaint::cli
