#pragma once

#include "flood/engine/context.hpp"
#include "flood/engine/set_table.hpp"

namespace minpaint::search {

/// Drops sets that lie within another set of the table, and leaves similar sets side by side.
/// Each set that goes lies within one that stays. The result does not depend on the threads.
void drop_dominated(Context& context, SetTable& table);

}  // namespace minpaint::search
