#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "cli/codecs.hpp"

namespace minpaint::cli {

/// The file that --output names.
class PictureFile {
 public:
  /// Throws `InputError` if the name has no known ending or cannot be written, so that no solve is spent
  /// first.
  PictureFile(const std::string& name, bool has_labels);

  bool is_animated() const { return kind_ == Kind::gif; }
  /// Replaces the file whole, or else leaves it as it was and throws. Only an animation has more frames than
  /// one. It draws them within about `bytes`.
  void write(std::vector<render::Drawing> frames, const Codecs& codecs, std::size_t bytes) const;

 private:
  enum class Kind : std::uint8_t { svg, png, gif };

  [[noreturn]] void fail_to_write(std::error_code error) const;

  std::string name_;
  std::filesystem::path path_;  // With links followed.
  Kind kind_ = Kind::svg;
  bool has_labels_;
};

}  // namespace minpaint::cli
