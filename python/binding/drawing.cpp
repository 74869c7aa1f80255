#include "bindings.hpp"
#include "board/places.hpp"
#include "formats/task.hpp"
#include "render/picture/sheet.hpp"
#include "render/picture/svg.hpp"
#include "render/terminal_words.hpp"
#include "text/strings.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using formats::Record;
/// "#rrggbb" by a color's name.
using ScreenColors = std::map<std::string, std::string>;

std::string svg_of(const std::vector<render::Step>& steps, const render::Heading& heading,
                   const ScreenColors& spelled) {
  render::ScreenColors screen_colors;
  for (const auto& [name, look] : spelled) screen_colors[name] = render::fills_for({look}).front();
  return render::to_svg(render::draw_sheet(steps, heading, screen_colors));
}

std::string draw_board(const Record& record, const ScreenColors& screen_colors) {
  return svg_of(render::flood_steps(record.board, {}), {render::board_text(record.board)}, screen_colors);
}

std::string draw_flood(const Record& record, const ScreenColors& screen_colors, int lower_bound) {
  const std::vector<Move> moves = formats::moves_of(record);
  std::string rule = "Any region may be clicked.";
  if (!std::holds_alternative<AnyRegion>(formats::flood_options(record).origin))
    rule = moves.empty() ? "" : "Always fill from " + describe(record.board, moves.front().place) + ".";
  return svg_of(render::flood_steps(record.board, moves),
                {render::verdict_text(static_cast<int>(moves.size()), lower_bound, "move"), rule},
                screen_colors);
}

std::string draw_stencil(const Record& record, const ScreenColors& screen_colors, int lower_bound) {
  const std::vector<Move> edits = formats::moves_of(record);
  return svg_of(
      render::stencil_steps(record.board, edits),
      {render::verdict_text(static_cast<int>(edits.size()), lower_bound, "edit"), "Change each marked cell."},
      looks);
}

std::string draw_replay(const Record& record, const ScreenColors& screen_colors, bool solved) {
  const std::vector<Move> moves = formats::moves_of(record);
  return svg_of(render::flood_steps(record.board, moves),
                {(solved ? "Solved in " : "Not solved after ") + counted(moves.size(), "move")}, looks);
}

}  // namespace

void bind_drawing(nb::module_& module) {
  const nb::call_guard<WithoutGil> unlocked;
  module.def("draw_board", &draw_board, unlocked);
  module.def("draw_flood", &draw_flood, unlocked);
  module.def("draw_stencil", &draw_stencil, unlocked);
  module.def("draw_replay", &draw_replay, unlocked);
}

}  // namespace minpaint::python
