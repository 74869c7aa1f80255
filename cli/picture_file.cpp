#include "cli/picture_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "render/picture/page.hpp"
#include "render/picture/svg.hpp"
#include "system/files.hpp"
#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::cli {

PictureFile::PictureFile(const std::string& name, bool has_labels) : name_(name), has_labels_(has_labels) {
  const std::string folded = fold_case(name);
  if (folded.ends_with(".png")) {
    kind_ = Kind::png;
  } else if (folded.ends_with(".gif")) {
    kind_ = Kind::gif;
  } else if (!folded.ends_with(".svg")) {
    fail("--output must end in .svg, .png or .gif, not {}", quote(name));
  }
  std::error_code error;
  path_ = system::real_path(name, error);
  if (error) fail_to_write(error);
  if (!platform::is_writable(platform::name_of(path_.parent_path())))
    fail_to_write({errno, std::generic_category()});
  if (!std::filesystem::exists(path_, error)) return;
  if (!std::filesystem::is_regular_file(path_, error))
    fail("cannot write {}: it is not a plain file", quote(name));
  if (!platform::is_writable(platform::name_of(path_))) fail_to_write({errno, std::generic_category()});
}

void PictureFile::write(std::vector<render::Drawing> frames, const Codecs& codecs, std::size_t bytes) const {
  if (!has_labels_) std::ranges::for_each(frames, render::remove_symbols);
  std::string file;
  if (kind_ == Kind::svg) file = render::to_svg(frames.front(), codecs.to_png);
  if (kind_ == Kind::png) file = codecs.to_png(render::rasterized(frames.front(), codecs.font, bytes));
  if (kind_ == Kind::gif) file = codecs.to_gif(frames);
  std::string_view unwritten = file;
  if (const std::error_code error = system::replace_file(path_, [&] { return std::exchange(unwritten, {}); }))
    fail_to_write(error);
}

void PictureFile::fail_to_write(std::error_code error) const {
  fail_as("file", "cannot write {}: {}", quote(name_), error.message());
}

}  // namespace minpaint::cli
