#include "minpaint/generate.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "generate/level_search.hpp"
#include "generate/par_hunt.hpp"
#include "generate/random_board.hpp"
#include "generate/requirements.hpp"

namespace minpaint {
namespace {

// What a grid, a pattern and a few copies of the board take.
constexpr std::size_t kBytesPerDesignedCell = 120;
// A palette, and the table that checks it.
constexpr std::size_t kBytesPerColor = 160;

GenerateOptions with_size_of_like(GenerateOptions options) {
  if (!options.like) return options;
  options.rows = options.like->rows();
  options.cols = options.like->cols();
  options.tiling = options.like->tiling();
  return options;
}

// In one color, but for its holes.
Board blank_board(const GenerateOptions& options) {
  std::vector<std::uint8_t> cells(static_cast<std::size_t>(options.rows) * options.cols);
  for (std::size_t cell = 0; options.like && cell < cells.size(); ++cell) {
    if (options.like->cells()[cell] == kHole) cells[cell] = static_cast<std::uint8_t>(kHole);
  }
  return {options.rows, options.cols, {0}, Cells(std::move(cells)), options.tiling};
}

void make_designed(GenerateOptions options, rating::SolveSeries& series, Random& random,
                   GenerateResult& result) {
  const Charge held(series.budget(), design::bytes_for(options.rows * options.cols, kBytesPerDesignedCell));
  const design::Grid grid(blank_board(options), options.symmetry, series.budget().watch());
  const design::Playground playground = design::playground_of(grid, options.origin, series.budget().watch());
  design::require_reachable(options, playground);
  const std::vector<int> colors = design::colors_to_use(options, playground);
  if (options.picks_target && !options.target) options.target = random.pick(colors);
  design::search_for_level(options, grid, playground, colors, series, random, result);
  result.target = options.target;
}

void make_random(const GenerateOptions& options, rating::SolveSeries& series, Random& random,
                 GenerateResult& result) {
  const int cells = options.rows * options.cols;
  const design::Playground whole = {.most_colors = cells, .cells = cells};
  design::require_reachable(options, whole);
  std::vector<int> colors = design::colors_to_use(options, whole);
  if (options.par) {
    hunt_for_par(options, *options.par, std::move(colors), series, random, result);
    return;
  }
  result.board =
      random_board(options, {.patches = cells, .colors = std::move(colors)}, random, series.budget());
  result.boards_tried = 1;
  if (options.picks_target && !options.target) result.target = random.pick(result.board->palette());
}

}  // namespace

GenerateResult generate(const GenerateOptions& options, const Limits& limits) {
  const GenerateOptions sized = with_size_of_like(options);
  design::require_valid(sized);
  rating::SolveSeries series(limits);
  series.report_bounds(0, std::nullopt);
  Random random(options.seed, options.index);
  GenerateResult result = {.target = options.target};
  try {
    const Charge palette(series.budget(),
                         design::bytes_for(std::min(sized.colors, sized.rows * sized.cols), kBytesPerColor));
    if (sized.is_designed()) {
      make_designed(sized, series, random, result);
    } else {
      make_random(sized, series, random, result);
    }
  } catch (const Stopped& stopped) {
    result.stopped = stopped.reason;
  } catch (const std::bad_alloc&) {
    result.stopped = Stop::memory;
  }
  result.seconds = series.budget().seconds();
  return result;
}

}  // namespace minpaint
