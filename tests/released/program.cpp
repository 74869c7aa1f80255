// A program written against 0.1.0, with every name that it had. Add to it; never change what is here.
#include <cstdlib>
#include <iostream>
#include <minpaint/minpaint.hpp>
#include <source_location>

namespace {

using namespace minpaint;

void require(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::cerr << "line " << where.line() << " no longer holds\n";
  std::exit(1);
}

template <class... Enum>
bool count_from_zero(Enum... values) {
  int next = 0;
  return ((static_cast<int>(values) == next++) && ...);
}

void boards() {
  Cells cells(std::vector<std::uint8_t>{0, 1});
  cells.reserve(3);
  cells.push_back(kHole);
  require(cells.size() == 3 && cells[2] == kHole && cells.visit([](auto ids) { return ids[1] == 1; }));
  const Board board(1, 3, {'R', Color(std::string("7"), true)}, cells, Tiling::triangle);
  require(board.rows() == 1 && board.cols() == 3 && board.tiling() == Tiling::triangle &&
          board.cells().size() == 3);
  require(board.palette()[1].name == "7" && board.palette()[1].is_number &&
          board.find_color(7) == ColorId{1});
  require(board.contains({.row = 0, .col = 2}) && board.at(board.place_of(board.index_of({0, 1}))) == 1);
  require(board.repainted({"a", "b"}, cells).palette()[0] == Color("a"));
  require(Board::from_graph({1, 2}, {Edge{0, 1}}).edges().size() == 1);
  require(pairs(Board::from_grid({{1, 2}, {2, 1}}, Tiling::square)) == 2);
  require(shift(Board::from_rows({"RG"}, Tiling::square), 1).at({0, 0}) == 1);
  try {
    Board::from_rows({"RG", "R"});
    require(false);
  } catch (const std::invalid_argument& error) {
    require(dynamic_cast<const InputError*>(&error) != nullptr);
  }
}

void floods() {
  const std::atomic<bool> interrupt = false;
  const auto watch = [](const Progress& now) {
    require(now.count.value_or(now.lower_bound) >= now.lower_bound && now.seconds >= 0);
    require(now.moves == nullptr || now.states + now.memory_bytes + now.moves->size() > 0);
  };
  const Limits limits = {
      .seconds = 0, .memory_bytes = 1 << 28, .threads = 2, .interrupt = &interrupt, .on_progress = watch};
  const Board board = Board::from_rows({"RGRGR"});
  const FloodOptions options = {.target = "G", .origin = Origin(Place{0, 0}), .max_moves = 9};
  const FloodResult result = flood(board, options, limits);
  require(result.count() == 5 && result.lower_bound <= 5 && result.final_color == Color("G") &&
          result.origin == Place{});
  require(result.moves.front() == Move{.place = {0, 0}, .color = "G"} && result.proof != Proof::islands);
  require(result.stopped != Stop::time && result.seconds >= 0 &&
          result.states + result.memory_bytes < 1 << 28);
  require(flood(board, {{}, AnyRegion{}}).status == Status::optimal &&
          flood(board, {{}, BestOrigin{}, {}}).count() == 2);
  const auto [end, solved] = ReplayResult(replay(board, result.moves, options));
  require(solved && end.palette()[end.at({0, 4})] == Color("G") && replay(board, {}).board.cols() == 5);
  require(bucket_fill({{"R", "G"}, {"G", "B"}}, "B") == 2);
}

void stencils() {
  require(minimum_operations_to_write_y({{1, 2, 2}, {1, 1, 0}, {0, 1, 0}}) == 3);
  const Mask mask = Mask::from_rows({"aab"});
  require(mask.rows() == 1 && mask.cols() == 3 && mask.names().size() == 2 && mask.zones()[2] == 1);
  require(Mask::from_grid({{1, 2}}).cols() == Mask::from_board(Board::from_rows({"R."})).cols());
  const StencilOptions options = {.shape = Shape::y,
                                  .mask = mask,
                                  .palette = {{"R", "G"}},
                                  .differ = Differ::touching,
                                  .count_only = false};
  const StencilResult result = stencil(Board::from_rows({"RRR"}), options, {});
  require(result.status == Status::optimal && result.count == 1 && result.lower_bound == 1 &&
          result.edits.size() == 1);
  require(result.proof != StencilProof::colors && !result.stopped && result.states < 100 &&
          result.seconds >= 0);
  const ZoneResult& zone = result.zones.at(1);
  require(zone.name == "zone b" && zone.cells == 1 && zone.color == Color("G") && zone.count == 1);
  const PairCost& cost = result.pair_costs.at(0);
  require(cost.first == Color("R") && cost.second == Color("G") && cost.count == 1);
}

void seeded_boards() {
  const GenerateOptions options = {.rows = 3,
                                   .cols = 5,
                                   .tiling = Tiling::square,
                                   .colors = 3,
                                   .seed = 1,
                                   .index = 0,
                                   .par = 3,
                                   .target = {},
                                   .origin = {}};
  const GenerateResult made = generate(options, {});
  require(made.board && !made.stopped && made.boards_tried > 0 && made.seconds >= 0);
  const Board board = made.board.value_or(Board::from_rows({"R"}));
  std::string cells;
  for (std::size_t i = 0; i < board.cells().size(); ++i) cells += board.palette()[board.cells()[i]].name;
  require(cells == "112021020112101");
}

}  // namespace

int main() try {
  require(count_from_zero(Tiling::square, Tiling::triangle, Tiling::graph));
  require(count_from_zero(Status::optimal, Status::feasible, Status::infeasible, Status::unknown));
  require(count_from_zero(Stop::time, Stop::memory, Stop::interrupt, Stop::max_moves, Stop::size));
  require(count_from_zero(Proof::colors, Proof::distance, Proof::search, Proof::islands));
  require(count_from_zero(Shape::y, Shape::x, Shape::checker, Shape::rows, Shape::columns));
  require(count_from_zero(Differ::all, Differ::touching));
  require(count_from_zero(StencilProof::majority, StencilProof::assignment, StencilProof::tree,
                          StencilProof::search, StencilProof::colors));
  boards();
  floods();
  stencils();
  seeded_boards();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
