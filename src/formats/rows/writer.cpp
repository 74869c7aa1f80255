#include "formats/rows/writer.hpp"

#include <algorithm>

#include "formats/json/writer.hpp"
#include "formats/plausibility.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kWidestPadding = 16;

std::string cell_text(const Color& color) {
  if (color.name != "#" && color.name.find_first_of(" ,;|\"'[]{}()") == std::string::npos) return color.name;
  std::string quoted = "\"";
  for (const char c : color.name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string rows_text(const Board& board) {
  std::vector<std::string> names;
  std::size_t width = 1;
  for (const Color& color : board.palette()) {
    names.push_back(cell_text(color));
    if (is_ascii(names.back())) width = std::clamp(names.back().size(), width, kWidestPadding);
  }
  std::string text;
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    const ColorId id = board.cells()[i];
    const std::string_view name = id == kHole ? std::string_view(".") : names[id];
    text += name;
    text += (i + 1) % board.cols() == 0 ? "\n" : std::string(1 + width - std::min(width, name.size()), ' ');
  }
  return text;
}

// Typed text is read with many allowances, so the sure test is to read it.
bool reads_back(const std::string& text, std::string_view rows) try {
  const std::vector<Record> records = read_records(text);
  return records.size() == 1 && rows_text(records.front().board) == rows;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::string record_text(const Record& record, bool in_batch) {
  const Board& board = record.board;
  const auto is_plain = [](const Color& color) { return printable(color.name) == color.name; };
  if (board.tiling() != Tiling::graph && std::ranges::all_of(board.palette(), is_plain)) {
    const std::string settings = settings_json(record);
    const bool is_marked = settings != "{}" || (in_batch && board.rows() == 1) || may_be_folded(board);
    const std::string mark = is_marked ? "# minpaint " + settings + "\n" : "";
    std::string text = mark + rows_text(board);
    if (reads_back(text, std::string_view(text).substr(mark.size()))) return text;
  }
  return record_json(record) + "\n";
}

}  // namespace minpaint::formats
