#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "commands/request.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

// The one door: a request and a board go in, and a reply comes out.
namespace minpaint::commands {

/// A limit came before a command had anything to give.
class LimitReached : public std::runtime_error {
 public:
  LimitReached(Stop why, const std::string& message) : std::runtime_error(message), stop(why) {}

  Stop stop;
};

/// All that there is to say about one board.
struct Reply {
  ResultPointer result;  ///< Null if there is a `failure`.
  std::optional<Diagnostic> failure;
  std::optional<Stop> stopped;    ///< If the failure is that of a limit, and no fault of the input.
  bool is_out_of_memory = false;  ///< If it is that the board itself did not fit.
  std::vector<Diagnostic> notes;
  formats::Identity identity;
  std::size_t index = 0;

  /// The result or the failure, as one line without its end.
  std::string json(const Spelling& spelling) const;
};

/// Gives the board, on whatever thread `run` is on. A command that takes none does not call it.
using BoardSource = std::function<formats::Record()>;

/// Bad input is a reply too, so that a batch goes on.
Reply run(const Request& request, const BoardSource& board, Context context = {});

/// The first half of `run`, for a board that is to be solved elsewhere: its result is the board, with the
/// options in force.
Reply run_later(const Request& request, const BoardSource& board, std::size_t index);

/// The result of `command` on a board that had its options in force, for its caption or its picture.
/// `saved` is its JSON. Throws `InputError`.
ResultPointer recall(const Command& command, formats::Record record, formats::Value saved);

/// Adds the "line", "option" and "value" that it has.
void add_diagnostic(JsonObject& object, const Diagnostic& diagnostic);

}  // namespace minpaint::commands
