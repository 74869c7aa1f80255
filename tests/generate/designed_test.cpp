#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "generate/likeness.hpp"
#include "generate/made.hpp"
#include "generate/names.hpp"
#include "generate/pictures.hpp"
#include "minpaint/generate.hpp"
#include "minpaint/rate.hpp"

namespace minpaint {
namespace {

using test_boards::Rows;
using test_boards::rows_of;
using test_pictures::looks_the_same;
using test_pictures::Spot;

constexpr std::array kEveryStyle = {Style::bars,  Style::rings, Style::weave,
                                    Style::links, Style::tiles, Style::petals};
constexpr std::array kEveryGrid = {Tiling::square, Tiling::triangle, Tiling::hex};
static_assert(kEveryStyle.size() == kStyleNames.size());

// The level, once its figures have been checked against `rate`.
Board checked_level(const GenerateOptions& options, const Limits& limits = {}) {
  const GenerateResult made = generate(options, limits);
  Board board = board_in(made);
  EXPECT_EQ(made.par.has_value(), options.par || options.max_openings);
  if (!made.par) return board;
  const Rating rating = rate(board, {made.target, options.origin});
  EXPECT_EQ(made.par, rating.par);
  EXPECT_EQ(made.openings, rating.openings);
  EXPECT_EQ(made.par, options.par ? options.par : made.par);
  EXPECT_TRUE(!options.max_openings || made.openings <= options.max_openings);
  return board;
}

bool is_mirrored(const Board& board) {
  return looks_the_same(board, [](Spot at) { return Spot{-at.x, at.y}; });
}

bool is_flipped(const Board& board) {
  return looks_the_same(board, [](Spot at) { return Spot{at.x, -at.y}; });
}

bool is_turned(const Board& board) {
  return looks_the_same(board, [](Spot at) { return Spot{-at.x, -at.y}; });
}

// Users save seeds, so the changelog must say if these boards change.
TEST(Designed, GivesTheSameLevelForASeedEverywhere) {
  EXPECT_EQ(rows_of(checked_level({.rows = 6, .cols = 8, .seed = 1, .style = Style::bars})),
            (Rows{"20033002", "00333300", "03311330", "03311330", "00333300", "20033002"}));
  EXPECT_EQ(rows_of(checked_level({.rows = 9,
                                   .cols = 6,
                                   .tiling = Tiling::triangle,
                                   .seed = 1,
                                   .style = Style::rings,
                                   .symmetry = Symmetry::rotate})),
            (Rows{"000000", "002200", "022220", "321123", "321123", "321123", "022220", "002200", "000000"}));
  EXPECT_EQ(rows_of(checked_level({.rows = 7,
                                   .seed = 1,
                                   .par = 5,
                                   .style = Style::weave,
                                   .symmetry = Symmetry::mirror,
                                   .max_openings = 3})),
            (Rows{"0103003010", "2223223222", "0103003010", "2122222212", "0103003010", "2223223222",
                  "0103003010"}));
  EXPECT_EQ(
      rows_of(checked_level({.rows = 7, .tiling = Tiling::hex, .seed = 1, .par = 4, .style = Style::links})),
      (Rows{"0110000220", "1010002020", "0110330220", "0003030000", "0110330220", "1010002020",
            "0110000220"}));
  EXPECT_EQ(rows_of(checked_level({.rows = 9, .cols = 9, .seed = 1, .par = 3, .style = Style::tiles})),
            (Rows{"111000111", "131000131", "111000111", "222000222", "232000232", "222000222", "111000111",
                  "131000131", "111000111"}));
  EXPECT_EQ(
      rows_of(checked_level(
          {.rows = 9, .cols = 9, .seed = 1, .index = 3, .par = 3, .style = Style::petals, .chapter = 2})),
      (Rows{"...212...", "..21112..", ".3111113.", "311000113", "111010111", "311000113", ".3111113.",
            "..21112..", "...212..."}));
}

TEST(Designed, ShowsEveryColorAtEverySize) {
  std::uint64_t seed = 0;
  for (const Style style : kEveryStyle) {
    for (const Tiling tiling : kEveryGrid) {
      for (const auto& [rows, cols] : {std::pair(1, 1), {1, 9}, {9, 1}, {2, 2}, {4, 4}, {8, 10}, {31, 24}}) {
        const int colors = std::array{1, 2, 4, 7, 30}.at(++seed % 5);
        const Board board = checked_level(
            {.rows = rows, .cols = cols, .tiling = tiling, .colors = colors, .seed = seed, .style = style});
        const std::set<ColorId> shown =
            board.cells().visit([](auto cells) { return std::set<ColorId>(cells.begin(), cells.end()); });
        ASSERT_EQ(std::ssize(shown), std::min(colors, rows * cols));
      }
    }
  }
}

TEST(Designed, MeetsParAndOpeningsUnderEachRule) {
  std::uint64_t seed = 0;
  for (const Style style : kEveryStyle) {
    for (const Origin& origin : {Origin(), Origin(BestOrigin{}), Origin(Place{0, 0})}) {
      for (const std::optional<Color>& target : {std::optional<Color>(), {3}, {"absent"}}) {
        ++seed;
        checked_level({.rows = 9,
                       .cols = 8,
                       .tiling = kEveryGrid.at(seed / 3 % 3),
                       .seed = seed,
                       .par = 3 + static_cast<int>(seed % 2),
                       .target = target,
                       .origin = origin,
                       .style = style,
                       .symmetry = seed % 4 < 2 ? std::optional(Symmetry::mirror) : std::nullopt,
                       .max_openings = seed % 5 == 0 ? std::nullopt : std::optional(4)});
      }
    }
  }
  checked_level({.rows = 6, .cols = 6, .max_openings = 1});
}

TEST(Designed, FoolsTheGreedyPlayerWithVariedLevels) {
  std::set<std::string> keys;
  for (std::uint64_t index = 0; index < 6; ++index) {
    const int par = 3 + static_cast<int>(index / 2);
    const Board board = checked_level({.cols = 16,
                                       .index = index,
                                       .par = par,
                                       .style = Style::weave,
                                       .symmetry = Symmetry::mirror,
                                       .max_openings = 3});
    EXPECT_GT(rate(board).greedy, par);
    keys.insert(likeness_key(board));
  }
  EXPECT_EQ(keys.size(), 6U);
}

TEST(Designed, FindsLevelsThatNoGreedyPlayerOrPatternSuits) {
  for (int par = 0; par <= 2; ++par) checked_level({.rows = 4, .cols = 4, .par = par, .style = Style::links});
  checked_level({.rows = 1, .cols = 8, .colors = 2, .par = 7, .origin = Place{0, 0}, .style = Style::rings});
}

TEST(Designed, IsSymmetricAsDrawn) {
  for (const Style style : kEveryStyle) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const auto level = [&](int rows, int cols, Tiling tiling, Symmetry symmetry) {
        return checked_level({.rows = rows,
                              .cols = cols,
                              .tiling = tiling,
                              .seed = seed,
                              .style = style,
                              .symmetry = symmetry});
      };
      EXPECT_TRUE(is_mirrored(level(10, 16, Tiling::square, Symmetry::mirror)));
      EXPECT_TRUE(is_mirrored(level(29, 10, Tiling::triangle, Symmetry::mirror)));
      EXPECT_TRUE(is_flipped(level(9, 1, Tiling::square, Symmetry::mirror)));
      EXPECT_TRUE(is_flipped(level(15, 7, Tiling::triangle, Symmetry::mirror)));
      EXPECT_TRUE(is_flipped(level(9, 10, Tiling::hex, Symmetry::mirror)));
      EXPECT_TRUE(is_turned(level(9, 12, Tiling::square, Symmetry::rotate)));
      EXPECT_TRUE(is_turned(level(29, 10, Tiling::triangle, Symmetry::rotate)));
      EXPECT_TRUE(is_turned(level(10, 9, Tiling::hex, Symmetry::rotate)));
    }
  }
}

TEST(Designed, KeepsHolesAndIslands) {
  const Rows outline = {"..xxxxxx", "xxxxxxxx", "xxxx.xxx", "xxxxxxxx", "xxxxxxxx", "........", "xxx.xxxx"};
  std::uint64_t seed = 0;
  for (const Origin& origin : {Origin(), Origin(BestOrigin{}), Origin(Place{1, 0})}) {
    for (const std::optional<Symmetry> symmetry : {std::optional<Symmetry>(), {Symmetry::mirror}}) {
      const Board board = checked_level({.colors = 3,
                                         .seed = ++seed,
                                         .par = 4,
                                         .origin = origin,
                                         .symmetry = symmetry,
                                         .like = Board::from_rows(outline),
                                         .picks_target = seed % 3 == 0});
      Rows rows = rows_of(board);
      for (std::string& row : rows) std::ranges::replace_if(row, [](char c) { return c != '.'; }, 'x');
      EXPECT_EQ(rows, outline);
      EXPECT_TRUE(!symmetry || is_mirrored(board));
    }
  }
}

TEST(Designed, TurnsAnOutlineWhoseGridCannotTurn) {
  const Board flower = Board::from_rows({".xx", "xxx", ".xx"}, Tiling::hex);
  const Board board = checked_level({.symmetry = Symmetry::rotate, .like = flower});
  EXPECT_EQ(board.at({0, 1}), board.at({2, 2}));
  EXPECT_EQ(board.at({1, 0}), board.at({1, 2}));
}

TEST(Designed, PicksATargetThatIsOnTheBoard) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    GenerateOptions options = {.rows = 6, .cols = 7, .seed = seed};
    if (seed % 2 == 0) options.par = 4;
    if (seed % 3 == 0) options.style = Style::bars;
    const GenerateResult plain = generate(options);
    options.picks_target = true;
    const GenerateResult made = generate(options);
    EXPECT_FALSE(plain.target);
    if (!plain.board || !made.board || !made.target) FAIL() << "no board, or no target";
    EXPECT_TRUE(made.board->find_color(*made.target));
    EXPECT_TRUE(options.style || rows_of(*made.board) == rows_of(*plain.board));
    EXPECT_TRUE(!options.par || flood(*made.board, {made.target}).count() == options.par);
  }
  EXPECT_EQ(generate({.target = 2, .style = Style::bars, .picks_target = true}).target, Color(2));
}

TEST(Designed, ThreadsChangeNothing) {
  const GenerateOptions options = {.cols = 12, .par = 5, .style = Style::weave, .max_openings = 3};
  EXPECT_EQ(rows_of(checked_level(options, {.threads = 3})), rows_of(checked_level(options)));
}

TEST(Designed, StopsAtEachLimit) {
  const GenerateOptions beyond_any_board = {
      .rows = 3, .cols = 3, .colors = 2, .par = 7, .style = Style::bars};
  const GenerateResult timed_out = generate(beyond_any_board, {.seconds = 0.01});
  EXPECT_FALSE(timed_out.board || timed_out.par || timed_out.openings);
  EXPECT_EQ(timed_out.stopped, Stop::time);
  EXPECT_EQ(generate(beyond_any_board, {.memory_bytes = 100}).stopped, Stop::memory);
  std::atomic<bool> interrupt = false;
  const Limits until_progress = {.interrupt = &interrupt,
                                 .on_progress = [&](const Progress&) { interrupt = true; }};
  EXPECT_EQ(generate(beyond_any_board, until_progress).stopped, Stop::interrupt);
}

TEST(Designed, NamesTheCauseOfARefusal) {
  const Board islands = Board::from_rows({"xx.xx"});
  EXPECT_REFUSED(generate({.tiling = Tiling::hex, .symmetry = Symmetry::mirror}), "11x10");
  EXPECT_REFUSED(generate({.tiling = Tiling::triangle, .symmetry = Symmetry::rotate}), "11x10");
  EXPECT_REFUSED(generate({.like = Board::from_graph({1, 2}, {})}), "graphs");
  EXPECT_REFUSED(generate({.origin = Place{0, 2}, .like = islands}), "hole");
  EXPECT_REFUSED(generate({.target = "R", .origin = Place{0, 0}, .like = islands}), "islands");
  EXPECT_REFUSED(generate({.par = 1, .target = "R", .like = islands}), "at least 2");
  EXPECT_REFUSED(generate({.par = 4, .like = islands}), "at most 3");
  EXPECT_REFUSED(generate({.par = 1, .origin = Place{0, 0}, .symmetry = Symmetry::mirror, .like = islands}),
                 "at most 0");
  EXPECT_REFUSED(generate({.max_openings = -1}), "negative");
  EXPECT_REFUSED(generate({.par = 3, .max_openings = 0}), "at least 1 opening");
}

}  // namespace
}  // namespace minpaint
