#include "minpaint/board.hpp"

#include "board/random_boards.hpp"
#include "board/refusal.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

std::size_t bytes_a_cell(const Cells& cells) {
  return cells.visit([](auto ids) { return sizeof(ids[0]); });
}

TEST(Cells, WidenOnlyWhenAValueWouldReadAsAHole) {
  const std::vector<std::pair<ColorId, std::size_t>> widths{
      {0, 1}, {kHole, 1}, {254, 1}, {255, 2}, {kHole, 2}, {65534, 2}, {65535, 4}, {255, 4}, {kHole, 4}};
  Cells cells;
  for (const auto& [id, bytes] : widths) {
    cells.push_back(id);
    EXPECT_EQ(bytes_a_cell(cells), bytes) << id;
    for (std::size_t i = 0; i < cells.size(); ++i) EXPECT_EQ(cells[i], widths[i].first);
  }
}

TEST(Board, KeepsColorsInOrderOfFirstAppearance) {
  const Board board = Board::from_grid({{"red", 7, "."}, {"7", "Red", "red"}});
  EXPECT_EQ(board.palette(), (std::vector<Color>{"red", 7, "Red"}));
  EXPECT_TRUE(board.palette()[1].is_number);
  EXPECT_EQ(board.at({1, 0}), 1U);
  EXPECT_EQ(board.at({0, 2}), kHole);
  EXPECT_EQ(board.find_color("Red"), 2U);
  EXPECT_EQ(board.find_color("blue"), std::nullopt);
}

TEST(Board, NumbersItsPlacesInRowOrder) {
  const Board board = Board::from_rows({"ab.", "cda"});
  EXPECT_EQ(rows_of(board), (Rows{"ab.", "cda"}));
  EXPECT_EQ(board.index_of({1, 1}), 4U);
  EXPECT_EQ(board.place_of(5), (Place{1, 2}));
  EXPECT_TRUE(board.contains({0, 2}));
  for (const Place outside : {Place{-1, 0}, {0, -1}, {2, 0}, {0, 3}}) EXPECT_FALSE(board.contains(outside));
}

TEST(Board, KeepsItsEdgesWhenRepainted) {
  const Board graph = Board::from_graph({"a", "b"}, {{0, 1}});
  const Board repainted = graph.repainted({"c"}, Cells({0, 0}));
  EXPECT_EQ(rows_of(repainted), Rows{"cc"});
  EXPECT_EQ(repainted.tiling(), Tiling::graph);
  EXPECT_EQ(repainted.edges(), graph.edges());
}

TEST(Board, NamesTheCauseOfARefusal) {
  EXPECT_REFUSED(Board::from_rows({}), "empty");
  EXPECT_REFUSED(Board::from_rows({""}), "empty");
  EXPECT_REFUSED(Board::from_rows({"..", ".."}), "only holes");
  EXPECT_REFUSED(Board::from_rows({"ab", "a"}), "row 1 has 1");
  EXPECT_REFUSED(Board::from_rows({"é"}), "not ASCII");
  EXPECT_REFUSED(Board::from_grid({{"a", ""}, {"a", "a"}}), "empty name");
  EXPECT_REFUSED(Board::from_graph({"a", "b"}, {{0, 2}}), "vertex 2");
  EXPECT_REFUSED(Board(2, 2, {"a"}, Cells({0, 0, 0})), "do not fill 2x2");
  EXPECT_REFUSED(Board(1, 2, {"a"}, Cells({0, 1})), "not in the palette");
  EXPECT_REFUSED(Board(1, 2, {"a", "a"}, Cells({0, 1})), "twice");
}

TEST(Board, GivesTheCellsOfARegion) {
  const Board board = Board::from_rows({"RRG", "G.R", "RRR"});
  EXPECT_EQ(board.region_at({2, 1}), (std::vector<Place>{{1, 2}, {2, 0}, {2, 1}, {2, 2}}));
  EXPECT_EQ(Board::from_graph({1, 2, 1}, {{0, 2}}).region_at({0, 2}), (std::vector<Place>{{0, 0}, {0, 2}}));
  EXPECT_THROW(board.region_at({1, 1}), InputError);
  EXPECT_THROW(board.region_at({3, 0}), InputError);
}

}  // namespace
}  // namespace minpaint
