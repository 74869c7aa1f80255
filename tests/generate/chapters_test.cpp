#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "board/region_graph.hpp"
#include "flood/islands.hpp"
#include "generate/likeness.hpp"
#include "generate/made.hpp"
#include "minpaint/generate.hpp"
#include "minpaint/rate.hpp"

namespace minpaint {
namespace {

struct RatedLevel {
  explicit RatedLevel(const GenerateOptions& options)
      : made(generate(options)), board(board_in(made)), rating(rate(board, {made.target, options.origin})) {
    EXPECT_EQ(made.par, rating.par);
    EXPECT_EQ(made.par, options.par ? options.par : made.par);
  }

  GenerateResult made;
  Board board;
  Rating rating;
};

TEST(Chapter, KeepsItsStyleAndGrowsHarderAtOnePar) {
  std::vector<std::optional<Style>> styles;
  for (std::uint64_t chapter = 0; chapter < 2; ++chapter) {
    std::set<std::string> keys;
    std::set<std::optional<Style>> own_styles;
    int weight = 0;
    for (std::uint64_t place = 0; place < 3; ++place) {
      const RatedLevel level({.rows = 21,
                              .tiling = Tiling::triangle,
                              .seed = 1,
                              .index = 3 * chapter + place,
                              .par = 4,
                              .chapter = 3});
      keys.insert(likeness_key(level.board));
      own_styles.insert(level.made.style);
      const int next = level.rating.regions.value_or(0) + 4 * level.rating.greedy.value_or(0);
      EXPECT_GE(next, std::exchange(weight, next));
    }
    EXPECT_EQ(keys.size(), 3U);
    ASSERT_EQ(own_styles.size(), 1U);
    styles.push_back(*own_styles.begin());
  }
  EXPECT_NE(styles[0], styles[1]);
}

TEST(Chapter, OfHexagonsStandsUpright) {
  for (const Style style : {Style::bars, Style::rings, Style::tiles, Style::petals}) {
    const Board board =
        board_in(generate({.rows = 17, .cols = 13, .tiling = Tiling::hex, .style = style, .chapter = 1}));
    for (int row = 0; row < 17; ++row) {
      const int last = 12 - row % 2;
      for (int col = 0; col <= last; ++col) ASSERT_EQ(board.at({row, col}), board.at({row, last - col}));
      ASSERT_TRUE(row % 2 == 0 || board.at({row, 12}) == kHole);
    }
  }
}

TEST(Holes, LeaveOneIslandOrSeveralInEveryStyle) {
  for (int style = 0; style <= static_cast<int>(Style::petals); ++style) {
    for (const Holes holes : {Holes::outline, Holes::islands}) {
      const RatedLevel level({.rows = 15,
                              .cols = 11,
                              .par = 4,
                              .style = static_cast<Style>(style),
                              .holes = holes,
                              .easy = true});
      EXPECT_LT(test_boards::cells_in(test_boards::rows_of(level.board)).size(), 15U * 11U);
      EXPECT_EQ(search::split_into_islands(find_regions(level.board).graph).size() > 1,
                holes == Holes::islands);
    }
  }
  EXPECT_REFUSED(generate({.origin = Place{0, 0}, .holes = Holes::islands}), "any region");
}

TEST(Easy, LetsTheGreedyPlayerMakePar) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const RatedLevel level({.seed = seed,
                            .par = seed % 4 == 0 ? std::nullopt : std::optional<int>(2 + seed % 4),
                            .origin = seed % 3 == 0 ? Origin(Place{0, 0}) : Origin(),
                            .picks_target = seed % 2 == 0,
                            .easy = true});
    EXPECT_EQ(level.rating.greedy, level.rating.par);
  }
}

TEST(Trap, CatchesAPlayerWhoClicksOneRegion) {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    const bool is_designed = seed >= 14;
    const RatedLevel level({.rows = is_designed ? 9 : 4,
                            .cols = is_designed ? 9 : 4,
                            .seed = seed,
                            .par = seed % 3 == 0 ? std::optional(4) : std::nullopt,
                            .style = is_designed ? std::optional(Style::bars) : std::nullopt,
                            .picks_target = seed % 2 == 0,
                            .trap = true});
    EXPECT_GT(level.made.one_region, level.made.par);
    EXPECT_EQ(level.made.one_region, flood(level.board, {level.made.target, BestOrigin{}}).count());
  }
  EXPECT_REFUSED(generate({.colors = 2, .trap = true}), "3 colors");
  EXPECT_REFUSED(generate({.origin = BestOrigin{}, .trap = true}), "any region");
}

}  // namespace
}  // namespace minpaint
