#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "system/platform.hpp"

namespace minpaint::platform {
namespace {

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

}  // namespace

int open_file(const std::string& name, Opening opening) {
  const int writing = _O_WRONLY | _O_CREAT | (opening == Opening::append ? _O_APPEND : _O_EXCL);
  return _wopen(path_of(name).c_str(),
                _O_BINARY | _O_NOINHERIT | (opening == Opening::read ? _O_RDONLY : writing),
                _S_IREAD | _S_IWRITE);
}

bool means_no_such_file(int error) {
  return error == ENOENT || error == ENAMETOOLONG || error == EINVAL;
}

bool is_open_as(const std::string& name, int descriptor) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path_of(name), error)) return false;
  const int other = open_file(name, Opening::read);
  if (other < 0) return false;
  BY_HANDLE_FILE_INFORMATION named{};
  BY_HANDLE_FILE_INFORMATION opened{};
  const bool are_files = GetFileInformationByHandle(handle_of(other), &named) != 0 &&
                         GetFileInformationByHandle(handle_of(descriptor), &opened) != 0;
  _close(other);
  return are_files && named.dwVolumeSerialNumber == opened.dwVolumeSerialNumber &&
         named.nFileIndexHigh == opened.nFileIndexHigh && named.nFileIndexLow == opened.nFileIndexLow;
}

bool is_writable(const std::string& name) {
  return _waccess(path_of(name).c_str(), W_OK) == 0;
}

// Locked bytes cannot be read, so the lock is on one far past the end.
bool try_lock(int descriptor) {
  return LockFile(handle_of(descriptor), 0, MAXLONG, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

bool cut_file(int descriptor, std::uint64_t size) {
  return _chsize_s(descriptor, static_cast<std::int64_t>(size)) == 0;
}

bool flush_to_disk(int descriptor) {
  return _commit(descriptor) == 0;
}

bool await_input(int /*descriptor*/, int /*milliseconds*/) {
  return true;
}

void await_room(int /*descriptor*/) {}

std::optional<int> terminal_width(int descriptor) {
  const HANDLE console = handle_of(descriptor);
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleMode(console, &mode) == 0 || GetConsoleScreenBufferInfo(console, &screen) == 0 ||
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0)
    return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

int cores() {
  return static_cast<int>(std::thread::hardware_concurrency());
}

std::uint64_t memory_bytes() {
  MEMORYSTATUSEX memory = {.dwLength = sizeof(MEMORYSTATUSEX)};
  GlobalMemoryStatusEx(&memory);
  return std::min<std::uint64_t>(memory.ullTotalPhys, memory.ullTotalVirtual);
}

// `argv` is in the system's code page, which loses most letters.
std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
  for (const int stream : {0, 1, 2}) _setmode(stream, _O_BINARY);
  static const UINT usual_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(usual_code_page); });
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    std::string& word = arguments.emplace_back(
        WideCharToMultiByte(CP_UTF8, 0, words[i], -1, nullptr, 0, nullptr, nullptr), 0);
    WideCharToMultiByte(CP_UTF8, 0, words[i], -1, word.data(), static_cast<int>(word.size()), nullptr,
                        nullptr);
    word.pop_back();
  }
  LocalFree(words);
  return arguments;
}

// Windows drops a handler once it has run, so a second Ctrl-C ends the process.
void catch_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

// With the status that a POSIX shell would show. Raising the signal gives 3, which means `unknown`.
void end_by(int signal) {
  std::exit(128 + signal);
}

}  // namespace minpaint::platform

#endif
