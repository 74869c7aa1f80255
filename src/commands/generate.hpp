#pragma once

#include <cstdint>

#include "commands/request.hpp"

// The command `generate`.
namespace minpaint::commands {

/// Which of a request's boards to make.
struct PackPlace {
  std::size_t index = 0;
  int repeats = 0;               ///< How many boards made for this place were like earlier ones.
  std::uint32_t spare_seed = 0;  ///< For a request with no seed.
};

std::int64_t boards_to_generate(const Request& request);
/// Whether its boards must be unlike each other. Other requests keep each board that their seed gives.
bool is_pack(const Request& request);
/// The par that is asked of the board at `index`, or 0.
int par_at(const Request& request, std::size_t index);
/// Throws `InputError` or `LimitReached`.
formats::Record generated_board(const Request& request, PackPlace place, const Limits& limits);

}  // namespace minpaint::commands
