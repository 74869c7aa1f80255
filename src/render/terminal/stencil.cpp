#include "render/terminal/stencil.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/palette_builder.hpp"
#include "board/places.hpp"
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

std::string stencil_text(const Board& board, const StencilResult& result, const TerminalStyle& style) {
  const BoardPainter painter(board, result.edits, style);
  std::string text = list_text("Zones", result.zones, [&](const ZoneResult& zone) {
    return fmt::format("{} ends in {}: {} of its {} to edit", printable(zone.name), painter.name(zone.color),
                       zone.count, counted(zone.cells, "cell"));
  });
  text += costs_text(result, painter);
  if (!result.edits.empty()) text += edits_text(board, result.edits, painter);
  return text;
}

}  // namespace minpaint::render
