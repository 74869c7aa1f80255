// Draws variations of a motif, and changes the colors of each clean one for as long as that brings it closer
// to the level asked for. The longer none will do, the less it asks of their looks.
#include "generate/level_search.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "board/sort_by.hpp"
#include "generate/coloring.hpp"
#include "generate/likeness.hpp"
#include "generate/requirements.hpp"
#include "generate/scorer.hpp"

namespace minpaint::design {
namespace {

// A pattern is given up after this many changes in a row that gain nothing; far from par, after a few.
constexpr int kIdleChanges = 30;
// Patterns are drawn in rounds, each less strict than the last. Coloring one counts for several drawn.
constexpr int kCellsPerRound = 100'000;
constexpr int kDraftsPerColoring = 6;
constexpr int kRoundOfOtherMotifs = 4;
constexpr int kRoundsBeforeLoose = 2;  // Of those with other motifs.
constexpr int kRoundOfBlends = 10;
constexpr int kRoundOfCells = 11;
constexpr int kRoundOfFewerColors = 14;
// How much a chapter's patterns must differ, in the first rounds.
constexpr std::array kLeastUnlikePercent = {35, 20, 1};
// A chapter takes the first motif that gives this many levels of its highest par, and of its lowest, in a
// round.
constexpr int kLevelsToSuit = 4;
constexpr int kMotifsTried = 18;
// How many boards at par are tried for one that fools the greedy player.
constexpr int kPatience = 200;
constexpr int kPatienceInChapter = 12;
// A chapter's levels are put in order so many at a time.
constexpr std::uint32_t kMostRanked = 12;
constexpr std::uint64_t kRepeatsOfShortList = 3;
// In the real games' order, a move that the greedy player loses weighs about as much as these regions.
constexpr int kRegionsPerLostMove = 4;
constexpr int kFewestLanes = 10;

// FNV-1a, which unlike `std::hash` is the same everywhere.
std::uint64_t fingerprint_of(const std::vector<int>& cells) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const int color : cells) hash = (hash ^ static_cast<std::uint64_t>(color)) * 0x100000001B3;
  return hash;
}

class LevelSearch {
 public:
  // `attempt` numbers its motif.
  LevelSearch(const Job& job, const Plane& plane, int attempt, Random random)
      : job_(job), options_(job.options), grid_(job.grid), plane_(plane), attempt_(attempt), random_(random) {
    for (const int color : colors_to_use(options_, job.area)) colors_.emplace_back(color);
  }

  // One more, unlike those before it.
  Level find(int patience) {
    while (true) {
      if (std::optional<Level> level = find_before(INT32_MAX, patience)) return std::move(*level);
    }
  }

  // The same; or nothing, if that round comes first.
  std::optional<Level> find_before(int last_round, int patience) {
    start_level();
    Scorer scorer(job_, options_.easy ? 0 : patience);
    for (drafts_ /= 2; !found_ && round() < last_round;) draft(scorer);
    return std::move(found_);
  }

  int count_levels_in_first_round(int most) {
    Scorer scorer(job_, 0);
    int count = 0;
    for (; count < most; ++count) {
      for (start_level(); !found_ && round() == 0;) draft(scorer);
      if (!found_) break;
    }
    return count;
  }

 private:
  void start_level() {
    target_ = options_.picks_target && !options_.target ? random_.pick(colors_) : options_.target;
    found_.reset();
  }

  void draft(Scorer& scorer) {
    job_.series.budget().check();
    // Even in a chapter, another motif is better than a spoiled one.
    const int others = options_.chapter > 1 ? std::max(round() + 1 - kRoundOfOtherMotifs, 0) : round();
    const auto other = static_cast<int>(drafts_ % (3 * others + 1));
    motif_ = motif_for(options_, plane_, attempt_ + other, others >= kRoundsBeforeLoose);
    is_crowded_ = others >= 2 * kRoundsBeforeLoose;
    motif_.has_backdrop = is_crowded_ && motif_.holes == Holes::none && random_.one_in(2);
    Pattern pattern = draw_pattern(grid_, plane_, motif_, random_);
    const Looks looks = looks_of(grid_, pattern);
    // To fool the greedy player is only a wish, and no reason to spoil a pattern.
    if (is_worth_coloring(pattern, looks) && improve(pattern, scorer).greedy_success == 0)
      drafts_ += kDraftsPerColoring;
    ++drafts_;
    if (!found_ || options_.chapter.value_or(1) == 1) return;
    if (!found_->par) found_->regions = looks.regions;
    used_patterns_.push_back(std::move(pattern));
    used_boards_.insert(likeness_key(found_->board));
  }

  int round() const {
    // A large board is slow to draw, and a small one has few patterns.
    const int drafts = std::min(kCellsPerRound / grid_.size(), 3 * std::min(grid_.size(), kCellsPerRound));
    return static_cast<int>(std::min<std::int64_t>(
        drafts_ / std::clamp(drafts / (job_.needs_solves() ? 1 : 4), 2, 400), 1 << 20));
  }

  Freedom freedom() const {
    if (round() < kRoundOfBlends) return Freedom::none;
    if (round() < kRoundOfCells) return Freedom::any_parts;
    return round() < kRoundOfFewerColors ? Freedom::any_cells : Freedom::fewer_colors;
  }

  bool is_worth_coloring(const Pattern& pattern, const Looks& looks) {
    if (motif_.holes != Holes::none) {
      const bool is_open = std::ranges::count(pattern.part_of, kNoPart) > grid_.blank().rows() / 2;
      if (!is_open || looks.islands == 0 || (looks.islands > 1) != (motif_.holes == Holes::islands))
        return false;
    }
    if (freedom() >= Freedom::any_cells) return true;
    if (pattern.size() < std::ssize(colors_)) return false;
    if (is_crowded_ && random_.one_in(4)) return looks.regions >= options_.par;
    const int cells = static_cast<int>(grid_.cells().size());
    const int par = options_.par.value_or(std::min(6, cells / 8));
    const std::int64_t calm = std::min<std::int64_t>(cells / 4, 4 + std::int64_t{7} * par);
    // Single hexagons look like noise.
    const int specks =
        std::min(definition_of(motif_.style).most_specks, grid_.tiling() == Tiling::hex ? 6 : INT32_MAX);
    return looks.regions >= par && looks.regions <= calm + calm * round() / 6 &&
           looks.specks <= specks + round() / 3 * 4 &&
           std::ranges::all_of(used_patterns_, [&](const Pattern& used) {
             return round() >= std::ssize(kLeastUnlikePercent) ||
                    percent_unlike(grid_, pattern, used) >= kLeastUnlikePercent.at(round());
           });
  }

  int most_idle_changes(const Score& score) const {
    if (!job_.needs_solves() && freedom() != Freedom::fewer_colors) return 0;
    // Ever longer, so that even the hardest board is reached in the end.
    if (freedom() >= Freedom::any_cells) return kIdleChanges * (2 + round() - kRoundOfCells);
    return score.par_gap > 1 ? kIdleChanges / 4 : kIdleChanges;
  }

  // Changes that keep the score are taken too, so that it can cross level ground.
  Score improve(const Pattern& pattern, Scorer& scorer) {
    Coloring coloring(grid_, pattern, static_cast<int>(colors_.size()), freedom(), random_);
    if (!coloring.is_within_freedom()) return kWorstScore;
    std::set<std::uint64_t> seen = {fingerprint_of(coloring.cells())};
    Score best = try_coloring(coloring, scorer, kWorstScore);
    for (int idle = 0; idle < most_idle_changes(best) && !found_; ++idle) {
      Coloring changed = coloring;
      changed.change(random_);
      if (!changed.is_within_freedom() || !seen.insert(fingerprint_of(changed.cells())).second) continue;
      const Score score = try_coloring(changed, scorer, best);
      if (score > best) continue;
      if (score < best) idle = 0;
      best = score;
      coloring = std::move(changed);
    }
    // Most single cells were repainted on the way, and the level does not need them.
    for (int repaint = coloring.count_repaints() - 1; repaint >= 0 && found_ && found_->par; --repaint) {
      Coloring restored = coloring;
      restored.undo_repaint(repaint);
      if (try_coloring(restored, scorer, {}) == Score{}) coloring = std::move(restored);
    }
    return best;
  }

  Score try_coloring(const Coloring& coloring, Scorer& scorer, const Score& to_beat) {
    std::vector<int> cells = coloring.cells();
    const auto target = static_cast<std::size_t>(std::ranges::find(colors_, target_) - colors_.begin());
    for (const int cell : job_.area.frozen) cells[cell] = target < colors_.size() ? target : 0;
    Level level = {board_of(cells), target_, motif_.style};
    const bool lacks_target = target < colors_.size() && !level.board.find_color(colors_[target]);
    const auto missing = static_cast<int>(colors_.size() - level.board.palette().size());
    const bool is_last_resort = freedom() == Freedom::fewer_colors;
    if (missing > 0 && (lacks_target || !is_last_resort)) return {.missing_colors = missing};
    if (!used_boards_.empty() && !is_last_resort && used_boards_.contains(likeness_key(level.board)))
      return kWorstScore;
    const Score score = scorer.score(level, to_beat);
    if (score == Score{}) found_ = std::move(level);
    return score;
  }

  // Its palette holds just the colors that appear.
  Board board_of(const std::vector<int>& color_of) const {
    std::vector<ColorId> id_of(colors_.size(), kHole);
    for (const int color : color_of) {
      if (color != kNoPart) id_of[color] = 0;
    }
    std::vector<Color> palette;
    for (std::size_t color = 0; color < colors_.size(); ++color) {
      if (id_of[color] == kHole) continue;
      id_of[color] = static_cast<ColorId>(palette.size());
      palette.push_back(colors_[color]);
    }
    Cells cells;
    cells.reserve(grid_.size());
    for (const int color : color_of) {
      grid_.watch().step();
      cells.push_back(color == kNoPart ? kHole : id_of[color]);
    }
    return grid_.blank().repainted(std::move(palette), std::move(cells));
  }

  const Job& job_;
  const GenerateOptions& options_;
  const Grid& grid_;
  const Plane& plane_;
  int attempt_;
  Motif motif_;
  bool is_crowded_ = false;  // Whether even a busy pattern may do.
  Random random_;
  std::vector<Color> colors_;
  std::optional<Color> target_;
  std::int64_t drafts_ = 0;
  std::vector<Pattern> used_patterns_;
  std::set<std::string> used_boards_;
  std::optional<Level> found_;
};

// Each level of a chapter finds the same one, since nothing here depends on which level it is.
int attempt_that_suits(const Job& job, const Plane& plane, std::pair<int, int> pars) {
  GenerateOptions options = job.options;
  options.max_openings.reset();
  const Job trial = {options, job.grid, job.area, job.series, job.boards_tried};
  const auto count_levels = [&](int attempt, int par, int most) {
    options.par = par;
    return LevelSearch(trial, plane, attempt, Random(options.seed, attempt))
        .count_levels_in_first_round(most);
  };
  // Of each par. A chapter that spans several has few levels at either end.
  const int wanted = std::min(pars.second - pars.first > 1 ? 2 : kLevelsToSuit, options.chapter.value_or(1));
  std::pair best(0, 0);  // The levels, and minus the attempt.
  for (int attempt = 0; attempt < kMotifsTried && best.first < 2 * wanted; ++attempt) {
    const int hard = count_levels(attempt, pars.second, wanted);
    if (hard == 0) continue;
    const int easy = pars.first == pars.second ? hard : count_levels(attempt, pars.first, wanted);
    best = std::max(best, {hard + easy, -attempt});
  }
  return -best.second;
}

}  // namespace

// The levels of a chapter that share a par all make the same list, and each takes the one at its own place.
// So they differ and grow harder, though each is made alone.
Level search_for_level(const Job& job) {
  const GenerateOptions& options = job.options;
  const int par = options.par.value_or(0);
  const std::pair<int, int> pars = options.chapter_pars.value_or(std::pair(par, par));
  const Plane plane(job.grid, std::max(kFewestLanes, pars.second + 2));
  const auto chapter = static_cast<std::uint32_t>(options.chapter.value_or(1));
  if (chapter == 1) return LevelSearch(job, plane, 0, Random(options.seed, options.index)).find(kPatience);
  const std::uint32_t count = std::min(chapter, kMostRanked);
  const std::uint32_t place = static_cast<std::uint32_t>(options.index) % chapter % count;
  LevelSearch search(job, plane, options.par ? attempt_that_suits(job, plane, pars) : 0,
                     Random(options.seed + (std::uint64_t{1} << 40U) * par, options.index - place));
  std::vector<Level> levels;
  // Places share a shorter list. But a board that takes a repeat's place must in the end be unlike the
  // others.
  const bool needs_all = options.index >> 32U > kRepeatsOfShortList;
  while (levels.size() < count) {
    std::optional<Level> level =
        search.find_before(levels.empty() || needs_all ? INT32_MAX : kRoundOfOtherMotifs,
                           levels.size() < count / 2 ? 0 : kPatienceInChapter);
    if (!level) break;
    levels.push_back(std::move(*level));
  }
  sort_by(levels, [](const Level& level) {
    return std::pair(level.par, level.regions + kRegionsPerLostMove * level.greedy_excess);
  });
  return std::move(levels[place * levels.size() / count]);
}

}  // namespace minpaint::design
