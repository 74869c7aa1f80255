#include "minpaint/generate.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "generate/level_search.hpp"
#include "generate/par_hunt.hpp"
#include "generate/picture_search.hpp"
#include "generate/random_board.hpp"
#include "generate/requirements.hpp"
#include "generate/scorer.hpp"

namespace minpaint {
namespace {

// What a grid, a pattern and a few copies of the board take.
constexpr std::size_t kBytesPerDesignedCell = 120;
// What the levels take that a chapter puts in order.
constexpr std::size_t kBytesPerCellOfChapter = 120;
// A palette, and the table that checks it.
constexpr std::size_t kBytesPerColor = 160;

const std::optional<Board>& shape_in(const GenerateOptions& options) {
  return options.from ? options.from : options.like;
}

GenerateOptions with_size_of_shape(GenerateOptions options) {
  const std::optional<Board>& shape = shape_in(options);
  if (!shape) return options;
  options.rows = shape->rows();
  options.cols = shape->cols();
  options.tiling = shape->tiling();
  if (options.from) options.colors = static_cast<int>(shape->palette().size());
  return options;
}

// In one color, but for its holes.
Board blank_board(const GenerateOptions& options) {
  std::vector<std::uint8_t> cells(static_cast<std::size_t>(options.rows) * options.cols);
  const std::optional<Board>& shape = shape_in(options);
  for (std::size_t cell = 0; shape && cell < cells.size(); ++cell) {
    if (shape->cells()[cell] == kHole) cells[cell] = static_cast<std::uint8_t>(kHole);
  }
  return {options.rows, options.cols, {0}, Cells(std::move(cells)), options.tiling};
}

void make_designed(const GenerateOptions& options, rating::SolveSeries& series, Random& random,
                   GenerateResult& result) {
  const Charge held(
      series.budget(),
      design::bytes_for(options.rows * options.cols,
                        kBytesPerDesignedCell + (options.chapter > 1 ? kBytesPerCellOfChapter : 0)));
  const design::Grid grid(blank_board(options), options.symmetry, series.budget().watch());
  const design::ReachableArea area = design::reachable_area(grid, options.origin, series.budget().watch());
  design::require_reachable(options, area);
  const design::Job job = {options, grid, area, series, result.boards_tried};
  design::Level level =
      options.from ? design::search_from_picture(job, *options.from, random) : design::search_for_level(job);
  if (level.par) result.openings = design::count_openings(job, level);
  result.board = std::move(level.board);
  result.target = level.target;
  result.par = level.par;
  result.style = level.style;
}

void make_random(const GenerateOptions& options, rating::SolveSeries& series, Random& random,
                 GenerateResult& result) {
  const int cells = options.rows * options.cols;
  const design::ReachableArea whole = {.most_colors = cells, .cells = cells};
  design::require_reachable(options, whole);
  std::vector<int> colors = design::colors_to_use(options, whole);
  if (options.par || options.trap) {
    hunt_for_par(options, std::move(colors), series, random, result);
    return;
  }
  result.board =
      random_board(options, {.patches = cells, .colors = std::move(colors)}, random, series.budget());
  result.boards_tried = 1;
  if (options.picks_target && !options.target) result.target = random.pick(result.board->palette());
}

}  // namespace

GenerateResult generate(const GenerateOptions& options, const Limits& limits) {
  const GenerateOptions sized = with_size_of_shape(options);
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
    if (sized.trap && result.board)
      result.one_region = series.fewest({*result.board, {result.target, BestOrigin{}}});
  } catch (const Stopped& stopped) {
    result.stopped = stopped.reason;
  } catch (const std::bad_alloc&) {
    result.stopped = Stop::memory;
  }
  if (result.stopped) result = {.stopped = result.stopped, .boards_tried = result.boards_tried};
  result.seconds = series.budget().seconds();
  return result;
}

}  // namespace minpaint
