#pragma once

#include <cstddef>
#include <vector>

#include "flood/engine/context.hpp"
#include "flood/engine/set_table.hpp"

namespace minpaint::search {

/// A run of rows of a table.
struct Rows {
  std::size_t begin;
  std::size_t end;

  std::size_t size() const { return end - begin; }
};

/// Reorders `table` so that similar sets lie together, and returns its runs of at most `kLanes` rows.
std::vector<Rows> cluster(Context& context, SetTable& table);

}  // namespace minpaint::search
