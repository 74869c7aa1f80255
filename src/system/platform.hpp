#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What POSIX and Windows do differently. Files are descriptors, and names are UTF-8. A function that fails
// leaves the cause in `errno`.
namespace minpaint::platform {

/// On Windows, a path that is made of a plain string takes it for another encoding.
inline std::filesystem::path path_of(const std::string& name) {
  return std::u8string(name.begin(), name.end());
}

inline std::string name_of(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

enum class Opening : std::uint8_t { read, append, create };

/// For bytes as they are. `append` makes a file that is missing, and `create` refuses one that is not.
/// Returns -1 on failure.
int open_file(const std::string& name, Opening opening);
/// Whether `open_file` failed for want of such a file, or because no file could have that name.
bool means_no_such_file(int error);
/// Whether `name` is a plain file, and the one that `descriptor` is open on.
bool is_open_as(const std::string& name, int descriptor);
bool is_writable(const std::string& name);
/// False if another process has it locked. The lock lasts until the file is closed.
bool try_lock(int descriptor);
bool cut_file(int descriptor, std::uint64_t size);
bool flush_to_disk(int descriptor);

/// False if a read would still have to wait after this long. Where that cannot be told, true at once.
bool await_input(int descriptor, int milliseconds);
void await_room(int descriptor);

/// The width of the terminal at `descriptor`, or nothing if there is none that takes escapes.
std::optional<int> terminal_width(int descriptor);

/// Those that this process may run on.
int cores();
/// The machine's, or less if the process may not address as much.
std::uint64_t memory_bytes();

/// Makes the standard streams carry UTF-8 bytes as they are, and returns the arguments after the program's
/// name.
std::vector<std::string> start_program(int argc, char** argv);
/// For SIGINT and SIGTERM, unless the process was started with them ignored. A closed pipe becomes an error.
void catch_signals(void (*handler)(int));
/// As if it had not been caught.
void end_by(int signal);

}  // namespace minpaint::platform
