#include <algorithm>

#include "commands.hpp"
#include "formats/json/writer.hpp"
#include "formats/reader.hpp"
#include "formats/task.hpp"
#include "formats/typed_values.hpp"
#include "polygon_json.hpp"
#include "screenshot/read.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::web {
namespace {

constexpr std::size_t kMostCells = 1'000'000;
constexpr std::size_t kMostExactDigits = 15;

void require_page_size(const Board& board) {
  if (board.cells().size() <= kMostCells) return;
  fail("the board has {} cells, and the page takes a million: use the command line", board.cells().size());
}

// JavaScript would round a longer number, and so might take two colors for one.
Color kept_exact(const Color& color) {
  return {color.name, color.is_number && color.name.size() <= kMostExactDigits};
}

// The page shows the position that a record's moves lead to, with its origin as a place.
formats::Record as_shown(formats::Record record) {
  require_page_size(record.board);
  formats::override_settings(record, {}, true);
  formats::Settings& settings = record.settings;
  if (settings.moves && !settings.moves->empty())
    record.notes.push_back("this is the position after its " + counted(settings.moves->size(), "move"));
  if (settings.max_moves) record.notes.emplace_back("the page ignores \"max_moves\", and finds the fewest");
  if (const auto& move_limit = record.move_limit) {
    record.notes.push_back(fmt::format("the game allows {}, with {} played",
                                       counted(move_limit->limit, "move"), move_limit->played));
  }
  record = formats::after_moves(std::move(record));
  settings.max_moves.reset();
  if (settings.target) settings.target = kept_exact(*settings.target);
  std::vector<Color> palette = record.board.palette();
  std::ranges::transform(palette, palette.begin(), kept_exact);
  record.board = record.board.repainted(std::move(palette), record.board.cells());
  return record;
}

// The board, or else why it cannot be read: one bad board leaves the others of its input open.
std::string entry_members(const formats::Entry& entry) {
  try {
    const formats::Record record = as_shown(entry.parse());
    return fmt::format(R"("record":{},"notes":{})", formats::record_json(record),
                       json_list(record.notes, json_string));
  } catch (const InputError& error) {
    return R"("refusal":)" + json_string(error.what());
  }
}

screenshot::Hints hints_of(const Request& request) {
  screenshot::Hints hints{.tiling = request.parsed("tiling", formats::parse_name<Tiling>),
                          .colors = request.count("colors")};
  if (const auto size = request.parsed("size", formats::parse_size)) hints.size = {size->rows, size->cols};
  if (const auto crop = request.find("crop")) {
    const Request box(crop->json(), {});
    const auto part = [&](std::string_view key) { return box.count(key).value_or(0); };
    hints.crop = {part("x"), part("y"), part("width"), part("height")};
  }
  return hints;
}

std::string doubts_json(const screenshot::Reading& reading) {
  return json_list(reading.doubts, [&](const screenshot::Doubt& doubt) {
    const auto cell_json = [&](Place place) {
      return fmt::format(R"({{"index":{},"outline":{}}})", reading.board.index_of(place),
                         polygon_json(reading.lattice.outline(place)));
    };
    return fmt::format(R"({{"reason":{},"cells":{}}})", json_string(doubt.reason),
                       json_list(doubt.cells, cell_json));
  });
}

}  // namespace

std::string read_text(const Request& request) {
  const formats::ReadOptions options{
      .format = request.parsed("format", formats::parse_name<formats::Format>).value_or(formats::Format{}),
      .size = request.parsed("size", formats::parse_size),
      .match_case = request.flag("match_case")};
  const int wanted = request.count("index").value_or(0);
  formats::Reader reader(formats::source_of(request.bytes()), options);
  std::string members;
  int count = 0;
  while (const std::optional<formats::Entry> entry = reader.next()) {
    if (count++ == wanted) members = entry_members(*entry);
  }
  if (members.empty()) fail("the input has only {}", counted(count, "board"));
  return fmt::format(R"({{"count":{},{}}})", count, members);
}

std::string read_pixels(const Request& request) {
  const Image image{request.count("width").value_or(0),
                    request.count("height").value_or(0),
                    {request.bytes().begin(), request.bytes().end()}};
  const screenshot::Reading reading = screenshot::read_board(image, hints_of(request));
  require_page_size(reading.board);
  std::size_t color = 0;
  const std::string looks = json_list(reading.screen_colors, [&](Rgb look) {
    return fmt::format(R"([{},"{}"])", json_string(reading.board.palette()[color++].name), to_hex(look));
  });
  const Lattice& found = reading.lattice;
  return fmt::format(
      R"({{"record":{},"looks":{},"doubts":{},"box":{{"x":{:.1f},"y":{:.1f},"width":{:.1f},"height":{:.1f}}}}})",
      formats::record_json({reading.board}), screen_colors, doubts_json(reading), found.x.start,
      found.y.start, found.x.length(), found.y.length());
}

}  // namespace minpaint::web
