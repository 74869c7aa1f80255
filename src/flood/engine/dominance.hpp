#pragma once

#include "flood/engine/context.hpp"
#include "flood/engine/set_table.hpp"

namespace minpaint::search {

/// Drops rows that yield to another: its set holds theirs, and none of their pinned members is loose in it.
/// From each row that goes, such steps lead to one that stays. Similar sets end up side by side.
/// The result does not depend on the threads.
void drop_dominated(Context& context, SetTable& table);

}  // namespace minpaint::search
