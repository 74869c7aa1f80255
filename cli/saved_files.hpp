#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "commands/resume.hpp"
#include "system/journal.hpp"

namespace minpaint::cli {

/// The files of a batch's results and of its certificates, which are also the record of how far a run came.
/// The command line and minpaint-dask keep them alike. Files that hold anything but this batch's are
/// refused with an `InputError`, and left as they were.
class SavedFiles {
 public:
  /// Either name may be absent. `request` must outlive this.
  SavedFiles(const commands::Request& request, const std::optional<std::string>& results,
             const std::optional<std::string>& certificates, commands::Resuming resuming);

  struct Kept {
    commands::SavedResult result;
    commands::Reply posed;
  };
  /// The board's result from an earlier run, unless it is to be solved. `entry` can still be read.
  std::optional<Kept> take(formats::Entry& entry, std::size_t index);
  /// Once the input has ended, with this many boards.
  void expect_no_more(std::size_t count);

  /// Empty for a result that has none. It goes first, so that no result claims one that is not written.
  void add_certificate(std::size_t index, std::string_view line);
  void add_result(std::size_t index, std::string_view line);
  /// Puts the lines in order.
  void finish();

 private:
  template <class... Args>
  [[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args);
  [[noreturn]] void refuse_board(const std::string& name, std::string_view noun, std::size_t index);

  const commands::Request& request_;
  commands::Resuming resuming_;
  std::string results_name_;
  std::string certificates_name_;
  std::optional<system::Journal> results_;
  std::optional<system::Journal> certificates_;
  std::mutex mutex_;  // A refusal must not cross a line that is being added.
  bool is_refused_ = false;
};

}  // namespace minpaint::cli
