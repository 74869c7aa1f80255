#include "commands/screenshots.hpp"

#include <algorithm>
#include <array>

#include "commands/picture_rule.hpp"
#include "formats/foreign.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "render/picture/paints.hpp"
#include "screenshot/read.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

constexpr std::size_t kMostBytes = std::size_t{256} << 20;
constexpr std::size_t kMostNamedCells = 12;

constexpr std::array<std::string_view, 3> kSignatures = {"\x89PNG", "\xFF\xD8\xFF", "RIFF????WEBP"};

// False at the end.
bool read_more(const formats::Source& source, std::string& bytes, std::size_t most) {
  const std::size_t before = bytes.size();
  bytes.resize(before + most);
  bytes.resize(before + source.read(std::span(bytes).subspan(before)));
  return bytes.size() > before;
}

// It reads no further than it must, since a program may send one short board and then await the answer.
bool starts_as_picture(const formats::Source& source, std::string& head, bool& ended) {
  for (const std::string_view signature : kSignatures) {
    while (!ended && head.size() < signature.size() && formats::agrees_with(head, signature))
      ended = !read_more(source, head, 4096);
    if (head.size() >= signature.size() && formats::agrees_with(head, signature)) return true;
  }
  return false;
}

Diagnostic doubt_note(const Doubt& doubt) {
  std::string places;
  for (std::size_t i = 0; i < std::min(doubt.cells.size(), kMostNamedCells); ++i)
    places += fmt::format(" {},{}", doubt.cells[i].row, doubt.cells[i].col);
  return coded("in-doubt", fmt::format("{} in doubt, at{}{}: {}", counted(doubt.cells.size(), "cell"), places,
                                       doubt.cells.size() > kMostNamedCells ? " ..." : "", doubt.reason));
}

screenshot::Hints hints_of(const Request& request) {
  screenshot::Hints hints;
  hints.size = request.get<Size>("size");
  hints.tiling = request.tiling();
  hints.crop = request.get<Box>("crop");
  hints.colors = request.integer("colors");
  hints.has_locked_tiles = request.game() == game_named("overflowing-palette");
  hints.names_holes = request.has("holes");
  return hints;
}

}  // namespace

std::optional<std::string> take_picture(formats::Source& source) {
  std::string bytes;
  bool ended = false;
  if (starts_as_picture(source, bytes, ended)) {
    while (bytes.size() <= kMostBytes && source.size <= kMostBytes) {
      if (!read_more(source, bytes, 1 << 16)) return bytes;
    }
    fail("the picture's file is past the limit of {} MiB", kMostBytes >> 20);
  }
  source.read = [head = std::move(bytes), ended,
                 rest = std::move(source.read)](std::span<char> into) mutable {
    if (head.empty()) return ended ? 0 : rest(into);
    const std::size_t count = head.copy(into.data(), into.size());
    head.erase(0, count);
    return count;
  };
  return std::nullopt;
}

formats::Record record_in(Image image, const Request& request) {
  screenshot::Reading reading = screenshot::read_board(image, hints_of(request));
  formats::Clues clues;
  for (std::size_t i = 0; i < reading.screen_colors.size(); ++i)
    clues.screen_colors[reading.board.palette()[i].name] = reading.screen_colors[i];
  clues.doubts = std::move(reading.doubts);
  clues.photo = {std::make_shared<Image>(std::move(image)), reading.lattice, reading.frame_color,
                 reading.marked_cell, reading.to_picture};
  formats::Record record = {.board = reading.board, .clues = std::move(clues)};
  take_rule_from(reading, record);
  return record;
}

Mask mask_in(const Image& image) {
  const screenshot::Reading reading = screenshot::read_board(image);
  if (!reading.doubts.empty())
    fail("some cells of the picture are in doubt: see them by reading it as a board");
  return Mask::from_board(reading.board);
}

void describe_screenshot(formats::Record& record, std::vector<Diagnostic>& notes) {
  for (const Doubt& doubt : record.clues.doubts) notes.push_back(doubt_note(doubt));
  if (!record.clues.photo) return;
  if (record.clues.is_transposed())
    notes.push_back(
        coded("transposed", "each row of the board is a column of the picture, from the top down"));
  const auto place_json = [&](Place place) { return formats::place_json(record, place); };
  JsonObject meta;
  meta.raw("colors", formats::screen_colors_json(record))
      .raw("doubtful", json_list(record.clues.doubtful(), place_json));
  if (record.clues.lacks_rule && !record.settings.origin) meta.string("rule", "unknown");
  record.identity.meta = meta.close();
}

// `meta` may hold anything, so what is not as `describe_screenshot` writes it is left alone.
void recover_screenshot(formats::Record& record) try {
  formats::Clues& clues = record.clues;
  if (clues.photo || !contains(record.identity.meta, R"("colors":{)")) return;
  const formats::Tree meta = formats::parse_json(record.identity.meta);
  const std::optional<formats::Value> colors = formats::find_member(meta.root(), "colors");
  if (!colors || !colors->is(formats::Kind::object)) return;
  clues.screen_colors.merge(screen_colors_in(*colors));
  clues.lacks_rule = formats::text_at(meta.root(), "rule") == "unknown";
  const std::optional<formats::Value> doubtful = formats::find_member(meta.root(), "doubtful");
  if (!doubtful || !clues.doubts.empty()) return;
  Doubt doubt = {R"(check them against the picture, and then take them out of "doubtful")"};
  for (const formats::Value cell : *doubtful) doubt.cells.push_back(formats::pair_of(cell, "a cell"));
  std::erase_if(doubt.cells, [&](Place place) { return !record.board.contains(place); });
  if (!doubt.cells.empty()) clues.doubts.push_back(std::move(doubt));
} catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
}

ScreenColors screen_colors_in(formats::Value object) {
  ScreenColors colors;
  formats::for_each_member(object, [&](std::string_view name, formats::Value look) {
    if (const std::optional<Rgb> fill = render::fill_named(look.text())) colors[std::string(name)] = *fill;
  });
  return colors;
}

}  // namespace minpaint::commands
