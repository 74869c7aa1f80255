#include "cli/picture_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "render/picture/svg.hpp"
#include "system/files.hpp"
#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::cli {
namespace {

// `weakly_canonical` stops at a link to a file that is yet to be made.
std::filesystem::path end_of_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path, error); ++links)
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  return path;
}

}  // namespace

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
  path_ = std::filesystem::weakly_canonical(end_of_links(std::filesystem::absolute(platform::path_of(name))),
                                            error);
  if (error) fail_to_write(error);
  if (!platform::is_writable(platform::name_of(path_.parent_path())))
    fail_to_write({errno, std::generic_category()});
  if (!std::filesystem::exists(path_, error)) return;
  if (!std::filesystem::is_regular_file(path_, error))
    fail("cannot write {}: it is not a plain file", quote(name));
  if (!platform::is_writable(platform::name_of(path_))) fail_to_write({errno, std::generic_category()});
}

void PictureFile::write(const commands::Result& result, const Codecs& codecs) const {
  std::vector<render::Drawing> frames = kind_ == Kind::gif ? result.frames() : std::vector<render::Drawing>();
  if (frames.empty()) frames.push_back(result.sheet());
  write(std::move(frames), codecs);
}

void PictureFile::write(const render::ContactSheet& sheet, const Codecs& codecs) const {
  write(std::vector{sheet.draw()}, codecs);
}

void PictureFile::write(std::vector<render::Drawing> frames, const Codecs& codecs) const {
  if (!has_labels_) std::ranges::for_each(frames, render::remove_symbols);
  if (kind_ == Kind::svg) replace_with(render::to_svg(frames.front(), codecs.to_png));
  if (kind_ == Kind::png) replace_with(codecs.to_png(render::rasterized(frames.front(), codecs.font)));
  if (kind_ == Kind::gif) replace_with(codecs.to_gif(frames));
}

void PictureFile::replace_with(const std::string& bytes) const {
  if (const std::error_code error = system::replace_file(path_, bytes)) fail_to_write(error);
}

void PictureFile::fail_to_write(std::error_code error) const {
  fail("cannot write {}: {}", quote(name_), error.message());
}

}  // namespace minpaint::cli
