#include "formats/position.hpp"

#include <algorithm>

#include "formats/json/values.hpp"
#include "minpaint/replay.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

void require_place_kind(Tiling tiling, Place place, bool names_vertex, std::string_view subject) {
  if (names_vertex && tiling != Tiling::graph)
    fail("{} is the vertex {}, but a grid needs a row and a column", subject, place.col);
  if (place.row != 0 && tiling == Tiling::graph) fail("{} has a row, but a graph needs a vertex", subject);
}

// On a graph with names a number is a name too, and so is a tuple of them, with or without its brackets.
Place named_vertex(const VertexNumbers& numbers, const GivenMove& given, std::string_view subject) {
  const auto [row, col] = given.place.value_or(Place{});
  const std::string pair = fmt::format("{},{}", row, col);
  std::string name = row == 0 ? std::to_string(col) : pair;
  if (!given.name.empty()) name = bare_name(given.name);
  std::vector spellings = {name};
  if (!given.name.empty()) spellings.push_back('[' + name + ']');
  if (given.name.empty() && !given.names_vertex) spellings = {'[' + pair + ']', pair, name};
  for (const std::string& spelling : spellings) {
    if (numbers.contains(spelling)) return {0, numbers.at(spelling)};
  }
  fail("{} is the vertex {}, which the graph does not have", subject,
       given.name.empty() ? name : quote(name));
}

Origin origin_on(const Board& board, const OriginChoice& choice) try {
  using Kind = OriginChoice::Kind;
  if (board.vertex_names().empty() || (choice.kind != Kind::cell && choice.kind != Kind::vertex))
    return formats::origin_on({board.rows(), board.cols()}, board.tiling(), choice);
  const GivenMove given = {choice.place, choice.kind == Kind::vertex, {}, choice.name};
  return named_vertex(vertex_numbers(board.vertex_names()), given, "the origin");
} catch (const InputError&) {
  if (choice.kind != OriginChoice::Kind::cell || choice.place != Place{}) throw;
  return Place{};  // A game's corner is the first vertex.
}

Place place_of(const GivenMove& click, Place given, const Board& board, std::string_view subject) {
  const std::string name = bare_name(click.name);
  if (board.tiling() == Tiling::graph && !name.empty() && std::ranges::all_of(name, is_digit))
    return {0, parse_count(name, subject)};
  if (!click.name.empty())
    fail("{} must be ROW,COL=COLOR, or name a graph's vertex; not {}", subject, quote(name));
  require_place_kind(board.tiling(), given, click.names_vertex, subject);
  return given;
}

}  // namespace

Origin origin_on(Size size, Tiling tiling, const OriginChoice& choice) {
  using Kind = OriginChoice::Kind;
  if (choice.kind == Kind::any) return AnyRegion{};
  if (choice.kind == Kind::best) return BestOrigin{};
  if (choice.name.starts_with('['))
    fail("{} must be two numbers, not {}", option("origin"), quote(choice.name));
  if (!choice.name.empty()) {
    fail("{} must be a corner such as top-left, or center, best, any, ROW,COL or a vertex; not {}",
         option("origin"), quote(bare_name(choice.name)));
  }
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
  const OriginChoice origin = record.settings.origin.value_or(OriginChoice{});
  return {record.settings.target, origin_on(record.board, origin), record.settings.max_moves,
          record.settings.only_target};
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
  const VertexNumbers vertices = vertex_numbers(record.board.vertex_names());
  std::vector<Move> moves;
  for (const GivenMove& click : given) {
    const std::string subject = fmt::format("move {}", moves.size() + 1);
    const Place* const place = click.place ? &*click.place : std::get_if<Place>(&origin);
    if (place == nullptr) {
      fail("{} is a bare color, {}, which needs a fixed {}; or write ROW,COL=COLOR", subject,
           quote(click.color.name), option("origin"));
    }
    Move& move = moves.emplace_back(Move{*place, click.color});
    if (click.place)
      move.place = vertices.empty() ? place_of(click, *place, record.board, subject)
                                    : named_vertex(vertices, click, subject);
  }
  return moves;
}

FloodInput position_after_moves(const Record& record) {
  FloodOptions options = flood_options(record);
  const std::vector<Move> moves = moves_of(record);
  if (moves.empty()) return {record.board, options};
  Board board = replay(record.board, moves, options).board;
  if (std::holds_alternative<BestOrigin>(options.origin)) options.origin = moves.front().place;
  return {std::move(board), options};
}

Record after_moves(Record record) {
  using Kind = OriginChoice::Kind;
  FloodInput position = position_after_moves(record);
  if (const auto* place = std::get_if<Place>(&position.options.origin)) {
    const std::vector<std::string>& names = record.board.vertex_names();
    record.settings.origin = {record.board.tiling() == Tiling::graph ? Kind::vertex : Kind::cell, *place,
                              names.empty() ? "" : names[place->col]};
  }
  record.settings.moves.reset();
  record.board = std::move(position.board);
  return record;
}

}  // namespace minpaint::formats
