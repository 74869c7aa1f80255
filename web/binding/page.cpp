#include "page.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "c/requests.hpp"
#include "commands/screenshots.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "formats/rows/writer.hpp"
#include "render/picture/paints.hpp"
#include "render/player_names.hpp"
#include "screenshot/colors/color_names.hpp"
#include "stencil/zoning.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::web {
namespace {

using c::Call;
using commands::Game;
using formats::Record;

constexpr std::size_t kMostCells = 1'000'000;
constexpr std::size_t kMostDrawnCells = 10'000;

Record record_in(const Call& call) {
  return formats::record_of(call.at("board"), 0);
}

std::string note_json(const Diagnostic& note) {
  return c::diagnostic_json(note, commands::kUsualNoteCode, c::spell_as_key);
}

std::string point_json(Point point) {
  return json_pair(json_decimal(point.x, 3), json_decimal(point.y, 3));
}

// The page shows the position that a record's moves lead to, with its origin as a place.
Record as_shown(Record record, std::vector<Diagnostic>& notes) {
  if (record.board.cells().size() > kMostCells)
    fail("the board has {} cells, and the page takes a million: use the command line",
         record.board.cells().size());
  const formats::Settings& settings = record.settings;
  if (settings.moves && !settings.moves->empty())
    notes.push_back(
        coded("played", "this is the position after its " + counted(settings.moves->size(), "move")));
  // The page keeps the game beside the record, and asks for a rule that it lacks.
  record.settings.game.reset();
  if (record.clues.lacks_rule) record.identity.meta.clear();
  record.settings.max_moves.reset();
  record = formats::after_moves(std::move(record));
  record.board = render::with_player_names(record.clues, record.board);
  return record;
}

// From the position after the record's moves.
std::optional<int> moves_allowed(const Record& record) {
  const auto& limit = record.move_limit;
  if (!limit) return record.settings.max_moves;
  return limit->limit - limit->played - static_cast<int>(formats::moves_of(record).size());
}

// Where the board and the middles of its cells lie, in the picture's pixels.
std::string photo_json(const Board& board, const formats::Photo& photo) {
  const Lattice& found = photo.lattice;
  const Point first = found.top_left();
  const Point last = first + found.size();
  Polygon corners = {first, {last.x, first.y}, last, {first.x, last.y}};
  std::ranges::transform(corners, corners.begin(), photo.to_picture);
  const auto [x, y, width, height] = box_around(corners);
  JsonObject box;
  box.integer("x", x).integer("y", y).integer("width", width).integer("height", height);
  const auto center_json = [&](std::size_t cell) {
    return point_json(photo.to_picture(found.center(board.place_of(cell))));
  };
  return JsonObject()
      .raw("box", box.close())
      .raw("centers", json_list_to(std::min(board.cells().size(), kMostDrawnCells), center_json))
      .boolean("isTransposed", found.is_transposed)
      .close();
}

std::string opened_json(commands::Reply reply) {
  constexpr std::array kEvidence = {"none", "likely", "sure"};
  if (reply.failure) throw Refusal(*reply.failure);
  const auto [game, evidence] = commands::guess_game(reply.result->record());
  const Record record = as_shown(reply.result->record(), reply.notes);
  JsonObject object;
  object.raw("record", formats::record_json(record)).raw("notes", json_list(reply.notes, note_json));
  object.string("game", game.name).string("evidence", kEvidence.at(static_cast<std::size_t>(evidence)));
  if (const auto limit = moves_allowed(reply.result->record())) object.integer("limit", *limit);
  object.raw("screenColors", formats::screen_colors_json(record));
  if (!record.clues.stated_answer.empty()) object.raw("statedAnswer", record.clues.stated_answer);
  if (record.clues.photo) object.raw("reading", photo_json(record.board, *record.clues.photo));
  const auto place_json = [&](Place place) { return formats::place_json(record, place); };
  return object.raw("doubtful", json_list(record.clues.doubtful(), place_json)).close();
}

std::string game_json(const Game& game) {
  JsonObject object;
  object.string("name", game.name).string("title", game.title).string("command", game.command);
  object.string("tiling", formats::name_of(game.tiling)).boolean("fromCorner", game.is_from_corner);
  object.boolean("hasTarget", game.target != Game::Target::any)
      .boolean("onlyTarget", game.target == Game::Target::every_click);
  return object.integer("rows", game.size.rows)
      .integer("cols", game.size.cols)
      .integer("colors", game.colors)
      .close();
}

// One bad board leaves the others of its input open.
std::string open_boards(const Call& call) {
  const commands::Request request = call.request();
  const formats::Splitter next = call.boards(request);
  const int first = call.count("first");
  const int last = call.count("last");
  std::vector<std::string> boards;
  int count = 0;
  for (; const std::optional<formats::Entry> entry = next(); ++count) {
    if (count < first || count > last) continue;
    try {
      boards.push_back(opened_json(commands::pose(request, entry->parse, 0)));
    } catch (const InputError& error) {
      const std::string refusal =
          c::diagnostic_json(diagnostic_of(error), commands::kUsualErrorCode, c::spell_as_key);
      boards.push_back(JsonObject().raw("refusal", refusal).close());
    }
  }
  return JsonObject().integer("count", count).raw("boards", json_list(boards, std::identity())).close();
}

std::string list_tables(const Call& /*call*/) {
  JsonObject object;
  object.raw("games", json_list(commands::kGames, game_json));
  object.raw("styles", json_list(formats::names_of<Style>(), json_string));
  object.integer("mostSolutions", kMostSolutions);
  return object.raw("formats", json_list(formats::names_of<formats::Format>(), json_string)).close();
}

std::string text_of(const Call& call) {
  return json_string(formats::record_text(record_in(call)));
}

std::string geometry_of(const Call& call) {
  const int rows = call.count("rows");
  const Lattice lattice = Lattice::regular(formats::parse_name<Tiling>(call.at("tiling").text(), "tiling"),
                                           {rows, call.count("cols")});
  const auto cell_json = [&](std::size_t cell) {
    const Place place = {static_cast<int>(cell) / lattice.cols(), static_cast<int>(cell) % lattice.cols()};
    return json_list(lattice.outline(place), point_json);
  };
  JsonObject object;
  object.raw("size", point_json(lattice.size())).decimal("inradius", lattice.inradius(), 3);
  return object.raw("cells", json_list_to(rows * lattice.cols(), cell_json)).close();
}

std::string zones_of(const Call& call) {
  const Record record = record_in(call);
  const StencilOptions options = formats::stencil_options(record);
  const stencils::Zoning zoning(record.board, options);
  return json_list_to(record.board.cells().size(), [&](std::size_t cell) {
    return std::to_string(zoning.zone_at(record.board.place_of(cell)));
  });
}

std::string paints_of(const Call& call) {
  const std::vector<Color> palette = formats::colors_of(call.at("names"), "names");
  const auto paints = render::paints_for(palette, commands::screen_colors_in(call.at("screenColors")));
  return json_list(palette, [&](const Color& color) {
    const render::Paint& paint = paints.at(color.name);
    return JsonObject()
        .string("fill", to_hex(paint.fill))
        .string("ink", to_hex(paint.ink))
        .string("symbol", paint.symbol)
        .close();
  });
}

std::string names_of_fills(const Call& call) {
  std::vector<Rgb> fills;
  for (const formats::Value fill : call.at("fills"))
    fills.push_back(render::fill_named(fill.text()).value_or(Rgb()));
  return json_list(screenshot::name_colors(fills), json_string);
}

constexpr std::array<std::pair<std::string_view, std::string (*)(const Call&)>, 7> kCalls = {{
    {"open", open_boards},
    {"tables", list_tables},
    {"text", text_of},
    {"geometry", geometry_of},
    {"zones", zones_of},
    {"paints", paints_of},
    {"colorNames", names_of_fills},
}};

}  // namespace

std::string answer_page(const Call& call) {
  for (const auto& [name, answer] : kCalls) {
    if (name == call.at("call").text()) return answer(call);
  }
  fail("there is no call {}", quote(call.at("call").text()));
}

}  // namespace minpaint::web
