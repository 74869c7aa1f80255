#pragma once

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "commands/saved_result.hpp"
#include "system/files.hpp"

namespace minpaint::cli {

/// A batch's results as lines of JSON, which are also the record of how far a run came. Both --resume and
/// minpaint-dask keep one. A file that holds anything but this batch's results is refused with an
/// `InputError`, and left as it is.
class ResultsFile {
 public:
  /// Makes it if there is none, and locks it.
  ResultsFile(const std::string& name, const commands::Command& command);

  /// Whether an earlier run left another line. A last one that was half written is cut off.
  bool has_more();
  /// That line, which must be the result of `board`: with its options in force, or null if it was refused.
  /// Nothing if its solve was interrupted. The file is then cut there, and the board is to be solved again.
  std::optional<commands::SavedResult> take(const formats::Record* board);
  /// For a line that has no board.
  [[noreturn]] void refuse_line() const;
  /// How many results have been taken.
  std::size_t taken() const { return taken_; }

  /// The next result, without its line end, once there are no more to take.
  void add(std::string_view line) const;

 private:
  bool read_line(std::size_t index);
  void cut_rest();

  std::string name_;
  const commands::Command& command_;
  system::OutputFile file_;
  std::ifstream saved_;
  std::optional<std::string> line_;  // Read, and not yet taken.
  std::size_t taken_ = 0;
  std::uint64_t bytes_taken_ = 0;
};

}  // namespace minpaint::cli
