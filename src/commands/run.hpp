#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "commands/reply.hpp"

// A request and a board go in, and a reply comes out.
namespace minpaint::commands {

/// Where one board stands in its batch, and what its front end lends it.
struct Context {
  std::size_t index = 0;
  Limits limits;                   ///< `run` sets the seconds, from the request.
  std::uint64_t memory_limit = 0;  ///< Of the whole run, of which `limits` has a share.
  double seconds_reading = 0;
  /// In place of `limits.on_progress`: takes the reply that an interrupt would leave.
  std::function<void(const Reply&)> watch;
  bool has_reader = false;  ///< A person will read this one result, so it gets its `why` unasked.
};

/// A limit came before a command had anything to give.
class LimitReached : public std::runtime_error {
 public:
  LimitReached(Stop why, const std::string& message) : std::runtime_error(message), stop(why) {}

  Stop stop;
};

/// Reads the board, or makes it within the limits that it is given.
using BoardSource = std::function<formats::Record(const Limits&)>;

/// Bad input is a reply too, so that a batch goes on.
Reply run(const Request& request, const BoardSource& board, Context context = {});

/// The first half of `run`: its result has the board with the options in force, and is not solved.
Reply pose(const Request& request, const std::function<formats::Record()>& board, std::size_t index);

}  // namespace minpaint::commands
