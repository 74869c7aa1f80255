#include "minpaint/generate.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <numeric>
#include <string>

#include "board/places.hpp"
#include "generate/par_hunt.hpp"
#include "generate/random_board.hpp"

namespace minpaint {
namespace {

// The number of the target among the colors, if it is one of them.
std::optional<int> target_number(const GenerateOptions& options) {
  if (!options.target) return std::nullopt;
  const std::string& name = options.target->name;
  if (name.empty() || name.size() > 10 || name.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  const long long number = std::stoll(name);
  if (number >= options.colors || std::to_string(number) != name) return std::nullopt;
  return static_cast<int>(number);
}

// The fewest moves that any such board needs: 1 if the target is never on it.
int least_par(const GenerateOptions& options) {
  return options.target && !target_number(options) ? 1 : 0;
}

void require_reachable_par(const GenerateOptions& options, int par) {
  const int cells = options.rows * options.cols;
  const int least = least_par(options);
  // Each cell but one needs at most a move, and so may the target.
  const int most = options.colors == 1 ? least : cells - (options.target ? 0 : 1);
  if (par >= least && par <= most) return;
  throw InputError("no such board has par " + std::to_string(par) +
                   ": with this size, colors and target, par is " +
                   (par < least ? "at least " + std::to_string(least) : "at most " + std::to_string(most)));
}

void require_valid(const GenerateOptions& options) {
  const std::string size = std::to_string(options.rows) + "x" + std::to_string(options.cols);
  if (options.rows < 1 || options.cols < 1)
    throw InputError("the size is " + size + ": it must be at least 1x1");
  if (std::int64_t{options.rows} * options.cols > std::numeric_limits<int>::max())
    throw InputError("the size " + size + " has too many cells");
  if (options.colors < 1) throw InputError("the number of colors must be at least 1");
  if (options.tiling == Tiling::graph) throw InputError("only grids can be generated, not graphs");
  const auto* origin = std::get_if<Place>(&options.origin);
  if (origin != nullptr &&
      (origin->row < 0 || origin->row >= options.rows || origin->col < 0 || origin->col >= options.cols))
    throw InputError("the origin is off the board, whose size is " + size);
  if (options.par) require_reachable_par(options, *options.par);
}

// As many colors as the cells and the par allow: each but the last costs a move. The target is among them.
std::vector<int> colors_to_use(const GenerateOptions& options) {
  int count = std::min(options.colors, options.rows * options.cols);
  if (options.par) count = std::min(count - 1, *options.par - least_par(options)) + 1;
  std::vector<int> colors(count);
  std::iota(colors.begin(), colors.end(), 0);
  const int target = target_number(options).value_or(0);
  if (options.par && target >= count) colors.back() = target;
  return colors;
}

}  // namespace

GenerateResult generate(const GenerateOptions& options, const Limits& limits) {
  require_valid(options);
  require_time_limit(limits.seconds);
  if (options.is_designed()) throw InputError("designed levels cannot be made yet");
  Random random(options.seed, options.index);
  GenerateResult result = {.target = options.target};
  if (!options.par) {
    const Texture noise{.patches = options.rows * options.cols, .colors = colors_to_use(options)};
    result.board = random_board(options, noise, random);
    result.boards_tried = 1;
    if (options.picks_target && !options.target) result.target = random.pick(result.board->palette());
    return result;
  }
  rating::SolveSeries series(limits);
  series.report_bounds(0, std::nullopt);
  try {
    hunt_for_par(options, *options.par, colors_to_use(options), series, random, result);
  } catch (const search::Stopped& stopped) {
    result.stopped = stopped.reason;
  } catch (const std::bad_alloc&) {
    result.stopped = Stop::memory;
  }
  result.seconds = series.budget().seconds();
  return result;
}

}  // namespace minpaint
