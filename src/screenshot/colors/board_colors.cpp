#include "screenshot/colors/board_colors.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace minpaint::screenshot {
namespace {

using Confidence = Suspect::Confidence;

constexpr float kSplitColor =
    5;  // In Oklab: two groups this close are more likely one color than any suspect.

// Oklab is so steep near black that JPEG's noise would part it into several colors.
ColorVector lifted(ColorVector srgb, float glare) {
  const float floor = std::max(12.0F, glare);
  return {std::hypot(srgb.x, floor), std::hypot(srgb.y, floor), std::hypot(srgb.z, floor)};
}

// Returns the old number of each group.
std::vector<int> renumber_by_first_appearance(ColorGroups& groups) {
  std::vector<int> old_numbers;
  std::vector<int> numbers(groups.count, -1);
  for (int& group : groups.of_cell) {
    if (group < 0) continue;
    if (numbers[group] < 0) {
      numbers[group] = static_cast<int>(old_numbers.size());
      old_numbers.push_back(group);
    }
    group = numbers[group];
  }
  groups.count = static_cast<int>(old_numbers.size());
  return old_numbers;
}

// One way to sort the cells, and what is wrong with it.
struct Sorting {
  ColorGroups groups;
  std::vector<ColorSpread> colors;
  std::vector<Suspect> suspects;
  std::vector<bool> is_dealt;  // For each color.
  int buttons = 0;

  int suspects_at_least(Confidence least) const {
    return static_cast<int>(
        std::ranges::count_if(suspects, [&](const Suspect& suspect) { return suspect.confidence >= least; }));
  }

  bool has_split_color() const {
    for (std::size_t a = 0; a < colors.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (distance(to_oklab(colors[a].srgb), to_oklab(colors[b].srgb)) < kSplitColor) return true;
      }
    }
    return false;
  }
};

class Sorter {
 public:
  Sorter(const Location& location, const std::vector<CellSample>& samples, const std::vector<bool>& is_hole,
         const Surroundings& surroundings, bool has_locked_tiles)
      : location_(location),
        samples_(samples),
        is_hole_(is_hole),
        surroundings_(surroundings),
        has_locked_tiles_(has_locked_tiles) {}

  Sorting sort_into(std::optional<int> count) const {
    Sorting sorting{.groups = groups_of(count)};
    sorting.colors = spreads_of(sorting.groups, location_.lattice, samples_);
    if (sorting.groups.count > ColorGroups::kMost) return sorting;
    const GameClues clues{
        find_buttons(surroundings_.swatches, sorting.colors), location_.screen != GameScreen::unknown,
        has_locked_tiles_ || surroundings_.palette_frame,
        location_.lattice.gap > 0 &&
            Size{location_.lattice.rows(), location_.lattice.cols()} == kOverflowingPaletteSize,
        surroundings_.is_photograph};
    sorting.suspects = find_suspects(sorting.colors, clues);
    sorting.is_dealt = dealt_colors(sorting.colors, clues);
    sorting.buttons = clues.buttons ? clues.buttons->count : 0;
    return sorting;
  }

 private:
  ColorGroups groups_of(std::optional<int> count) const {
    std::vector<PlacedColor> cells;
    for (std::size_t cell = 0; cell < samples_.size(); ++cell) {
      if (!is_hole_[cell])
        cells.push_back({to_oklab(lifted(samples_[cell].srgb, surroundings_.glare)),
                         samples_[cell].center * (1 / location_.lattice.x.pitch)});
    }
    const ColorGroups solid = group_colors(cells, count);
    ColorGroups all{solid.count, std::vector<int>(samples_.size(), -1), std::vector<bool>(samples_.size())};
    for (std::size_t cell = 0, placed = 0; cell < samples_.size(); ++cell) {
      if (is_hole_[cell]) continue;
      all.of_cell[cell] = solid.of_cell[placed];
      all.doubtful[cell] = solid.doubtful[placed++];
    }
    renumber_by_first_appearance(all);
    return all;
  }

  const Location& location_;
  const std::vector<CellSample>& samples_;
  const std::vector<bool>& is_hole_;
  const Surroundings& surroundings_;
  bool has_locked_tiles_;
};

// The color that a suspect is taken for may be dropped too.
int real_group_of(const Suspect& suspect, std::span<const Suspect> dropped) {
  int group = suspect.real_group;
  for (std::size_t step = 0; step < dropped.size(); ++step) {
    const auto next = std::ranges::find(dropped, group, &Suspect::group);
    if (next != dropped.end()) group = next->real_group;
  }
  return group;
}

// Drops the first suspects. If the user's count of colors led to that, it settles the highlights too.
BoardColors without_suspects(const Sorting& sorting, int dropped, bool is_counted) {
  BoardColors result{.groups = sorting.groups, .buttons = sorting.buttons};
  for (const int group : sorting.groups.of_cell)
    result.is_dealt.push_back(group >= 0 && group < std::ssize(sorting.is_dealt) && sorting.is_dealt[group]);
  const std::span dropped_suspects = std::span(sorting.suspects).first(dropped);
  const bool leaves_no_choice = is_counted && (dropped == 0 || dropped == std::ssize(sorting.suspects));
  for (int rank = 0; rank < std::ssize(sorting.suspects); ++rank) {
    const Suspect& suspect = sorting.suspects[rank];
    const bool is_dropped = rank < dropped;
    UnsettledCells open{suspect.kind, {}, is_dropped && suspect.confidence == Confidence::likely};
    for (int cell = 0; cell < std::ssize(result.groups.of_cell); ++cell) {
      if (sorting.groups.of_cell[cell] != suspect.group) continue;
      open.cells.push_back(cell);
      if (is_dropped) result.groups.of_cell[cell] = real_group_of(suspect, dropped_suspects);
    }
    const bool is_sure = suspect.confidence == Confidence::sure;
    const bool is_settled = is_dropped
                                ? is_sure || (leaves_no_choice && suspect.kind == Suspect::Kind::highlight)
                                : leaves_no_choice && !is_sure;
    if (!is_settled) {
      result.unsettled.push_back(std::move(open));
    } else if (is_dropped) {
      for (const int cell : open.cells) result.groups.doubtful[cell] = false;
    }
  }
  for (const ColorSpread& color : sorting.colors) result.screen_colors.push_back(to_rgb(color.srgb));
  result.renumber();
  return result;
}

}  // namespace

void BoardColors::renumber() {
  std::vector<Rgb> kept;
  for (const int group : renumber_by_first_appearance(groups)) kept.push_back(screen_colors[group]);
  screen_colors = std::move(kept);
}

BoardColors find_board_colors(const Location& location, const std::vector<CellSample>& samples,
                              const std::vector<bool>& is_hole, const Surroundings& surroundings,
                              const Hints& hints) {
  const Sorter sorter(location, samples, is_hole, surroundings, hints.has_locked_tiles);
  const Sorting natural = sorter.sort_into(std::nullopt);
  const int likely = natural.suspects_at_least(Confidence::likely);
  if (!hints.colors) return without_suspects(natural, likely, false);
  // The user may have counted the buttons, though a color is gone from the board.
  const int count = *hints.colors;
  if (count == natural.buttons && natural.groups.count - likely < count)
    return without_suspects(natural, likely, false);

  const int droppable = natural.has_split_color() ? likely : natural.suspects_at_least(Confidence::possible);
  const int dropped = std::clamp(natural.groups.count - count, 0, droppable);
  const Sorting counted = sorter.sort_into(count + dropped);
  if (std::ssize(counted.suspects) >= dropped) return without_suspects(counted, dropped, true);
  return without_suspects(sorter.sort_into(count), 0, true);
}

}  // namespace minpaint::screenshot
