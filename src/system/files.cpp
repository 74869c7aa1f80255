#include "system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "board/stopwatch.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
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

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EPIPE) {
      throw PipeClosed();
    } else if (errno == EAGAIN) {
      pollfd room = {descriptor, POLLOUT, 0};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      throw std::runtime_error("cannot write the output: " + last_error());
    }
  }
}

bool is_open_as(const std::string& name, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(name.c_str(), &named) == 0 && S_ISREG(named.st_mode) && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

OutputFile::OutputFile(std::string name)
    : name_(std::move(name)),
      descriptor_(open(name_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail_to_write();
}

OutputFile::~OutputFile() {
  close(descriptor_);
}

// Some network file systems have no locks.
bool OutputFile::try_lock() const {
  return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void OutputFile::cut_to(std::uint64_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail_to_write();
}

void OutputFile::append(std::string_view bytes) const {
  try {
    write_all(descriptor_, bytes);
  } catch (const std::exception&) {
    fail_to_write();
  }
}

void OutputFile::fail_to_write() const {
  const std::string cause = last_error();
  fail("cannot write {}: {}", quote(name_), cause);
}

bool looks_like_path(std::string_view argument) {
  if (has_extension(argument)) return true;
  return argument.find_first_of("\n\\[{(:,; #") == std::string_view::npos &&
         std::ranges::any_of(argument, is_lower);
}

ArgumentSource::ArgumentSource(std::string argument, bool is_text, int standard_input,
                               const std::atomic<bool>& stop)
    : argument_(std::move(argument)), stop_(stop) {
  descriptor_ = argument_ == "-" ? dup(standard_input) : open(argument_.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) {
    const bool is_missing = errno == ENOENT || errno == ENAMETOOLONG || errno == ENOTDIR;
    const std::string cause = last_error();
    if (!is_missing || has_extension(argument_)) fail("cannot open {}: {}", quote(argument_), cause);
    if (!is_text && looks_like_path(argument_))
      fail("there is no file {}; if that is the board itself, add {}", quote(argument_),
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

std::size_t ArgumentSource::read(std::span<char> into) {
  while (true) {
    if (may_stall_) await_input();
    if (stop_) throw Interrupted();
    const ssize_t count = ::read(descriptor_, into.data(), into.size());
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) {
      const std::string cause = last_error();
      fail("cannot read {}: {}", quote(argument_), cause);
    }
  }
}

// The signal may go to any thread, so the flag is polled.
void ArgumentSource::await_input() {
  const Stopwatch waiting;
  pollfd input = {descriptor_, POLLIN, 0};
  while (!stop_ && poll(&input, 1, kPollMilliseconds) <= 0) {
  }
  seconds_stalled_ += waiting.seconds();
}

}  // namespace minpaint::system
