#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "render/picture/sheet.hpp"

namespace minpaint::cli {

/// The file that --output names.
class PictureFile {
 public:
  /// Throws `InputError` if the name has no known ending, cannot be written, or is the file `input`, so that
  /// no solve is spent first.
  PictureFile(const std::string& name, const std::string& input);

  /// These replace the file whole, or else leave it as it was and throw.
  void write(const std::vector<render::Step>& steps, const render::Heading& heading,
             const render::ScreenColors& screen_colors) const;
  void write(const render::Drawing& drawing) const;

 private:
  enum class Kind : std::uint8_t { svg, png, gif };

  void replace_with(const std::string& bytes) const;
  [[noreturn]] void fail_to_write(int error) const;

  std::string name_;
  std::filesystem::path path_;  // With links followed.
  Kind kind_ = Kind::svg;
};

}  // namespace minpaint::cli
