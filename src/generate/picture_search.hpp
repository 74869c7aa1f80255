#pragma once

#include <vector>

#include "generate/job.hpp"
#include "generate/random.hpp"

namespace minpaint::design {

/// A level that meets the options and keeps each border of the picture. Throws `InputError` if plainly none
/// does.
Level search_from_picture(const Job& job, const Board& picture, Random& random);

/// The colors that some cell has, the commonest first.
std::vector<ColorId> colors_by_area(const Board& board);

}  // namespace minpaint::design
