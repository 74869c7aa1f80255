#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "generate/reachable_area.hpp"
#include "minpaint/generate.hpp"

// What the options ask of a board, and whether plainly none can give it.
namespace minpaint::design {

/// Throws `InputError` for options that are wrong whatever is drawn. They have the size of their `like` or
/// `from`.
void require_valid(const GenerateOptions& options);

/// Throws `InputError` for a par, a target or a count of openings that plainly no board has.
void require_reachable(const GenerateOptions& options, const ReachableArea& area);

/// From 0. An index keeps its chapter when 2³² is added to it, as for a board that takes a repeat's place.
inline std::uint32_t chapter_of(const GenerateOptions& options) {
  return static_cast<std::uint32_t>(options.index) / options.chapter.value_or(1);
}

/// What `count` things take, for the budget. Throws `std::bad_alloc` if no memory could hold them.
std::size_t bytes_for(int count, std::size_t bytes_each);

/// As many as the cells and the par allow: each but the last costs a move. The target is among them.
std::vector<int> colors_to_use(const GenerateOptions& options, const ReachableArea& area);

}  // namespace minpaint::design
