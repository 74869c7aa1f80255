// Counting the colors of each zone, against a plain pass that tests each cell. The arguments are the side
// of the board and its number of colors.
#include <benchmark/benchmark.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "generate/random.hpp"
#include "stencil/tally.hpp"

namespace minpaint::stencils {
namespace {

using LetterCounts = std::array<std::array<int, kMostLaneColors>, 2>;

Board noise(const benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  const int colors = static_cast<int>(state.range(1));
  Random random(1);
  std::vector<std::uint8_t> cells(static_cast<std::size_t>(side) * side);
  for (std::uint8_t& cell : cells) cell = static_cast<std::uint8_t>(random.below(colors));
  std::vector<Color> palette(colors);
  for (int color = 0; color < colors; ++color) palette[color] = color;
  return {side, side, std::move(palette), Cells(std::move(cells))};
}

LetterCounts count_y_plainly(const Board& board) {
  LetterCounts counts{};
  const int side = board.rows();
  board.cells().visit([&](auto cells) {
    for (int r = 0; r < side; ++r) {
      for (int c = 0; c < side; ++c) {
        const bool on_y = r <= side / 2 ? c == r || c == side - 1 - r : c == side / 2;
        ++counts[on_y ? 0 : 1][cells[static_cast<std::size_t>(r) * side + c]];
      }
    }
  });
  return counts;
}

void require_plain_counts(const Board& board, const std::vector<ColorCounts>& zones) {
  LetterCounts counts{};
  for (int zone = 0; zone < 2; ++zone) {
    for (const ColorCount& share : zones[zone]) counts[zone][share.color] = share.cells;
  }
  if (counts != count_y_plainly(board)) throw std::logic_error("the counts differ from the plain pass's");
}

template <class Count>
void measure(benchmark::State& state, const Board& board, Count count) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(count());
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(board.cells().size()));
}

void plain_y(benchmark::State& state) {
  const Board board = noise(state);
  measure(state, board, [&] { return count_y_plainly(board); });
}

void vectorized(benchmark::State& state, Shape shape, LaneCounter counter) {
  const Board board = noise(state);
  const StencilOptions options{.shape = shape};
  const Zoning zoning(board, options);
  if (shape == Shape::y) require_plain_counts(board, tally(board, zoning, counter));
  measure(state, board, [&] { return tally(board, zoning, counter); });
}

void sizes(benchmark::internal::Benchmark* bench) {
  bench->ArgsProduct({{1001, 10001}, {3, 10}})->Unit(benchmark::kMillisecond);
}

BENCHMARK(plain_y)->Apply(sizes);
BENCHMARK_CAPTURE(vectorized, y, Shape::y, fastest_lane_counter())->Apply(sizes);
BENCHMARK_CAPTURE(vectorized, y_portable, Shape::y, count_lanes_portably)->Apply(sizes);
BENCHMARK_CAPTURE(vectorized, checker, Shape::checker, fastest_lane_counter())->Apply(sizes);
BENCHMARK_CAPTURE(vectorized, columns, Shape::columns, fastest_lane_counter())->Apply(sizes);

}  // namespace
}  // namespace minpaint::stencils
