#include "render/terminal/stencil.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "stencil/zoning.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostListed = 200;

// One line for each of the first `items`.
template <class Item, class Line>
std::string list_text(std::string_view title, const std::vector<Item>& items, const Line& line) {
  if (items.empty()) return {};
  std::string text = fmt::format("\n{}\n", title);
  for (std::size_t i = 0; i < std::min(items.size(), kMostListed); ++i) text += "  " + line(items[i]) + "\n";
  if (items.size() > kMostListed)
    text += fmt::format("  and {} more, which the JSON result lists\n", items.size() - kMostListed);
  return text;
}

Color label_of(const stencils::Zoning& zoning, int zone) {
  const std::optional<Shape> shape = zoning.shape();
  if (shape == Shape::rows || shape == Shape::columns) return zone;
  if (shape == Shape::checker) return zone == 0 ? 'e' : 'o';
  if (shape) return zone == 1 ? '-' : zoning.name(zone).back();
  const std::string name = zoning.name(zone).substr(std::string_view("zone ").size());
  return name == "." ? "(.)" : name;  // A dot alone is a hole.
}

// The zones drawn, and what each holds.
std::string shape_text(const Board& board, const StencilOptions& options, const BoardPainter& painter,
                       int width) {
  const stencils::Zoning zoning(board, options);
  std::map<int, std::map<ColorId, int>> tallies;
  PaletteBuilder labels;
  Cells cells;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const int zone = zoning.zone_at(board.place_of(cell));
    const ColorId color = board.cells()[cell];
    cells.push_back(color == kHole ? kHole : labels.id_of(label_of(zoning, zone)));
    if (color != kHole) ++tallies[zone][color];
  }
  const Board shape = board.repainted(std::move(labels).take(), std::move(cells));
  const BoardPainter shape_painter(shape, {}, {.width = width});
  const auto tally_text = [&](const auto& tally) {
    std::vector<std::pair<ColorId, int>> counts(tally.second.begin(), tally.second.end());
    std::ranges::sort(counts, {}, [](const auto& count) { return std::pair(-count.second, count.first); });
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [color, count] : counts)
      parts.push_back(
          fmt::format("{} in color {}", counted(count, "cell"), painter.name(board.palette()[color])));
    return fmt::format("{}: {}", printable(zoning.name(tally.first)), joined(parts, ", "));
  };
  return (shape_painter.fits() ? "\nShape\n" + shape_painter.legend() + shape_painter.draw(shape) : "") +
         list_text("Before the edits", std::vector(tallies.begin(), tallies.end()), tally_text);
}

std::string costs_text(const StencilResult& result, const BoardPainter& painter) {
  if (result.zones.size() != 2) return {};
  return list_text("Each pair of colors", result.pair_costs, [&](const PairCost& pair) {
    return fmt::format("{} in {}, {} in {}: {}{}", printable(result.zones[0].name), painter.name(pair.first),
                       printable(result.zones[1].name), painter.name(pair.second),
                       counted(pair.count, "edit"), pair.count == result.count ? " (fewest)" : "");
  });
}

// `edits` are in row order.
Board edited(const Board& board, const std::vector<Move>& edits) {
  PaletteBuilder palette(board.palette());
  Cells cells;
  auto edit = edits.begin();
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    const bool changes = edit != edits.end() && board.index_of(edit->place) == i;
    cells.push_back(changes ? palette.id_of((edit++)->color) : board.cells()[i]);
  }
  return board.repainted(std::move(palette).take(), std::move(cells));
}

std::string edits_text(const Board& board, const std::vector<Move>& edits, const BoardPainter& painter) {
  if (!painter.fits()) {
    return list_text("Edits", edits, [&](const Move& edit) {
      return fmt::format("{} to {}", describe(board, edit.place), painter.name(edit.color));
    });
  }
  return fmt::format("\n{}Before, with the cells to edit marked\n{}\nAfter\n{}", painter.legend(),
                     painter.draw(board, edits), painter.draw(edited(board, edits), edits));
}

}  // namespace

std::string stencil_text(const Board& board, const StencilOptions& options, const StencilResult& result,
                         const TerminalStyle& style) {
  const BoardPainter painter(board, result.edits, style);
  std::string text = painter.fits() ? shape_text(board, options, painter, style.width) : "";
  text += list_text("Zones", result.zones, [&](const ZoneResult& zone) {
    return fmt::format("{} ends in {}: {} of its {} to edit", printable(zone.name), painter.name(zone.color),
                       zone.count, counted(zone.cells, "cell"));
  });
  text += costs_text(result, painter);
  if (!result.edits.empty()) text += edits_text(board, result.edits, painter);
  return text;
}

}  // namespace minpaint::render
