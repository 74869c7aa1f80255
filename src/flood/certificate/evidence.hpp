#pragma once

#include <cstddef>
#include <string_view>

#include "flood/engine/buffer.hpp"
#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// A lower bound that the solver has proved for one island.
struct Claim {
  std::size_t island;  ///< Its number on the board.
  const RegionGraph* graph;
  Goal goal;
  int bound;
};

struct Evidence {
  std::string_view kind;  ///< Its key in a certificate.
  int numbers_per_item;
  Buffer<int> numbers;
};

/// Proves `claim` again, by just those rules that the checker knows. Throws `Stopped` at a limit, the
/// checker's included, and `std::logic_error` if the claim is false.
Evidence find_evidence(Context& context, const Claim& claim);

}  // namespace minpaint::search
