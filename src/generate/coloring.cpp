#include "generate/coloring.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace minpaint::design {
namespace {

constexpr int kNoColorYet = -1;
constexpr int kColoringRounds = 3;
constexpr int kMostBlendedPercent = 12;
constexpr std::size_t kCrossingsPerFlip = 4;

// Calls `visit` with the later and the earlier stroke, at each side of a cell where two meet.
template <class Visit>
void for_each_border(const Grid& grid, const std::vector<int>& top, Visit visit) {
  for (const int cell : grid.cells()) {
    grid.watch().step();
    grid.adjacency().for_each_neighbor(cell, [&](int next) {
      if (top[next] < top[cell] && !grid.is_hole(next)) visit(top[cell], top[next]);
    });
  }
}

}  // namespace

Coloring::Coloring(const Grid& grid, const Pattern& pattern, int colors, Freedom freedom, Random& random)
    : grid_(&grid), pattern_(&pattern), colors_(colors), freedom_(freedom) {
  choose_colors(random);
  if (freedom == Freedom::any_cells) repaint_cells_in_missing_colors(random);
  // With few colors, even the first choice has blends.
  most_blends_ = count_blends();
  most_blended_percent_ = std::max(blended_percent(), kMostBlendedPercent);
}

// Each stroke takes the color that hides least of its outline, and of those the least used. Later rounds let
// the first strokes give way to the last.
void Coloring::choose_colors(Random& random) {
  std::vector<std::map<int, std::int64_t>> borders(pattern_->size());
  const auto add_border = [&](int stroke, int other, std::int64_t length) {
    borders[stroke][other] += length;
    borders[other][stroke] += length;
  };
  for_each_border(*grid_, pattern_->strokes_on_top(*grid_),
                  [&](int later, int earlier) { add_border(later, earlier, 1); });
  for (int stroke = Pattern::kGround + 1; stroke < pattern_->size(); ++stroke)
    add_border(stroke, pattern_->strokes()[stroke].beside, grid_->size());

  // No pattern shows more colors than it has strokes.
  std::vector<int> colors(colors_);
  std::iota(colors.begin(), colors.end(), 0);
  random.shuffle(colors, grid_->watch());
  colors.resize(std::min(colors_, pattern_->size()));
  std::map<int, int> uses;
  color_of_stroke_.assign(pattern_->size(), kNoColorYet);
  for (int turn = 0; turn < kColoringRounds * pattern_->size(); ++turn) {
    const int stroke = turn % pattern_->size();
    std::map<int, std::int64_t> hidden;
    for (const auto& [other, length] : borders[stroke]) hidden[color_of_stroke_[other]] += length;
    int& chosen = color_of_stroke_[stroke];
    --uses[chosen];
    random.shuffle(colors);
    chosen = std::ranges::min(colors, {}, [&](int color) { return std::pair(hidden[color], uses[color]); });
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
    if (grid_->twin(cell) < cell && !grid_->is_hole(grid_->twin(cell))) continue;
    if (is_shown[color_of[cell]]) spare.push_back(cell);
    is_shown[color_of[cell]] = true;
  }
  for (int color = 0; color < colors_ && !spare.empty(); ++color) {
    if (is_shown[color]) continue;
    repainted_.emplace_back(spare.back(), color);
    spare.pop_back();
  }
}

bool Coloring::change(Random& random) {
  if (freedom_ >= Freedom::any_cells && !random.one_in(3)) {
    const int cell = random.pick(grid_->cells());
    std::erase_if(repainted_, [&](const auto& repaint) { return repaint.first == cell; });
    repainted_.emplace_back(cell, random.below(colors_));
  } else if (!pattern_->crossings().empty() && random.one_in(3)) {
    const int crossing = random.below(static_cast<int>(pattern_->crossings().size()));
    if (std::erase(flipped_, crossing) == 0) flipped_.push_back(crossing);
  } else {
    int& color = color_of_stroke_[random.below(pattern_->size())];
    const int other = random.below(pattern_->size());
    if (random.one_in(3)) {
      std::swap(color, color_of_stroke_[other]);
    } else {
      color = random.below(colors_);
    }
  }
  return freedom_ != Freedom::none ||
         (flipped_.size() <= pattern_->crossings().size() / kCrossingsPerFlip &&
          count_blends() <= most_blends_ && blended_percent() <= most_blended_percent_);
}

std::vector<int> Coloring::cells() const {
  std::vector<int> colors = pattern_->strokes_on_top(*grid_, flipped_);
  for (int& stroke : colors) stroke = color_of_stroke_[stroke];
  for (const auto& [cell, color] : repainted_) colors[cell] = colors[grid_->twin(cell)] = color;
  return colors;
}

// The strokes in the color that they must differ from.
int Coloring::count_blends() const {
  int blends = 0;
  for (int stroke = Pattern::kGround + 1; stroke < pattern_->size(); ++stroke) {
    if (color_of_stroke_[stroke] == color_of_stroke_[pattern_->strokes()[stroke].beside]) ++blends;
  }
  return blends;
}

// How much of the strokes' outlines cannot be seen.
int Coloring::blended_percent() const {
  std::int64_t all = 1;
  std::int64_t blended = 0;
  for_each_border(*grid_, pattern_->strokes_on_top(*grid_, flipped_), [&](int later, int earlier) {
    ++all;
    if (color_of_stroke_[later] == color_of_stroke_[earlier]) ++blended;
  });
  return static_cast<int>(100 * blended / all);
}

}  // namespace minpaint::design
