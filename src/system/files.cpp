#include "system/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <random>
#include <system_error>

#include "board/stopwatch.hpp"
#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::system {
namespace {

constexpr int kPollMilliseconds = 50;

std::string last_error() {
  return std::generic_category().message(errno);
}

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

bool has_extension(std::string_view argument) {
  const std::size_t dot = argument.rfind('.');
  if (dot == std::string_view::npos || dot == 0 || argument.find_first_of("\n[{") != std::string_view::npos)
    return false;
  const std::string_view ending = argument.substr(dot + 1);
  const std::string folded = fold_case(ending);
  if (folded == "txt" || folded == "csv" || folded == "json" || folded == "png" || folded == "jpg")
    return true;
  return ending.size() >= 2 && ending.size() <= 5 && std::ranges::all_of(ending, is_lower);
}

bool is_beyond_ascii(std::string_view text) {
  return !is_ascii(text) || contains(text, "\\u");
}

bool write_until_error(int descriptor, std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = std::size_t{1} << 30;  // Windows counts them in an `int`.
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), std::min(bytes.size(), kMostAtOnce));
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      platform::await_room(descriptor);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
  if (write_until_error(descriptor, bytes)) return;
  if (errno == EPIPE) throw PipeClosed();
  throw std::runtime_error("cannot write the output: " + last_error());
}

// A rename within one folder either happens whole or not at all.
std::error_code replace_file(const std::filesystem::path& path,
                             const std::function<std::string_view()>& more) {
  namespace fs = std::filesystem;
  const fs::path draft = path.parent_path() / fmt::format(".minpaint-{:x}", std::random_device()());
  const int descriptor = platform::open_file(platform::name_of(draft), platform::Opening::create);
  if (descriptor < 0) return {errno, std::generic_category()};
  std::error_code ignored;
  if (const fs::file_status old = fs::status(path, ignored); fs::exists(old))
    fs::permissions(draft, old.permissions() & fs::perms::all, ignored);
  std::error_code error;
  std::string_view bytes = more();
  while (!bytes.empty() && write_until_error(descriptor, bytes)) bytes = more();
  if (!bytes.empty() || !platform::flush_to_disk(descriptor)) error = {errno, std::generic_category()};
  if (close(descriptor) != 0 && !error) error = {errno, std::generic_category()};
  if (!error) fs::rename(draft, path, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

OutputFile::OutputFile(std::string name)
    : name_(std::move(name)), descriptor_(platform::open_file(name_, platform::Opening::append)) {
  if (descriptor_ < 0) fail_to_write();
}

OutputFile::~OutputFile() {
  close(descriptor_);
}

bool OutputFile::try_lock() const {
  return platform::try_lock(descriptor_);
}

void OutputFile::cut_to(std::uint64_t size) const {
  if (!platform::cut_file(descriptor_, size)) fail_to_write();
}

void OutputFile::append(std::string_view bytes) const {
  if (!write_until_error(descriptor_, bytes)) fail_to_write();
}

void OutputFile::fail_to_write() const {
  const std::string cause = last_error();
  fail_as("file", "cannot write {}: {}", quote(name_), cause);
}

// `weakly_canonical` stops at a link to a file that is yet to be made.
std::filesystem::path real_path(const std::string& name, std::error_code& error) {
  constexpr int kMostLinks = 40;
  std::filesystem::path path = std::filesystem::absolute(platform::path_of(name), error);
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path, error); ++links)
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  return std::filesystem::weakly_canonical(path, error);
}

void require_separate(const std::vector<NamedFile>& written, const std::vector<NamedFile>& read) {
  std::error_code error;
  std::vector<NamedFile> others;
  std::ranges::copy_if(read, std::back_inserter(others), [&](const NamedFile& file) {
    return std::filesystem::is_regular_file(platform::path_of(file.name), error);
  });
  for (const NamedFile& file : written) {
    const std::filesystem::path path = real_path(file.name, error);
    for (const NamedFile& other : others) {
      const std::filesystem::path other_path = real_path(other.name, error);
      if (!path.empty() && (path == other_path || std::filesystem::equivalent(path, other_path, error)))
        fail_as("file", "{} would overwrite {}, {}", file.role, other.role, quote(file.name));
    }
    others.push_back({"the file of " + file.role, file.name});
  }
}

bool looks_like_path(std::string_view argument, bool is_text) {
  if (has_extension(argument)) return true;
  return !is_text && argument.find_first_of("\n\\[{(:,; #") == std::string_view::npos &&
         std::ranges::any_of(argument, is_lower);
}

ArgumentSource::ArgumentSource(std::string argument, bool is_text, int standard_input,
                               const std::atomic<bool>& stop)
    : argument_(std::move(argument)), stop_(stop) {
  descriptor_ =
      argument_ == "-" ? dup(standard_input) : platform::open_file(argument_, platform::Opening::read);
  if (descriptor_ < 0) {
    const bool is_missing = platform::means_no_such_file(errno);
    const std::string cause = last_error();
    if (!is_missing || has_extension(argument_))
      fail_as("file", "cannot open {}: {}", quote(argument_), cause);
    if (looks_like_path(argument_, is_text))
      fail_as("file", "there is no file {}; if that is the board itself, add {}", quote(argument_),
              option("format", "rows"));
    return;
  }
  struct stat status{};
  fstat(descriptor_, &status);
  may_stall_ = !S_ISREG(status.st_mode);
  size_ = may_stall_ ? 0 : static_cast<std::size_t>(status.st_size);
}

ArgumentSource::~ArgumentSource() {
  if (descriptor_ >= 0) close(descriptor_);
}

formats::Source ArgumentSource::source() {
  if (is_pasted()) return {formats::source_of(argument_).read, argument_.size(), true};
  return {[this](std::span<char> into) { return read(into); }, size_};
}

bool ArgumentSource::has_other_scripts() const {
  if (is_pasted()) return is_beyond_ascii(argument_);
  if (may_stall_ || argument_ == "-") return has_read_other_scripts_;
  std::ifstream file(platform::path_of(argument_), std::ios::binary);
  std::string some(1 << 16, 0);
  while (file.read(some.data(), std::ssize(some)).gcount() > 0) {
    if (is_beyond_ascii({some.data(), static_cast<std::size_t>(file.gcount())})) return true;
  }
  return false;
}

std::size_t ArgumentSource::read(std::span<char> into) {
  while (true) {
    const Stopwatch waiting;
    // The signal may go to any thread, so the flag is polled.
    while (may_stall_ && !stop_ && !platform::await_input(descriptor_, kPollMilliseconds)) {
    }
    if (stop_) throw Interrupted();
    const ssize_t count = ::read(descriptor_, into.data(), into.size());
    if (may_stall_) seconds_stalled_ += waiting.seconds();
    if (count > 0 && (may_stall_ || argument_ == "-") &&
        is_beyond_ascii({into.data(), static_cast<std::size_t>(count)}))
      has_read_other_scripts_ = true;
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) {
      const std::string cause = last_error();
      fail_as("file", "cannot read {}: {}", quote(argument_), cause);
    }
  }
}

}  // namespace minpaint::system
