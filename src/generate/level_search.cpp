// Draws a pattern, and changes its colors and crossings for as long as that brings it closer to the level
// asked for. The next pattern has more detail if this one stayed too easy, and less if too hard.
#include "generate/level_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "generate/coloring.hpp"
#include "generate/names.hpp"
#include "generate/scorer.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

// A pattern is given up after this many changes in a row that gain nothing; far from par, after a quarter.
constexpr int kIdleChanges = 60;
// How many patterns are tried with no freedom, and then with each.
constexpr int kStrictPatterns = 160;
constexpr int kPatternsPerFreedom = 30;
constexpr int kMostDetail = 64;
constexpr int kCellsPerDetail = 8;

// FNV-1a, which unlike `std::hash` is the same everywhere.
std::uint64_t fingerprint_of(const std::vector<int>& cells) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const int color : cells) hash = (hash ^ static_cast<std::uint64_t>(color)) * 0x100000001B3;
  return hash;
}

class LevelSearch {
 public:
  LevelSearch(const GenerateOptions& options, const Grid& grid, const Playground& playground,
              const std::vector<int>& colors, rating::SolveSeries& series, Random& random,
              GenerateResult& result)
      : options_(options),
        grid_(grid),
        playground_(playground),
        colors_(colors.begin(), colors.end()),
        series_(series),
        random_(random),
        result_(result),
        scorer_(options, grid, series) {
    const auto target = std::ranges::find(colors, options.target, [](int color) { return Color(color); });
    if (target != colors.end()) target_ = static_cast<int>(target - colors.begin());
  }

  void run(Style style) {
    const int area = static_cast<int>(grid_.cells().size()) / grid_.cells_per_crossing();
    // Past this, the cells cannot show more.
    const int most_detail = std::clamp(area / kCellsPerDetail, 4, kMostDetail);
    const int suits_size = std::min(4 + area / 100, 9);
    // A high par is approached from below, where boards are quick to solve.
    int detail = options_.par ? std::min(*options_.par + 2, suits_size + 3) : suits_size + random_.below(5);
    while (!found_) {
      if (detail > most_detail) detail = random_.between(most_detail * 3 / 4, most_detail);
      const Score score = improve(draw_pattern(style, grid_, detail, random_));
      // To fool the greedy player is only a wish, and no reason to spoil a pattern.
      if (score.greedy_success == 0) ++patterns_;
      if (score.missing_colors > 0 || score.regions < 0) detail += 1 + detail / 8;
      if (score.regions > 0) detail = std::max(detail - 1 - detail / 8, 1);
    }
    result_.board = std::move(found_);
    scorer_.add_figures(result_);
  }

 private:
  Freedom freedom() const {
    // Without a solve, only a color can be missing, and a pattern that has room for all comes soon or never.
    const int past =
        scorer_.needs_solves() ? patterns_ - kStrictPatterns : (patterns_ - 8) * kPatternsPerFreedom;
    if (past < 0) return Freedom::none;
    if (past < kPatternsPerFreedom) return Freedom::any_strokes;
    return past < 3 * kPatternsPerFreedom ? Freedom::any_cells : Freedom::fewer_colors;
  }

  int most_idle_changes(const Score& score) const {
    if (!scorer_.needs_solves() && freedom() != Freedom::fewer_colors) return 0;
    // Ever longer, so that even the hardest board is reached in the end.
    if (freedom() >= Freedom::any_cells) return std::max(kIdleChanges, patterns_ - kStrictPatterns);
    return score.par_gap > 2 ? kIdleChanges / 4 : kIdleChanges;
  }

  // Changes that keep the score are taken too, so that it can cross level ground.
  Score improve(const Pattern& pattern) {
    Coloring coloring(grid_, pattern, static_cast<int>(colors_.size()), freedom(), random_);
    std::set<std::uint64_t> seen = {fingerprint_of(coloring.cells())};
    Score best = try_coloring(coloring, kWorstScore);
    for (int idle = 0; idle < most_idle_changes(best) && !found_; ++idle) {
      series_.budget().check();
      Coloring changed = coloring;
      if (!changed.change(random_) || !seen.insert(fingerprint_of(changed.cells())).second) continue;
      const Score score = try_coloring(changed, best);
      if (score > best) continue;
      if (score < best) idle = 0;
      best = score;
      coloring = std::move(changed);
    }
    if (found_ && scorer_.needs_solves()) restore_cells(std::move(coloring));
    return best;
  }

  // Most single cells were repainted on the way, and the level does not need them.
  void restore_cells(Coloring coloring) {
    for (int repaint = coloring.count_repaints() - 1; repaint >= 0; --repaint) {
      Coloring restored = coloring;
      restored.undo_repaint(repaint);
      if (try_coloring(restored, {}) == Score{}) coloring = std::move(restored);
    }
  }

  Score try_coloring(const Coloring& coloring, const Score& to_beat) {
    series_.budget().check();
    ++result_.boards_tried;
    std::vector<int> cells = coloring.cells();
    for (const int cell : playground_.frozen) cells[cell] = target_.value_or(coloring.ground());
    Board board = board_of(cells);
    const bool lacks_target = target_ && !board.find_color(colors_[*target_]);
    const auto missing = static_cast<int>(colors_.size() - board.palette().size());
    if (missing > 0 && (lacks_target || freedom() != Freedom::fewer_colors))
      return {.missing_colors = missing};
    const Score score = scorer_.score(board, to_beat);
    if (score == Score{}) found_ = std::move(board);
    return score;
  }

  // Its palette holds just the colors that appear.
  Board board_of(const std::vector<int>& color_of) const {
    std::vector<ColorId> id_of(colors_.size(), kHole);
    for (const int cell : grid_.cells()) id_of[color_of[cell]] = 0;
    std::vector<Color> palette;
    for (std::size_t color = 0; color < colors_.size(); ++color) {
      if (id_of[color] == kHole) continue;
      id_of[color] = static_cast<ColorId>(palette.size());
      palette.push_back(colors_[color]);
    }
    Cells cells;
    cells.reserve(grid_.size());
    for (int cell = 0; cell < grid_.size(); ++cell) {
      grid_.watch().step();
      cells.push_back(grid_.is_hole(cell) ? kHole : id_of[color_of[cell]]);
    }
    return grid_.blank().repainted(std::move(palette), std::move(cells));
  }

  const GenerateOptions& options_;
  const Grid& grid_;
  const Playground& playground_;
  std::vector<Color> colors_;
  std::optional<int> target_;  // Its place among the colors, if it has one.
  rating::SolveSeries& series_;
  Random& random_;
  GenerateResult& result_;
  Scorer scorer_;
  int patterns_ = 0;  // Those that fell short.
  std::optional<Board> found_;
};

}  // namespace

void search_for_level(const GenerateOptions& options, const Grid& grid, const Playground& playground,
                      const std::vector<int>& colors, rating::SolveSeries& series, Random& random,
                      GenerateResult& result) {
  const Style style = options.style ? *options.style : static_cast<Style>(random.below(kStyleNames.size()));
  LevelSearch(options, grid, playground, colors, series, random, result).run(style);
}

}  // namespace minpaint::design
