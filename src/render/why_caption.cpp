// The words for a `Why`.
#include <fmt/format.h>

#include "board/places.hpp"
#include "render/caption.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostColorsNamed = 8;

// "the regions at 0,0 and 3,4", as moves name their cells.
std::string regions_text(const Board& board, const std::vector<Place>& places) {
  const bool is_graph = board.tiling() == Tiling::graph;
  std::vector<std::string> cells;
  cells.reserve(places.size());
  for (const Place place : places)
    cells.push_back(is_graph ? printable(describe(board, place))
                             : fmt::format("({},{})", place.row, place.col));
  return fmt::format("the {} at {}", places.size() == 1 ? "region" : "regions", listed(std::move(cells)));
}

std::string colors_text(const Why& why, bool has_target) {
  const std::size_t count = why.colors.size();
  if (!has_target)
    return fmt::format("a move removes at most one of the {0} colors, and {0} - 1 = {1}", count, count - 1);
  if (count > kMostColorsNamed)
    return fmt::format("each of the {} other colors needs a move of its own", count);
  std::vector<std::string> names;
  names.reserve(count);
  for (const Color& color : why.colors) names.push_back(printable(color.name));
  return listed(std::move(names)) + (count == 1 ? " needs a move" : " each need a move of their own");
}

std::string distance_text(const Board& board, const Why& why, bool has_target) {
  std::string text =
      fmt::format("{} lie {} apart", regions_text(board, why.regions), counted(why.distance, "step"));
  // An extra step is left unsaid where the bound is the same without it.
  if ((why.distance + why.extra + 1) / 2 > (why.distance + 1) / 2) {
    text += fmt::format(", plus {} as {} must change color", why.extra,
                        has_target && why.extra == 2 ? "both" : "one");
  }
  return text + ", and a move saves at most 2 steps";
}

std::string origin_reason(const Board& board, const Why& why) {
  const std::size_t count = why.regions.size();
  const std::string target = why.extra > 0 ? " + 1 for the target" : "";
  if (why.distance == 1) {
    return fmt::format("{} outside the origin's region, and each must be played{}",
                       count == 1 ? "1 color lies" : fmt::format("{} colors lie", count),
                       why.extra > 0 ? ", and then the target" : "");
  }
  if (count == 1) {
    return fmt::format("{} lies {} steps from the origin, and a move takes one{}",
                       regions_text(board, why.regions), why.distance,
                       why.extra > 0 ? ", and then the target must be played" : "");
  }
  return fmt::format(
      "{} differ in color and lie {} or more steps from the origin, which takes {} to touch one + {} "
      "to take them{}",
      regions_text(board, why.regions), why.distance, why.distance - 1, count, target);
}

std::string islands_text(const Why& why, bool has_target) {
  std::vector<std::string> terms;
  for (const int moves : why.sums.front().moves) terms.push_back(std::to_string(moves));
  return fmt::format("the islands take {} moves to end in {}{}", joined(terms, " + "),
                     printable(why.sums.front().color.name),
                     has_target ? "" : ", and no fewer in another color");
}

std::string kind_text(const Board& board, bool has_target, const Why& why, Why::Kind kind) {
  switch (kind) {
    case Why::Kind::colors:
      return colors_text(why, has_target);
    case Why::Kind::distance:
      return distance_text(board, why, has_target);
    case Why::Kind::spread:
      return fmt::format("no region lies within {} of all of {}{}", counted(why.distance - 1, "step"),
                         regions_text(board, why.regions),
                         has_target ? ", with a step more for each that must change color" : "");
    case Why::Kind::origin:
      return origin_reason(board, why);
    case Why::Kind::islands:
      return islands_text(why, has_target);
  }
  return {};
}

}  // namespace

void add_why(Caption& caption, const Board& board, const FloodOptions& options, const FloodResult& result,
             const Why& why) {
  if (why.kind) caption.reason = kind_text(board, options.target.has_value(), why, *why.kind);
  if (why.one_region) {
    caption.reason += why.one_region == result.count()
                          ? "; always clicking one region can do as well"
                          : fmt::format("; always clicking one region takes {}", *why.one_region);
  }
  if (why.one_region_fails) caption.reason += "; always clicking one region cannot finish";
}

}  // namespace minpaint::render
