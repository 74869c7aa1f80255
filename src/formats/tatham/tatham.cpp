// The game IDs and save files of Flood, from Simon Tatham's Portable Puzzle Collection.
#include <algorithm>
#include <map>

#include "formats/board_builder.hpp"
#include "formats/rows/cells.hpp"
#include "formats/splitters.hpp"
#include "formats/typed_values.hpp"
#include "minpaint/replay.hpp"
#include "text/numbers.hpp"

namespace minpaint::formats {
namespace {

constexpr std::string_view kSaveMark = "SAVEFILE:";
constexpr std::size_t kLongestLook = 1 << 20;
constexpr std::size_t kShortestSeed = 10;  // The game's own have 15 digits.

struct GameColor {
  std::string_view name;
  Rgb look;
};

constexpr std::array<GameColor, 10> kColors = {{
    {"red", {255, 0, 0}},
    {"yellow", {255, 255, 0}},
    {"green", {0, 255, 0}},
    {"blue", {51, 77, 255}},
    {"orange", {255, 128, 0}},
    {"purple", {128, 0, 179}},
    {"brown", {128, 77, 77}},
    {"light blue", {102, 204, 255}},
    {"light green", {179, 255, 179}},
    {"pink", {255, 153, 255}},
}};

Clues game_colors() {
  Clues clues;
  for (std::size_t i = 0; i < kColors.size(); ++i) {
    const std::string& name = clues.color_names[std::to_string(i)] = kColors[i].name;
    clues.screen_colors[std::to_string(i)] = clues.screen_colors[name] = kColors[i].look;
  }
  return clues;
}

// A link to the game in a browser ends in "#" and the ID, in which ":" and "," may be escaped.
std::string without_link(std::string_view line) {
  constexpr std::string_view kPage = "flood.html#";
  line = trim(line, " \t\"'");
  const std::size_t page = line.substr(0, 256).find(kPage);
  if (page == std::string_view::npos) return std::string(line);
  std::string id(line.substr(page + kPage.size()));
  for (const auto& [escape, sign] : {std::pair("%3A", ":"), std::pair("%2C", ",")}) {
    if (const std::size_t at = id.find(escape); at != std::string::npos) id.replace(at, 3, sign);
  }
  return id;
}

// Parameters such as "7x4c4m0" give the width first.
Size size_of(std::string_view parameters) {
  const Size swapped = parse_size(parameters.substr(0, parameters.find_first_of("cm")), "the game's size");
  return {swapped.cols, swapped.rows};
}

Record game_of(Size size, std::string_view description) {
  const std::string_view cells = description.substr(0, description.find(','));
  if (cells.size() != static_cast<std::size_t>(size.rows) * size.cols) {
    fail("a game {} wide and {} high has {} cells, but {} are given", size.cols, size.rows,
         size.rows * size.cols, cells.size());
  }
  BoardBuilder builder(cells.size());
  for (const char c : cells) {
    if (!is_digit(c) && (c < 'A' || c > 'Z'))
      fail("{} is not a color in a game ID", quote(std::string(1, c)));
    builder.add(std::to_string(is_digit(c) ? c - '0' : c - 'A' + 10), true);
  }
  Record record = {std::move(builder).take(size.rows, Tiling::square),
                   {.origin = {{OriginChoice::Kind::cell}}}};
  record.clues = game_colors();
  if (cells.size() < description.size())
    record.move_limit = {parse_count(description.substr(cells.size() + 1), "the limit on moves")};
  return record;
}

Record game_of_id(std::string_view id) {
  const std::size_t mark = id.find_first_of(":#%");
  if (mark == std::string_view::npos) fail("{} is not a game ID, which is WxH:cells,limit", quote(id));
  if (id[mark] != ':')
    fail("{} is a random seed, which holds no cells: copy the game ID from Game, Specific", quote(id));
  return game_of(size_of(id.substr(0, mark)), id.substr(mark + 1));
}

struct Field {
  std::string_view key;
  std::string_view value;
};

// Takes a "KEY:length:value" record.
Field take_field(std::string_view& text) {
  const std::size_t first = text.find(':');
  const std::size_t second = first == std::string_view::npos ? first : text.find(':', first + 1);
  if (second == std::string_view::npos) fail("the save file is cut short");
  const std::string_view key = trim(text.substr(0, first));
  const std::size_t length =
      parse_count(text.substr(first + 1, second - first - 1), "the length of a record");
  text.remove_prefix(second + 1);
  if (length > text.size()) fail("the save file is cut short in {}", quote(key));
  const std::string_view value = text.substr(0, length);
  text.remove_prefix(length);
  if (!text.empty() && !is_space(text.front())) fail("{} is longer than its length says", quote(key));
  return {key, value};
}

// The history past STATEPOS was undone.
std::vector<Move> moves_played(const std::vector<Field>& history, std::string_view position) {
  const std::size_t done = parse_count(position, "STATEPOS", 1) - 1;
  if (done > history.size()) fail("the save file is cut short: STATEPOS is past its last move");
  std::vector<Move> moves;
  for (const auto& [key, value] : std::span(history).first(done)) {
    if (key == "RESTART") moves.clear();
    if (key != "MOVE" || value.starts_with('S')) continue;
    if (!value.starts_with('M')) fail("{} is not a move of Flood", quote(value));
    moves.push_back({{0, 0}, parse_integer(value.substr(1), "the color of a move", 0, 35)});
  }
  return moves;
}

Record saved_game(std::string_view text, std::size_t line) {
  std::map<std::string_view, std::string_view> fields;
  std::vector<Field> history;
  for (const char* counted = text.data(); text.find_first_not_of(kSpaces) != std::string_view::npos;) {
    const char* const start = text.data() + text.find_first_not_of(kSpaces);
    line += std::count(std::exchange(counted, start), start, '\n');
    const Field found = at_line(line, [&] { return take_field(text); });
    if (found.key == "MOVE" || found.key == "SOLVE" || found.key == "RESTART") {
      history.push_back(found);
    } else if (!fields.emplace(found.key, found.value).second) {
      fail_at(line, "{} is given twice", quote(found.key));
    }
  }
  const auto field = [&](std::string_view key) {
    if (!fields.contains(key)) fail("the save file has no {}", key);
    return fields[key];
  };
  if (field("GAME") != "Flood") fail("the save file is of {}, and not of Flood", quote(field("GAME")));
  Record record = game_of(size_of(field("CPARAMS")), field("DESC"));
  const std::vector<Move> moves = moves_played(history, field("STATEPOS"));
  record.board = replay(record.board, moves).board;
  if (record.move_limit) record.move_limit->played = static_cast<int>(moves.size());
  return record;
}

}  // namespace

bool is_tatham(std::string_view first_line) {
  const std::string line = without_link(first_line.substr(0, kLongestLook));
  if (line.starts_with(kSaveMark)) return true;
  const std::size_t mark = line.find_first_not_of("0123456789xcm");
  if (mark == std::string::npos || mark + 1 == line.size() || !is_digit(line.front())) return false;
  const std::size_t letter = line.find_first_of("xcm");
  const bool has_parameters = letter < mark && is_digit(line[letter + 1]);
  const std::string_view rest = std::string_view(line).substr(mark + 1);
  if (line[mark] == '#' || line.substr(mark, 3) == "%23")
    return has_parameters || (rest.size() >= kShortestSeed && std::ranges::all_of(rest, is_digit));
  if (line[mark] != ':' || !is_digit(rest.front())) return false;
  if (has_parameters) return true;
  // One number is a square's side, or else the label of a row.
  const std::vector<std::string_view> parts = split(rest, ",");
  if (mark > 3 || letter < mark || line.front() == '0' || parts.size() > 2 ||
      !std::ranges::all_of(parts.back(), is_digit))
    return false;
  const std::size_t side = std::stoul(line.substr(0, mark));
  return side > 1 &&
         (parts.front().size() == side * side || (parts.size() == 2 && parts.front().size() > side));
}

PieceSplitter tatham_splitter(Input& input) {
  return [&input]() -> std::vector<Entry> {
    std::optional<std::string_view> line = input.take_line();
    while (line && (trim(*line).empty() || is_comment(*line))) line = input.take_line();
    if (!line) return {};
    const std::size_t number = input.line() - 1;
    std::string text = without_link(*line);
    if (!text.starts_with(kSaveMark))
      return one_entry([text] { return game_of_id(text); }, text.size(), number);
    text.append("\n").append(input.take_all());
    return one_entry([text, number] { return saved_game(text, number); }, text.size(), number);
  };
}

}  // namespace minpaint::formats
