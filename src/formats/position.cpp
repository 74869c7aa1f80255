#include "formats/position.hpp"

#include "minpaint/replay.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::formats {
namespace {

void require_place_kind(Tiling tiling, Place place, bool names_vertex, std::string_view subject) {
  if (names_vertex && tiling != Tiling::graph)
    fail("{} is the vertex {}, but a grid needs a row and a column", subject, place.col);
  if (place.row != 0 && tiling == Tiling::graph) fail("{} has a row, but a graph needs a vertex", subject);
}

}  // namespace

Origin origin_on(Size size, Tiling tiling, const OriginChoice& choice) {
  using Kind = OriginChoice::Kind;
  if (choice.kind == Kind::any) return AnyRegion{};
  if (choice.kind == Kind::best) return BestOrigin{};
  if (choice.kind == Kind::cell || choice.kind == Kind::vertex) {
    require_place_kind(tiling, choice.place, choice.kind == Kind::vertex, "the origin");
    return choice.place;
  }
  if (tiling == Tiling::graph) fail("a graph has no center and no corners: give the origin as a vertex");
  if (choice.kind == Kind::center) return Place{size.rows / 2, size.cols / 2};
  return Place{choice.kind == Kind::top_right ? 0 : size.rows - 1,
               choice.kind == Kind::bottom_left ? 0 : size.cols - 1};
}

FloodOptions flood_options(const Record& record) {
  const Board& board = record.board;
  const OriginChoice origin = record.settings.origin.value_or(OriginChoice{});
  return {record.settings.target, origin_on({board.rows(), board.cols()}, board.tiling(), origin),
          record.settings.max_moves, record.settings.only_target};
}

StencilOptions stencil_options(const Record& record) {
  const Settings& settings = record.settings;
  return {settings.shape.value_or(Shape::y), settings.mask, settings.palette,
          settings.differ.value_or(Differ::all)};
}

std::vector<Move> moves_of(const Record& record) {
  return record.settings.moves ? moves_of(record, *record.settings.moves) : std::vector<Move>();
}

std::vector<Move> moves_of(const Record& record, const std::vector<GivenMove>& given) {
  const Origin origin = flood_options(record).origin;
  std::vector<Move> moves;
  for (const GivenMove& click : given) {
    const std::string subject = fmt::format("move {}", moves.size() + 1);
    const Place* const place = click.place ? &*click.place : std::get_if<Place>(&origin);
    if (place == nullptr) {
      fail("{} is a bare color, {}, which needs a fixed {}; or write ROW,COL=COLOR", subject,
           quote(click.color.name), option("origin"));
    }
    require_place_kind(record.board.tiling(), *place, click.names_vertex, subject);
    moves.push_back({*place, click.color});
  }
  return moves;
}

Position position_after_moves(const Record& record) {
  FloodOptions options = flood_options(record);
  const std::vector<Move> moves = moves_of(record);
  if (moves.empty()) return {record.board, options};
  Board board = replay(record.board, moves, options).board;
  if (std::holds_alternative<BestOrigin>(options.origin)) options.origin = moves.front().place;
  return {std::move(board), options};
}

Record after_moves(Record record) {
  using Kind = OriginChoice::Kind;
  Position position = position_after_moves(record);
  if (const auto* place = std::get_if<Place>(&position.options.origin))
    record.settings.origin = {record.board.tiling() == Tiling::graph ? Kind::vertex : Kind::cell, *place};
  record.settings.moves.reset();
  record.board = std::move(position.board);
  return record;
}

}  // namespace minpaint::formats
