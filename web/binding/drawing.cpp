#include <numeric>

#include "commands.hpp"
#include "formats/task.hpp"
#include "polygon_json.hpp"
#include "render/picture/sheet.hpp"
#include "render/picture/svg.hpp"
#include "stencil/zoning.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace minpaint::web {
namespace {

template <class Write>
std::string cells_json(const Board& board, const Write& write) {
  std::vector<std::size_t> cells(board.cells().size());
  std::iota(cells.begin(), cells.end(), 0);
  return json_list(cells, [&](std::size_t cell) { return write(board.place_of(cell)); });
}

// Each look is spelled as the name of a color can be: "#rrggbb".
render::ScreenColors looks_in(const Request& request) {
  render::ScreenColors screen_colors;
  if (const auto given = request.find("looks")) {
    formats::for_each_member(*given, [&](std::string_view name, formats::Value look) {
      screen_colors[std::string(name)] = render::fills_for({std::string(look.text())}).front();
    });
  }
  return screen_colors;
}

}  // namespace

std::string cell_outlines(const Request& request) {
  const Board board = request.record().board;
  const double rise = board.tiling() == Tiling::triangle ? Lattice::kTriangleRise : 1;
  const Lattice lattice{
      board.tiling(), {0, 1, board.cols()}, {0, rise, Lattice::slot_rows(board.tiling(), board.rows())}};
  return cells_json(board, [&](Place place) { return polygon_json(lattice.outline(place)); });
}

std::string stencil_zones(const Request& request) {
  const formats::Record record = request.record();
  const StencilOptions options = formats::stencil_options(record);
  const stencils::Zoning zoning(record.board, options);
  return cells_json(record.board, [&](Place place) { return std::to_string(zoning.zone_at(place)); });
}

std::string color_paints(const Request& request) {
  std::vector<Color> palette;
  if (const auto names = request.find("names")) {
    for (const formats::Value name : *names) palette.emplace_back(std::string(name.text()));
  }
  const auto paints = render::paints_for(palette, looks_in(request));
  return json_list(palette, [&](const Color& color) {
    const render::Paint& paint = paints.at(color.name);
    return fmt::format(R"({{"fill":"{}","ink":"{}","symbol":{}}})", to_hex(paint.fill), to_hex(paint.ink),
                       json_string(paint.symbol));
  });
}

std::string move_region(const Request& request) {
  const formats::Record record = request.record();
  const render::Step step = render::flood_steps(record.board, formats::moves_of(record)).front();
  if (step.marks.empty()) fail("there is no move to show");
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < step.changing.size(); ++cell) {
    if (step.changing[cell]) cells.push_back(cell);
  }
  return fmt::format(R"({{"heart":{},"cells":{}}})", record.board.index_of(step.marks.front()),
                     json_list(cells, [](std::size_t cell) { return std::to_string(cell); }));
}

std::string solution_picture(const Request& request) {
  const formats::Record record = request.record();
  const auto steps_of = request.flag("stencil") ? render::stencil_steps : render::flood_steps;
  const render::Heading heading{std::string(request.text("title")), std::string(request.text("detail"))};
  return json_string(render::to_svg(
      render::draw_sheet(steps_of(record.board, formats::moves_of(record)), heading, looks_in(request))));
}

}  // namespace minpaint::web
