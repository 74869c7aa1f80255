// What the two searches do alike with the states of one cost.
#pragma once

#include <cstddef>

#include "flood/engine/clusters.hpp"
#include "flood/engine/context.hpp"
#include "flood/engine/set_table.hpp"

namespace minpaint::search {

/// Drops the dominated states, then all but the `width` with the lowest tags.
/// Returns false if it dropped a state that might have been needed.
bool thin_out(Context& context, SetTable& states, std::size_t width);

}  // namespace minpaint::search
