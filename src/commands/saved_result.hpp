#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/table.hpp"

namespace minpaint::commands {

/// A line of JSON from an earlier run.
struct SavedResult {
  std::string line;
  std::optional<Status> status;  ///< Empty for an error.
  bool was_interrupted = false;
};

/// Nothing unless `line` is what `flood` or `rate` could have given for `board`, which has its options in
/// force, or is null if it was refused.
std::optional<SavedResult> saved_result_of(const Command& command, const formats::Record* board,
                                           std::string line);

}  // namespace minpaint::commands
