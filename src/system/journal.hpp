#pragma once

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"

namespace minpaint::system {

/// A locked file of lines that each start `{"index":N,`. It is only added to, so a kill loses nothing, and
/// of two lines with one index the later counts. Its methods throw `InputError`, on any thread.
class Journal {
 public:
  using MayReplace = std::function<bool(std::string_view earlier, std::string_view later)>;

  /// Makes it if there is none. What it holds is ignored, and goes when the first line is added.
  explicit Journal(const std::string& name);

  /// Keeps the lines that it holds instead, but for a last one that was half written. Returns the number of
  /// the first that is of another form or may not replace an earlier one, if there is such a line.
  std::optional<std::size_t> load(const MayReplace& may_replace);
  /// The index after the highest that was loaded.
  std::size_t loaded_end() const { return loaded_.empty() ? 0 : loaded_.back().index + 1; }
  /// The line that was loaded for it.
  std::optional<std::string> find(std::size_t index);

  /// Adds a whole line or nothing. An empty one only lets go of what was not loaded.
  void add(std::size_t index, std::string_view line);
  /// Takes back all that was added.
  void undo();
  /// Leaves one line for each index, in order. Nothing may be added afterwards.
  void tidy();

 private:
  struct Line {
    std::size_t index;
    std::uint64_t start;
  };

  std::string line_at(std::uint64_t start);

  std::string name_;
  OutputFile file_;
  std::mutex mutex_;
  std::ifstream reader_;
  std::vector<Line> loaded_;  // In the order of their indexes.
  std::uint64_t loaded_bytes_ = 0;
  std::optional<std::uint64_t> bytes_;  // Once a line has been added.
  std::size_t end_ = 0;
  bool is_tidy_ = true;
};

}  // namespace minpaint::system
