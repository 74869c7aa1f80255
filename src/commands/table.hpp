#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "board/stopwatch.hpp"
#include "commands/result.hpp"
#include "formats/json/tree.hpp"

namespace minpaint::commands {

class Request;

/// Where one board stands in its batch, and what its front end lends it.
struct Context {
  std::size_t index = 0;
  Limits limits;  ///< `run` sets the seconds, from the request.
  double seconds_reading = 0;
  std::uint32_t spare_seed = 0;  ///< A random number, the same for a whole batch, for a request with no seed.
  /// In place of `limits.on_progress`: takes each report on a board as JSON, with the moves if they are new.
  std::function<void(const std::string&)> watch;
  Stopwatch since_start;
  int repeats = 0;  ///< How many boards made for this place in a pack were like earlier ones.

  double seconds_spent() const { return seconds_reading + since_start.seconds(); }
  /// Less the time that reading and setting up have taken.
  Limits limits_left() const;
};

using ResultPointer = std::unique_ptr<Result>;

/// A row of the table of commands. Its options are in options.cpp.
struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> examples;
  /// "flood" or "stencil", if it claims an optimum of that problem.
  std::string_view solves;
  /// The keys of its JSON that a spreadsheet gets, between spaces.
  std::string_view columns;
  /// If a batch's text is a table, the line over it.
  std::string_view table_heading;
  /// On a board that has the request's options in force. These throw `InputError`.
  ResultPointer (*on_board)(formats::Record&& record, const Request& request,
                            const Context& context) = nullptr;
  /// In place of that, for a command that takes no board.
  ResultPointer (*without_board)(const Request& request, const Context& context) = nullptr;
  /// The result that `saved` is the JSON of, if finding it again could take long.
  ResultPointer (*recall)(formats::Record&& record, formats::Value saved) = nullptr;
};

const std::vector<Command>& all_commands();
/// Throws `InputError` if there is none.
const Command& command_named(std::string_view name);

// flood.cpp
ResultPointer run_flood(formats::Record&& record, const Request& request, const Context& context);
ResultPointer recall_flood(formats::Record&& record, formats::Value saved);
ResultPointer run_replay(formats::Record&& record, const Request& request, const Context& context);
// rating.cpp
ResultPointer run_review(formats::Record&& record, const Request& request, const Context& context);
ResultPointer recall_review(formats::Record&& record, formats::Value saved);
ResultPointer run_rate(formats::Record&& record, const Request& request, const Context& context);
ResultPointer recall_rate(formats::Record&& record, formats::Value saved);
// stencil.cpp
ResultPointer run_stencil(formats::Record&& record, const Request& request, const Context& context);
ResultPointer recall_stencil(formats::Record&& record, formats::Value saved);
// grids.cpp
ResultPointer run_read(formats::Record&& record, const Request& request, const Context& context);
ResultPointer run_pairs(formats::Record&& record, const Request& request, const Context& context);
ResultPointer run_shift(formats::Record&& record, const Request& request, const Context& context);
// generate.cpp
ResultPointer run_generate(const Request& request, const Context& context);
std::int64_t boards_to_generate(const Request& request);

}  // namespace minpaint::commands
