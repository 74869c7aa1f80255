#include "cli/picture_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include "render/picture/svg.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::cli {
namespace {

// Returns 0, or the first error.
int fill_and_close(std::FILE* file, const std::string& bytes) {
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const int error = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : error;
}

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
  path_ = std::filesystem::weakly_canonical(end_of_links(std::filesystem::absolute(name)), error);
  if (error) fail_to_write(error.value());
  if (access(path_.parent_path().c_str(), W_OK) != 0) fail_to_write(errno);
  if (!std::filesystem::exists(path_, error)) return;
  if (!std::filesystem::is_regular_file(path_, error))
    fail("cannot write {}: it is not a plain file", quote(name));
  if (access(path_.c_str(), W_OK) != 0) fail_to_write(errno);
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

// A rename within one folder either happens whole or not at all.
void PictureFile::replace_with(const std::string& bytes) const {
  const std::filesystem::path draft =
      path_.parent_path() / fmt::format(".minpaint-{:x}", std::random_device()());
  std::FILE* const file = std::fopen(draft.c_str(), "wbx");
  if (file == nullptr) fail_to_write(errno);
  if (struct stat old{}; stat(path_.c_str(), &old) == 0) fchmod(fileno(file), old.st_mode & 0777);
  int error = fill_and_close(file, bytes);
  if (error == 0 && std::rename(draft.c_str(), path_.c_str()) != 0) error = errno;
  if (error == 0) return;
  std::remove(draft.c_str());
  fail_to_write(error);
}

void PictureFile::fail_to_write(int error) const {
  fail("cannot write {}: {}", quote(name_), std::generic_category().message(error));
}

}  // namespace minpaint::cli
