// Makes a level of a picture. It recolors as few regions as it can; and if that is not enough, it lays
// strokes into the plain areas, in a shade of each area's own color, so that the picture still shows.
#include "generate/picture_search.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <string>
#include <utility>

#include "board/palette_builder.hpp"
#include "board/sort_by.hpp"
#include "flood/center.hpp"
#include "flood/islands.hpp"
#include "generate/pattern.hpp"
#include "generate/scorer.hpp"

namespace minpaint::design {
namespace {

// Of the boards with one more part recolored, so many are tried and so many built on.
constexpr std::size_t kRecoloringsTried = 300;
constexpr std::size_t kRecoloringsKept = 6;
constexpr int kIdleRecolorings = 2;
// The calmest of the levels that strokes give is taken, of at least so many drafts.
constexpr int kDraftsCompared = 800;
constexpr int kLeastPlainArea = 40;
constexpr int kPlainAreas = 3;
// A part in a color that is no shade of its own mars the picture as much as a shaded one of this many times
// its area.
constexpr int kCostOfOtherColor = 4;

// A cell at a border, by which the picture is known, counts for this many.
constexpr int kCostAtBorder = 4;

// How many cells lie between each and the nearest border or hole. On a plain board, it is 0 for all.
std::vector<int> depths_in(const Grid& grid, const Regions& regions) {
  std::vector<bool> is_met(grid.size());
  CellList order;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    grid.adjacency().for_each_neighbor(cell, [&](int next) {
      if (regions.of_cell[next] != regions.of_cell[cell]) is_met[cell] = true;
    });
    if (is_met[cell]) order.push_back(cell);
  }
  std::vector<int> depths(grid.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    grid.watch().step();
    grid.adjacency().for_each_neighbor(order[i], [&](int next) {
      if (is_met[next] || grid.is_hole(next)) return;
      is_met[next] = true;
      depths[next] = depths[order[i]] + 1;
      order.push_back(next);
    });
  }
  return depths;
}

// The colors of a pattern whose parts each lie within one region of the picture.
struct Painting {
  std::vector<ColorId> colors;
  std::int64_t cost = 0;  // How much it mars the picture.
  Score score = kWorstScore;
};

class PictureSearch {
 public:
  PictureSearch(const Job& job, const Board& picture, Random& random)
      : job_(job),
        grid_(job.grid),
        picture_(picture),
        regions_(find_regions(picture, grid_.watch())),
        depths_(depths_in(grid_, regions_)),
        scorer_(job, 0),
        random_(random),
        shade_of_(picture.palette().size(), kHole) {
    const std::vector<ColorId> shown = colors_by_area(picture);
    const std::set<ColorId> is_shown(shown.begin(), shown.end());
    for (ColorId color = 0, next = 0; color < shade_of_.size() && next < shown.size(); ++color) {
      if (!is_shown.contains(color)) shade_of_[shown[next++]] = color;
    }
    target_ = job.options.target;
    if (job.options.picks_target && !target_) target_ = picture.palette()[shown.front()];
  }

  Level run() {
    require_room_for_par();
    divide(std::vector<std::int64_t>(grid_.size()));
    const Painting original = judged({.colors = home_}, kWorstScore);
    recolor(original, kRecoloringsTried);
    // Strokes only part the regions further.
    while (!best_ && original.score.lean > 0) recolor(original, kRecoloringsTried);
    while (!best_) lay_strokes();
    return std::move(*best_);
  }

 private:
  // Borders stay, so regions stay as far apart.
  void require_room_for_par() const {
    if (!job_.area.frozen.empty())
      throw InputError("no move from one origin reaches the picture's other islands");
    int least = 0;
    for (const search::Island& island : search::split_into_islands(regions_.graph, grid_.watch())) {
      search::CenterFinder centers(island.graph, search::kNone);
      while (centers.is_worth_a_probe()) centers.probe(grid_.watch());
      least += centers.lower_bound();
    }
    if (job_.options.par.value_or(least) < least)
      throw InputError("the picture's borders alone take " + std::to_string(least) +
                       " moves, which is over par");
  }

  // Into parts: the cells of one region that have the same stroke.
  void divide(std::vector<std::int64_t> strokes) {
    for (const int cell : grid_.cells())
      strokes[cell] = strokes[cell] * regions_.graph.size() + regions_.of_cell[cell];
    pattern_ = pattern_of(grid_, strokes);
    region_.assign(pattern_.size(), 0);
    home_.assign(pattern_.size(), 0);
    area_.assign(pattern_.size(), 0);
    for (const int cell : grid_.cells()) {
      const int part = pattern_.part_of[cell];
      region_[part] = regions_.of_cell[cell];
      home_[part] = picture_.cells()[cell];
      area_[part] += depths_[cell] == 0 ? kCostAtBorder : 1;
    }
  }

  bool keeps_borders(const Painting& painting, int part, ColorId color) const {
    return std::ranges::none_of(pattern_.touching[part], [&](int other) {
      return region_[other] != region_[part] && painting.colors[other] == color;
    });
  }

  void paint(Painting& painting, int part, ColorId color) const {
    painting.colors[part] = color;
    painting.cost += std::int64_t{area_[part]} * (color == shade_of_[home_[part]] ? 1 : kCostOfOtherColor);
  }

  // With its score. One that is a level becomes the best, if it is the calmest so far.
  Painting judged(Painting painting, const Score& to_beat) {
    PaletteBuilder palette;
    Cells cells;
    cells.reserve(grid_.size());
    for (const int part : pattern_.part_of)
      cells.push_back(part == kNoPart ? kHole : palette.id_of(picture_.palette()[painting.colors[part]]));
    Level level = {picture_.repainted(std::move(palette).take(), std::move(cells)), target_, style_};
    painting.score = scorer_.score(level, to_beat);
    if (painting.score == Score{} && (!best_ || painting.cost < best_cost_)) {
      best_ = std::move(level);
      best_cost_ = painting.cost;
    }
    return painting;
  }

  // One more part at a time, from the few best paintings so far, until that stops helping.
  void recolor(const Painting& start, std::size_t most_tried) {
    std::vector<Painting> kept = {start};
    for (int idle = 0; idle <= kIdleRecolorings && !best_ && !kept.empty(); ++idle) {
      const Score before = kept.front().score;
      kept = recolorings_of(kept, most_tried);
      for (std::size_t i = 0; i < kept.size() && !best_; ++i) kept[i] = judged(std::move(kept[i]), before);
      sort_by(kept, &Painting::score);
      kept.resize(std::min(kept.size(), kRecoloringsKept));
      if (!kept.empty() && kept.front().score < before) idle = -1;
    }
  }

  // A sample of them, the least marred first.
  std::vector<Painting> recolorings_of(const std::vector<Painting>& paintings, std::size_t most) {
    std::vector<int> parts(pattern_.size());
    std::iota(parts.begin(), parts.end(), 0);
    random_.shuffle(parts, grid_.watch());
    std::vector<Painting> next;
    for (const int part : parts) {
      for (const Painting& painting : paintings) {
        for (ColorId color = 0; color < shade_of_.size() && next.size() < most; ++color) {
          grid_.watch().step();
          if (painting.colors[part] != home_[part] || color == home_[part] ||
              !keeps_borders(painting, part, color))
            continue;
          paint(next.emplace_back(Painting{painting.colors, painting.cost}), part, color);
        }
      }
    }
    sort_by(next, &Painting::cost);
    return next;
  }

  // The parts of a region take turns in its own color and its shade, as far as two colors go.
  Painting shaded(bool may_use_any) {
    std::vector<int> parts(pattern_.size());
    std::iota(parts.begin(), parts.end(), 0);
    sort_by(parts, [&](int part) { return -area_[part]; });
    Painting painting = {home_};
    std::vector<bool> is_met(pattern_.size());
    std::vector<bool> is_painted(pattern_.size());
    for (const int largest : parts) {
      std::vector<int> order;
      if (!is_met[largest]) order.push_back(largest);
      is_met[largest] = true;
      for (std::size_t i = 0; i < order.size(); ++i) {
        const int part = order[i];
        std::set<ColorId> beside;
        for (const int other : pattern_.touching[part]) {
          if (region_[other] != region_[part]) continue;
          if (is_painted[other]) beside.insert(painting.colors[other]);
          if (!is_met[other]) order.push_back(other);
          is_met[other] = true;
        }
        is_painted[part] = true;
        ColorId color = shade_of_[home_[part]];
        if (color == kHole || (may_use_any && beside.contains(color)))
          color = random_.below(static_cast<int>(shade_of_.size()));
        if (beside.contains(home_[part]) && !beside.contains(color) && keeps_borders(painting, part, color))
          paint(painting, part, color);
      }
    }
    return painting;
  }

  void lay_strokes() {
    const std::vector<int> areas = area_;
    std::vector<int> largest = areas;
    std::ranges::sort(largest, std::greater());
    const int plain =
        std::max(largest[std::min<std::size_t>(kPlainAreas, largest.size()) - 1], kLeastPlainArea);
    GenerateOptions options = job_.options;
    for (int draft = 0; !best_ || draft < kDraftsCompared; ++draft) {
      const int round = draft / kDraftsCompared;
      options.index = random_.below(INT32_MAX);
      const Plane plane(grid_, 10 + random_.below(10 * round + 10));
      const Motif motif = motif_for(options, plane, 0);
      const Pattern drawn = draw_pattern(grid_, plane, motif, random_);
      // Each area is left plain now and then. As a last resort, every cell is a stroke.
      std::vector<bool> is_stroked;
      is_stroked.reserve(areas.size());
      for (const int area : areas) is_stroked.push_back((area >= plain || round > 1) && !random_.one_in(4));
      // Rings may also follow the picture's own borders.
      const int echo = motif.style == Style::rings && random_.one_in(2) ? random_.between(1, 3) : 0;
      std::vector<std::int64_t> strokes(grid_.size());
      for (const int cell : grid_.cells()) {
        if (!is_stroked[regions_.of_cell[cell]]) continue;
        strokes[cell] = echo > 0 ? depths_[cell] / echo : drawn.part_of[cell];
        if (round > 3 && draft % 2 == 0) strokes[cell] = cell;
      }
      style_ = motif.style;
      divide(std::move(strokes));
      Painting painting = shaded(round > 0);
      const Looks looks = looks_of(grid_, pattern_);
      painting.cost += (2 * std::int64_t{looks.specks} + looks.regions) * std::ssize(grid_.cells()) / 40;
      if (best_ && painting.cost >= best_cost_) continue;
      painting = judged(std::move(painting), {.par_gap = 1});
      if (round > 0 && painting.score.par_gap <= 1 + round / 4) recolor(painting, kRecoloringsTried / 10);
    }
  }

  const Job& job_;
  const Grid& grid_;
  const Board& picture_;
  Regions regions_;
  std::vector<int> depths_;
  Scorer scorer_;
  Random& random_;
  std::vector<ColorId> shade_of_;  // Of each color, or `kHole`.
  std::optional<Color> target_;
  std::optional<Style> style_;

  Pattern pattern_;
  // Of each of its parts.
  std::vector<int> region_;
  std::vector<ColorId> home_;
  std::vector<int> area_;  // With its cells at a border counted more.

  std::optional<Level> best_;
  std::int64_t best_cost_ = 0;
};

}  // namespace

Level search_from_picture(const Job& job, const Board& picture, Random& random) {
  return PictureSearch(job, picture, random).run();
}

std::vector<ColorId> colors_by_area(const Board& board) {
  std::vector<std::int64_t> area(board.palette().size());
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    if (board.cells()[cell] != kHole) ++area[board.cells()[cell]];
  }
  std::vector<ColorId> colors;
  for (ColorId color = 0; color < area.size(); ++color) {
    if (area[color] > 0) colors.push_back(color);
  }
  sort_by(colors, [&](ColorId color) { return -area[color]; });
  return colors;
}

}  // namespace minpaint::design
