#include "generate/requirements.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <numeric>
#include <string>
#include <utility>

#include "board/places.hpp"

namespace minpaint::design {
namespace {

// The number of the target among the colors, if it is one of them.
std::optional<int> target_number(const GenerateOptions& options) {
  if (!options.target) return std::nullopt;
  if (options.from) return options.from->find_color(*options.target);
  const std::string& name = options.target->name;
  if (name.empty() || name.size() > 10 || name.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  const long long number = std::stoll(name);
  if (number >= options.colors || std::to_string(number) != name) return std::nullopt;
  return static_cast<int>(number);
}

bool is_target_absent(const GenerateOptions& options) {
  return options.target && !target_number(options);
}

}  // namespace

void require_valid(const GenerateOptions& options) {
  const std::string size = std::to_string(options.rows) + "x" + std::to_string(options.cols);
  if (options.rows < 1 || options.cols < 1)
    throw InputError("the size is " + size + ": it must be at least 1x1");
  if (std::int64_t{options.rows} * options.cols > std::numeric_limits<int>::max())
    throw InputError("the size " + size + " has too many cells");
  if (options.colors < 1) throw InputError("the number of colors must be at least 1");
  if (options.tiling == Tiling::graph) throw InputError("only grids can be generated, not graphs");
  if (options.max_openings.value_or(0) < 0) throw InputError("the number of openings is negative");
  if (options.target && options.is_designed()) require_color(*options.target, "the target");
  if (options.chapter.value_or(1) < 1) throw InputError("a chapter must have at least 1 level");
  const bool is_free = std::holds_alternative<AnyRegion>(options.origin);
  if (options.holes.value_or(Holes::none) != Holes::none && (!is_free || options.like || options.from))
    throw InputError("holes are designed only where any region may be clicked, and no board gives the shape");
  if (options.from && (options.like || options.symmetry || options.chapter))
    throw InputError("a picture keeps its own shape, so it takes no other board, symmetry or chapter");
  if (options.trap && !is_free) throw InputError("a trap needs a rule under which any region may be clicked");
  const auto* origin = std::get_if<Place>(&options.origin);
  if (origin == nullptr) return;
  if (origin->row < 0 || origin->row >= options.rows || origin->col < 0 || origin->col >= options.cols)
    throw InputError("the origin is off the board, whose size is " + size);
  if (options.like || options.from)
    require_cell(options.like ? *options.like : *options.from, *origin, "the origin");
}

void require_reachable(const GenerateOptions& options, const ReachableArea& area) {
  if (is_target_absent(options) && !area.frozen.empty())
    throw InputError(
        "no move from one origin reaches the other islands, so the target must be one of the colors");
  const int least = is_target_absent(options) ? area.islands : 0;
  const bool has_one_color = std::min(options.colors, area.most_colors) == 1;
  if (options.max_openings == 0 && options.par.value_or(has_one_color ? least : 1) > 0)
    throw InputError("every board that needs a move has at least 1 opening");
  if (options.max_openings.value_or(least) < least)
    throw InputError("each island needs a move to reach the target, so there are at least " +
                     std::to_string(least) + " openings");
  const bool may_have_islands = area.islands > 1 || options.holes == Holes::islands;
  if (options.trap && !may_have_islands &&
      (std::min(options.colors, area.most_colors) < 3 || options.par.value_or(2) < 2))
    throw InputError("a trap needs 3 colors and a par of 2 or more: with fewer, one region always makes par");
  if (!options.par) return;
  // Each cell but one needs at most a move, and so may the target.
  const bool has_target = options.target || !area.frozen.empty();
  const bool is_plain = options.is_designed() ? has_one_color : options.colors == 1;
  const int most = is_plain ? least : area.cells - (has_target ? 0 : 1);
  const int par = *options.par;
  if (par >= least && par <= most) return;
  throw InputError("no such board has par " + std::to_string(par) +
                   ": with this size, colors and target, par is " +
                   (par < least ? "at least " + std::to_string(least) : "at most " + std::to_string(most)));
}

std::size_t bytes_for(int count, std::size_t bytes_each) {
  if (std::cmp_greater(count, std::numeric_limits<std::size_t>::max() / 2 / bytes_each))
    throw std::bad_alloc();
  return count * bytes_each;
}

std::vector<int> colors_to_use(const GenerateOptions& options, const ReachableArea& area) {
  int count = std::min(options.colors, area.most_colors);
  if (options.par) count = std::min(count - 1, *options.par - (is_target_absent(options) ? 1 : 0)) + 1;
  std::vector<int> colors(count);
  std::iota(colors.begin(), colors.end(), 0);
  const int target = target_number(options).value_or(0);
  if ((options.par || options.is_designed()) && target >= count) colors.back() = target;
  return colors;
}

}  // namespace minpaint::design
