#include "generate/coloring.hpp"

#include <algorithm>
#include <numeric>

namespace minpaint::design {
namespace {

constexpr int kNoColorYet = -1;
constexpr int kColoringRounds = 4;

}  // namespace

Coloring::Coloring(const Grid& grid, const Pattern& pattern, int colors, Freedom freedom, Random& random)
    : grid_(&grid), pattern_(&pattern), colors_(colors), freedom_(freedom) {
  choose_colors(random);
  if (freedom == Freedom::any_cells) repaint_cells_in_missing_colors(random);
}

// Each part takes the color that fewest beside it have, and of those the least used. Later rounds let the
// first parts give way to the last.
void Coloring::choose_colors(Random& random) {
  // No pattern shows more colors than it has parts.
  std::vector<int> colors(std::min(colors_, pattern_->size()));
  std::iota(colors.begin(), colors.end(), 0);
  std::vector<int> uses(colors.size());
  color_of_part_.assign(pattern_->size(), kNoColorYet);
  if (pattern_->ground != kNoPart) ++uses[color_of_part_[pattern_->ground] = 0];
  for (int turn = 0; turn < kColoringRounds * pattern_->size(); ++turn) {
    const int part = turn % pattern_->size();
    if (part == pattern_->ground) continue;
    int& chosen = color_of_part_[part];
    if (chosen != kNoColorYet) --uses[chosen];
    random.shuffle(colors, grid_->watch());
    chosen = std::ranges::min(colors, {},
                              [&](int color) { return std::pair(count_beside(part, color), uses[color]); });
    ++uses[chosen];
  }
}

void Coloring::repaint_cells_in_missing_colors(Random& random) {
  const std::vector<int> color_of = cells();
  CellList spare;
  std::vector<bool> is_shown(colors_);
  CellList order = grid_->cells();
  random.shuffle(order, grid_->watch());
  for (const int cell : order) {
    if (color_of[cell] == kNoPart || (grid_->twin(cell) < cell && !grid_->is_hole(grid_->twin(cell))))
      continue;
    if (is_shown[color_of[cell]]) spare.push_back(cell);
    is_shown[color_of[cell]] = true;
  }
  for (int color = 0; color < colors_ && !spare.empty(); ++color) {
    if (is_shown[color]) continue;
    repainted_.emplace_back(spare.back(), color);
    spare.pop_back();
  }
}

void Coloring::change(Random& random) {
  if (freedom_ >= Freedom::any_cells && !random.one_in(3)) {
    const int cell = random.pick(grid_->cells());
    std::erase_if(repainted_, [&](const auto& repaint) { return repaint.first == cell; });
    repainted_.emplace_back(cell, random.below(colors_));
    return;
  }
  const int part = random.below(pattern_->size());
  const int old_color = color_of_part_[part];
  const int new_color = random.below(colors_);
  color_of_part_[part] = new_color;
  if (freedom_ != Freedom::none && random.one_in(2)) return;
  // The two colors change places as far as they touch, so no border is lost.
  std::vector<bool> is_changed(pattern_->size());
  is_changed[part] = true;
  for (std::vector<int> open = {part}; !open.empty();) {
    const int changed = open.back();
    open.pop_back();
    for (const int other : pattern_->touching[changed]) {
      if (is_changed[other] || color_of_part_[other] != color_of_part_[changed]) continue;
      color_of_part_[other] = old_color + new_color - color_of_part_[other];
      is_changed[other] = true;
      open.push_back(other);
    }
  }
}

bool Coloring::is_within_freedom() const {
  if (freedom_ != Freedom::none) return true;
  for (int part = 0; part < pattern_->size(); ++part) {
    if (count_beside(part, color_of_part_[part]) > 0) return false;
  }
  return pattern_->ground == kNoPart || color_of_part_[pattern_->ground] == 0;
}

std::vector<int> Coloring::cells() const {
  grid_->watch().step(grid_->size());
  std::vector<int> colors = pattern_->part_of;
  for (int& part : colors) part = part == kNoPart ? kNoPart : color_of_part_[part];
  for (const auto& [cell, color] : repainted_) {
    for (const int each : {cell, grid_->twin(cell)}) colors[each] = colors[each] == kNoPart ? kNoPart : color;
  }
  return colors;
}

int Coloring::count_beside(int part, int color) const {
  return static_cast<int>(
      std::ranges::count(pattern_->touching[part], color, [&](int other) { return color_of_part_[other]; }));
}

}  // namespace minpaint::design
