#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "system/platform.hpp"

namespace minpaint::platform {

int open_file(const std::string& name, Opening opening) {
  const int writing = O_WRONLY | O_CREAT | (opening == Opening::append ? O_APPEND : O_EXCL);
  return open(name.c_str(), O_CLOEXEC | (opening == Opening::read ? O_RDONLY : writing), 0666);
}

bool means_no_such_file(int error) {
  return error == ENOENT || error == ENAMETOOLONG || error == ENOTDIR;
}

bool is_open_as(const std::string& name, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(name.c_str(), &named) == 0 && S_ISREG(named.st_mode) && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

bool is_writable(const std::string& name) {
  return access(name.c_str(), W_OK) == 0;
}

// Some network file systems have no locks.
bool try_lock(int descriptor) {
  return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool cut_file(int descriptor, std::uint64_t size) {
  return ftruncate(descriptor, static_cast<off_t>(size)) == 0;
}

bool flush_to_disk(int descriptor) {
  return fsync(descriptor) == 0;
}

bool await_input(int descriptor, int milliseconds) {
  pollfd input = {descriptor, POLLIN, 0};
  return poll(&input, 1, milliseconds) > 0;
}

void await_room(int descriptor) {
  pollfd room = {descriptor, POLLOUT, 0};
  poll(&room, 1, -1);
}

std::optional<int> terminal_width(int descriptor) {
  const char* const kind = std::getenv("TERM");
  if (isatty(descriptor) == 0 || (kind != nullptr && std::string_view(kind) == "dumb")) return std::nullopt;
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

int cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

std::uint64_t memory_bytes() {
  const std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  rlimit addresses{};
  return getrlimit(RLIMIT_AS, &addresses) == 0 ? std::min<std::uint64_t>(bytes, addresses.rlim_cur) : bytes;
}

std::vector<std::string> start_program(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

// Whoever started the program with a signal ignored, as a shell does for a background job, meant it.
void catch_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
}

// A shell stops its loop only for a program that the signal itself ended.
void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace minpaint::platform

#endif
