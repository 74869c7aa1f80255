#include "generate/likeness.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "generate/pictures.hpp"

namespace minpaint {
namespace {

using test_pictures::Spot;

std::string key_of(const std::vector<std::string>& rows, Tiling tiling = Tiling::square) {
  return likeness_key(Board::from_rows(rows, tiling));
}

// By every turn of 30 degrees, with a flip or without. The cut rows of triangles allow only half turns.
std::vector<std::vector<int>> drawn_symmetries(const Board& board) {
  std::vector<std::vector<int>> found;
  for (int turn = 0; turn < 12; turn += board.tiling() == Tiling::triangle ? 6 : 1) {
    const double cos = std::cos(turn * std::numbers::pi / 6);
    const double sin = std::sin(turn * std::numbers::pi / 6);
    for (const int flip : {1, -1}) {
      const std::vector<int> cells = test_pictures::landings(
          board, [&](Spot at) { return Spot{flip * (cos * at.x - sin * at.y), sin * at.x + cos * at.y}; });
      if (!cells.empty()) found.push_back(cells);
    }
  }
  return found;
}

Board board_of_bits(int rows, int cols, Tiling tiling, unsigned bits) {
  Cells cells;
  for (int cell = 0; cell < rows * cols; ++cell, bits >>= 1U) cells.push_back(bits & 1U);
  return {rows, cols, {0, 1}, cells, tiling};
}

TEST(Likeness, JoinsExactlyTheBoardsThatAreDrawnAlike) {
  for (const Tiling tiling : {Tiling::square, Tiling::triangle, Tiling::hex}) {
    for (const auto& [rows, cols] : {std::pair(1, 4), {4, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 2}}) {
      const auto symmetries = drawn_symmetries(board_of_bits(rows, cols, tiling, 0));
      const unsigned all = (1U << static_cast<unsigned>(rows * cols)) - 1;
      std::map<unsigned, std::string> key_of_class;
      std::set<std::string> keys;
      for (unsigned bits = 0; bits <= all; ++bits) {
        unsigned least = all;
        for (const std::vector<int>& cells : symmetries) {
          unsigned moved = 0;
          for (const unsigned cell : cells) moved = moved * 2 + ((bits >> cell) & 1U);
          least = std::min({least, moved, all - moved});
        }
        const std::string key = likeness_key(board_of_bits(rows, cols, tiling, bits));
        ASSERT_EQ(key_of_class.try_emplace(least, key).first->second, key) << rows << "x" << cols;
        keys.insert(key);
      }
      EXPECT_EQ(keys.size(), key_of_class.size()) << rows << "x" << cols;
    }
  }
}

TEST(Likeness, TellsHolesSizesAndTilingsApart) {
  EXPECT_EQ(key_of({"ab.", "cca"}), key_of({".zx", "xyy"}));
  EXPECT_NE(key_of({"ab.", "cca"}), key_of({"abd", "cca"}));
  EXPECT_NE(key_of({"aaa", "aaa"}), key_of({"aa", "aa", "aa"}));
  EXPECT_NE(key_of({"aa", "aa"}), key_of({"aa", "aa"}, Tiling::hex));
  EXPECT_REFUSED(likeness_key(Board::from_graph({1, 2}, {})), "graph");
}

}  // namespace
}  // namespace minpaint
