#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "generate/made.hpp"
#include "minpaint/generate.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

Board with_spare_colors(const Rows& rows, Tiling tiling = Tiling::square) {
  const Board board = Board::from_rows(rows, tiling);
  std::vector<Color> palette = board.palette();
  palette.insert(palette.end(), {'x', 'y'});
  return board.repainted(palette, board.cells());
}

// Once it is seen to have the par, the holes and each border.
Rows level_from(const Rows& picture, int par, GenerateOptions options = {}) {
  options.from = with_spare_colors(picture, options.tiling);
  options.par = par;
  const GenerateResult made = generate(options);
  EXPECT_EQ(flood(board_in(made), {made.target, options.origin}).count(), par);
  Rows level = rows_of(board_in(made));
  EXPECT_EQ(cells_in(level), cells_in(picture));
  const auto differ = [](const Rows& rows, Place a, Place b) {
    return rows[a.row][a.col] != rows[b.row][b.col];
  };
  for (const Place a : cells_in(picture)) {
    for (const Place b : cells_in(picture))
      EXPECT_TRUE(!touch(a, b, options.tiling) || !differ(picture, a, b) || differ(level, a, b));
  }
  return level;
}

TEST(FromPicture, RecolorsNoMoreRegionsThanItMust) {
  const Rows face = {"aaaaaaa", "abababa", "aaaaaaa"};
  EXPECT_EQ(level_from(face, 1), face);
  for (int par = 2; par <= 3; ++par) {
    const Rows level = level_from(face, par);
    EXPECT_EQ(std::ranges::count(level[1], 'b'), 4 - par);
    EXPECT_EQ(level[0], face[0]);
  }
}

TEST(FromPicture, ShadesPlainAreasInTheirOwnColors) {
  const Rows heart = {"wwwwwwwwwwwww", "wwrrrwwwrrrww", "wrrrrrwrrrrrw", "wrrrrrrrrrrrw",
                      "wrrrrrrrrrrrw", "wwrrrrrrrrrww", "wwwrrrrrrrwww", "wwwwrrrrrwwww",
                      "wwwwwrrrwwwww", "wwwwwwrwwwwww", "wwwwwwwwwwwww"};
  for (int par = 3; par <= 5; ++par) {
    Rows level = level_from(heart, par);
    for (std::string& row : level) {
      std::ranges::replace(row, 'x', 'w');
      std::ranges::replace(row, 'y', 'r');
    }
    EXPECT_EQ(level, heart);
  }
}

TEST(FromPicture, KeepsEveryBorderUnderEachRuleAndTiling) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    GenerateOptions options = {.tiling = random_tiling(random), .seed = seed};
    if (seed % 2 == 0) options.target = 'a';
    if (seed % 3 == 0) options.origin = Place{0, 0};
    const Rows picture = random_rows(random, 4, 4, 2, seed % 3 == 0 ? 0 : 10);
    const int par =
        flood(Board::from_rows(picture, options.tiling), {options.target, options.origin}).count();
    level_from(picture, par + 1, options);
  }
  level_from({"abcab"}, 2);
}

TEST(FromPicture, NamesTheCauseOfARefusal) {
  EXPECT_REFUSED(generate({.par = 2, .from = with_spare_colors({"abababa"})}), "borders alone take 3");
  EXPECT_REFUSED(generate({.par = 1, .origin = Place{0, 0}, .from = with_spare_colors({"ab.ab"})}),
                 "islands");
  EXPECT_REFUSED(generate({.symmetry = Symmetry::mirror, .from = with_spare_colors({"ab"})}), "own shape");
}

}  // namespace
}  // namespace minpaint
