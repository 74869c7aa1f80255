#include "page.hpp"

#include <algorithm>
#include <array>

#include "c/requests.hpp"
#include "commands/picture.hpp"
#include "commands/screenshots.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "formats/rows/writer.hpp"
#include "render/as_seen.hpp"
#include "render/picture/svg.hpp"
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

Record record_in(const Call& call) {
  return formats::record_of(call.at("board"), 0);
}

std::string note_json(const Diagnostic& note) {
  return c::diagnostic_json(note, commands::kUsualNoteCode, c::spell_as_key);
}

std::string point_json(Point point) {
  return json_pair(json_decimal(point.x, 3), json_decimal(point.y, 3));
}

std::string polygon_json(const Polygon& polygon) {
  return json_list(polygon, point_json);
}

// The page shows the position that a record's moves lead to, with its origin as a place.
Record as_shown(Record record, std::vector<Diagnostic>& notes) {
  if (record.board.cells().size() > kMostCells)
    fail("the board has {} cells, and the page takes a million: use the command line",
         record.board.cells().size());
  const formats::Settings& settings = record.settings;
  if (settings.moves && !settings.moves->empty())
    notes.emplace_back("this is the position after its " + counted(settings.moves->size(), "move"));
  if (!record.clues.color_names.empty())
    notes.emplace_back("in the game, make each move by clicking any square of its color");
  // The page keeps the game beside the record, and asks for a rule that it lacks.
  record.settings.game.reset();
  if (record.clues.lacks_rule) record.identity.meta.clear();
  record.settings.max_moves.reset();
  record = formats::after_moves(std::move(record));
  record.board = render::as_seen(record.clues, record.board);
  return record;
}

// From the position after the record's moves.
std::optional<int> moves_allowed(const Record& record) {
  const auto& limit = record.move_limit;
  if (!limit) return record.settings.max_moves;
  return limit->limit - limit->played - static_cast<int>(formats::moves_of(record).size());
}

// Outlines and the board's box are in the picture's pixels.
std::string photo_json(const Record& record, const formats::Photo& photo) {
  const Lattice& found = photo.lattice;
  const auto in_picture = [&](Polygon corners) {
    std::ranges::transform(corners, corners.begin(), photo.to_picture);
    return corners;
  };
  const auto cell_json = [&](Place place) {
    return JsonObject()
        .integer("index", record.board.index_of(place))
        .raw("outline", polygon_json(in_picture(found.outline(place))))
        .close();
  };
  const auto doubt_json = [&](const Doubt& doubt) {
    return JsonObject()
        .raw("reason", note_json(doubt.reason))
        .raw("cells", json_list(doubt.cells, cell_json))
        .close();
  };
  const Point first = found.top_left();
  const Point last = first + found.size();
  const auto [x, y, width, height] =
      box_around(in_picture({first, {last.x, first.y}, last, {first.x, last.y}}));
  JsonObject box;
  box.integer("x", x).integer("y", y).integer("width", width).integer("height", height);
  return JsonObject()
      .raw("doubts", json_list(record.clues.doubts, doubt_json))
      .raw("box", box.close())
      .boolean("isTransposed", found.is_transposed)
      .close();
}

void add_opened(JsonObject& object, commands::Reply reply) {
  constexpr std::array kEvidence = {"none", "likely", "sure"};
  if (reply.failure) throw Refusal(*reply.failure);
  const auto [game, evidence] = commands::guess_game(reply.result->record());
  const Record record = as_shown(reply.result->record(), reply.notes);
  object.raw("record", formats::record_json(record)).raw("notes", json_list(reply.notes, note_json));
  object.string("game", game.name).string("evidence", kEvidence.at(static_cast<std::size_t>(evidence)));
  if (const auto limit = moves_allowed(reply.result->record())) object.integer("limit", *limit);
  object.raw("screenColors", formats::screen_colors_json(record));
  if (!record.clues.stated_answer.empty()) object.raw("statedAnswer", record.clues.stated_answer);
  if (record.clues.photo) object.raw("reading", photo_json(record, *record.clues.photo));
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

ScreenColors screen_colors_in(const Call& call) {
  return commands::screen_colors_in(call.at("screenColors"));
}

Lattice lattice_in(const Call& call) {
  return Lattice::regular(formats::parse_name<Tiling>(call.at("tiling").text(), "tiling"),
                          {call.count("rows"), call.count("cols")});
}

// One bad board leaves the others of its input open.
std::string open_board(const Call& call) {
  const commands::Request request = call.request();
  const formats::Splitter next = call.boards(request);
  const int wanted = call.count("index");
  JsonObject object;
  int count = 0;
  while (const std::optional<formats::Entry> entry = next()) {
    try {
      if (count++ == wanted) add_opened(object, commands::pose(request, entry->parse, 0));
    } catch (const InputError& error) {
      object.raw("refusal",
                 c::diagnostic_json(diagnostic_of(error), commands::kUsualErrorCode, c::spell_as_key));
    }
  }
  if (wanted >= count) fail("the input has only {}", counted(count, "board"));
  return object.integer("count", count).close();
}

std::string list_tables(const Call& /*call*/) {
  JsonObject tilings;
  for (const TilingDefinition& tiling : kTilings) tilings.string(tiling.name, tiling.cells);
  JsonObject object;
  object.raw("games", json_list(commands::kGames, game_json)).raw("tilings", tilings.close());
  object.raw("styles", json_list(formats::names_of<Style>(), json_string));
  object.raw("symmetries", json_list(formats::names_of<Symmetry>(), json_string));
  object.integer("mostSolutions", kMostSolutions);
  return object.raw("formats", json_list(formats::names_of<formats::Format>(), json_string)).close();
}

std::string picture_of(const Call& call) {
  Record record = record_in(call);
  commands::recover_screenshot(record);
  const commands::Command& command = commands::command_named(call.at("command").text());
  return json_string(render::to_svg(commands::Picture(command, record, call.at("result").json()).sheet()));
}

std::string text_of(const Call& call) {
  return json_string(formats::record_text(record_in(call)));
}

std::string geometry_of(const Call& call) {
  const Lattice lattice = lattice_in(call);
  const int rows = call.count("rows");
  const auto cell_json = [&](std::size_t cell) {
    const Place place = {static_cast<int>(cell) / lattice.cols(), static_cast<int>(cell) % lattice.cols()};
    JsonObject object;
    object.raw("outline", polygon_json(lattice.outline(place)))
        .raw("center", point_json(lattice.center(place)));
    return object.boolean("isCut", definition_of(lattice.tiling).is_cut(place, rows)).close();
  };
  JsonObject object;
  object.raw("size", point_json(lattice.size())).decimal("inradius", lattice.inradius(), 3);
  return object.raw("cells", json_list_to(rows * lattice.cols(), cell_json)).close();
}

std::string cell_at(const Call& call) {
  const Lattice lattice = lattice_in(call);
  const std::optional<Place> place =
      lattice.cell_at(Point{1.0 * call.count("x"), 1.0 * call.count("y")} * 1e-3);
  return place && place->row < call.count("rows") ? std::to_string(place->row * lattice.cols() + place->col)
                                                  : "null";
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
  const auto paints = render::paints_for(palette, screen_colors_in(call));
  return json_list(palette, [&](const Color& color) {
    const render::Paint& paint = paints.at(color.name);
    return JsonObject()
        .string("fill", to_hex(paint.fill))
        .string("ink", to_hex(paint.ink))
        .string("symbol", paint.symbol)
        .close();
  });
}

std::string region_of(const Call& call) {
  const Record record = record_in(call);
  const render::Step step = render::flood_steps(record.board, formats::moves_of(record)).front();
  if (step.strokes.empty() || step.strokes.front().marks.empty()) fail("there is no move to show");
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < step.changing.size(); ++cell) {
    if (step.changing[cell]) cells.push_back(cell);
  }
  JsonObject object;
  object.integer("deepest", record.board.index_of(step.strokes.front().marks.front()));
  return object.raw("cells", json_list(cells, [](std::size_t cell) { return std::to_string(cell); })).close();
}

constexpr std::array<std::pair<std::string_view, std::string (*)(const Call&)>, 9> kCalls = {{
    {"open", open_board},
    {"tables", list_tables},
    {"picture", picture_of},
    {"text", text_of},
    {"geometry", geometry_of},
    {"cellAt", cell_at},
    {"zones", zones_of},
    {"paints", paints_of},
    {"region", region_of},
}};

}  // namespace

std::string answer_page(const Call& call) {
  for (const auto& [name, answer] : kCalls) {
    if (name == call.at("call").text()) return answer(call);
  }
  fail("there is no call {}", quote(call.at("call").text()));
}

}  // namespace minpaint::web
