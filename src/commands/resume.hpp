#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "commands/reply.hpp"

// What a line of JSON from an earlier run is good for.
namespace minpaint::commands {

struct SavedResult {
  enum class Use : std::uint8_t {
    keep,
    solve_again,  ///< This run may do better.
    unvouched,    ///< It may be this board's, but has no digest to show that.
    foreign,      ///< It answers another problem.
  };

  Use use = Use::foreign;
  std::string line;    ///< To keep: with the board's present name and `meta`, and with its digest.
  std::string status;  ///< The line's.
  bool is_certified = false;
};

struct Resuming {
  bool is_vouched = false;         ///< Lines with no digest are taken to be of these boards and options.
  std::uint64_t memory_limit = 0;  ///< Of this run, if it is known.
};

/// `posed` is what `pose` gives for the line's board.
SavedResult judge_saved(const Request& request, const Reply& posed, const std::string& line,
                        Resuming resuming);

/// The "problem" of a result or a certificate, if it has one.
std::string_view digest_in(std::string_view line);
/// Whether a file may hold `later` in place of `earlier`, and lose the answer to no problem.
bool may_replace(std::string_view earlier, std::string_view later);
/// Whether `later` proves less than `earlier`.
bool proves_less(std::string_view later, std::string_view earlier);

}  // namespace minpaint::commands
