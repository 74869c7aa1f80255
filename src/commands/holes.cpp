#include "commands/holes.hpp"

#include <algorithm>

#include "commands/typed_colors.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

Board without(const Board& board, const std::vector<bool>& is_hole) {
  std::vector<Color> palette;
  std::vector<ColorId> new_ids;
  for (std::size_t id = 0; id < is_hole.size(); ++id) {
    new_ids.push_back(is_hole[id] ? kHole : palette.size());
    if (!is_hole[id]) palette.push_back(board.palette()[id]);
  }
  Cells cells;
  cells.reserve(board.cells().size());
  for (std::size_t i = 0; i < board.cells().size(); ++i)
    cells.push_back(board.cells()[i] == kHole ? kHole : new_ids[board.cells()[i]]);
  return board.repainted(std::move(palette), std::move(cells));
}

// Level files often mark locked cells with -1.
void note_lone_negative(const Board& board, std::vector<Diagnostic>& notes) {
  const auto is_negative = [](const Color& color) { return color.is_number && color.name.starts_with('-'); };
  if (board.palette().size() < 2 || std::ranges::count_if(board.palette(), is_negative) != 1) return;
  const std::string& name = std::ranges::find_if(board.palette(), is_negative)->name;
  notes.push_back(coded(
      "maybe-holes",
      fmt::format("{} was read as a color; if it marks locked cells, give {}", name, option("holes", name))));
}

}  // namespace

void apply_holes(formats::Record& record, const Request& request, std::vector<Diagnostic>& notes) {
  const auto* const named = request.find<std::vector<Color>>("holes");
  const std::string_view command = request.command().name;
  if (named == nullptr) {
    if (command == "flood" || command == "replay" || command == "read")
      note_lone_negative(record.board, notes);
    return;
  }
  if (request.has_no_holes() && !record.board.find_color(named->front())) return;
  TypedColors colors(record, request.has("match_case"), notes);
  std::vector<bool> is_hole(record.board.palette().size());
  // Spaces part typed colors, unless they are within one of the board's names, such as "dark gray".
  std::vector<std::string_view> words;
  for (const Color& color : *named) words.emplace_back(color.name);
  const Color whole = colors.match(joined(words, " "));
  for (const Color& color : record.board.find_color(whole) ? std::vector{whole} : *named) {
    if (const auto id = record.board.find_color(colors.match(color))) {
      is_hole[*id] = true;
    } else {
      notes.push_back(
          coded("no-such-color", fmt::format("no cell has {} of {}: the board's colors are {}",
                                             quote(color.name), option("holes"), colors.board_colors())));
    }
  }
  // What the user calls a hole is no longer in doubt.
  for (Doubt& doubt : record.clues.doubts)
    std::erase_if(doubt.cells, [&](Place place) {
      return record.board.at(place) != kHole && is_hole[record.board.at(place)];
    });
  std::erase_if(record.clues.doubts, [](const Doubt& doubt) { return doubt.cells.empty(); });
  record.board = without(record.board, is_hole);
}

}  // namespace minpaint::commands
