#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

namespace minpaint::system {

/// Thrown by a read that Ctrl-C ended.
class Interrupted : public std::exception {};

/// Thrown by a write whose reader has gone, as `head` does.
class PipeClosed : public std::exception {};

/// Throws `PipeClosed`, or `std::runtime_error` for any other failure.
void write_all(int descriptor, std::string_view bytes);

/// Replaces the file whole with what `more` gives until that is empty; or else leaves it as it was and
/// returns the cause.
std::error_code replace_file(const std::filesystem::path& path,
                             const std::function<std::string_view()>& more);

/// Whether an argument was meant to name a file, rather than to be a grid. With `is_text`, only if it ends as
/// a file's name does.
bool looks_like_path(std::string_view argument, bool is_text);

/// A file that a command reads or writes, and what its user calls it.
struct NamedFile {
  std::string role;  ///< "the board", or an option as a `Diagnostic` mentions one.
  std::string name;
};

/// Throws `InputError` if one of the files `written` is also another of them, or one of those `read`.
void require_separate(const std::vector<NamedFile>& written, const std::vector<NamedFile>& read);
/// Where a name leads, whether or not the file is there yet.
std::filesystem::path real_path(const std::string& name, std::error_code& error);

/// A file that is written at its end, and made if there is none. Its methods throw `InputError`.
class OutputFile {
 public:
  explicit OutputFile(std::string name);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// False if another process has it locked. The lock lasts as long as this object.
  bool try_lock() const;
  void cut_to(std::uint64_t size) const;
  void append(std::string_view bytes) const;

 private:
  [[noreturn]] void fail_to_write() const;

  std::string name_;
  int descriptor_;
};

/// The bytes that an argument stands for: a file's, standard input's for "-", or its own.
class ArgumentSource {
 public:
  /// With `is_text`, a missing file is an error only if the argument ends like a file's name.
  /// Throws `InputError` if a file cannot be opened.
  ArgumentSource(std::string argument, bool is_text, int standard_input, const std::atomic<bool>& stop);
  ArgumentSource(const ArgumentSource&) = delete;
  ArgumentSource& operator=(const ArgumentSource&) = delete;
  ~ArgumentSource();

  /// It reads through this object.
  formats::Source source();
  bool is_pasted() const { return descriptor_ < 0; }
  /// True of a pipe or a terminal.
  bool may_stall() const { return may_stall_; }
  /// Whether it holds more than ASCII, plainly or in escapes; of a pipe, whether what has come so far does.
  bool has_other_scripts() const;
  /// How long reads have waited for the writer, which is none of a board's time.
  double seconds_stalled() const { return seconds_stalled_; }

 private:
  std::size_t read(std::span<char> into);

  std::string argument_;
  const std::atomic<bool>& stop_;
  int descriptor_ = -1;
  std::size_t size_ = 0;
  bool may_stall_ = false;
  double seconds_stalled_ = 0;
  std::atomic<bool> has_read_other_scripts_ = false;
};

}  // namespace minpaint::system
