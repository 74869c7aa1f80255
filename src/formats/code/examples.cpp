// Which of the things in brackets are boards. Where the text marks its examples, only those are: a solution's
// own tables are not. In a short snippet every grid is one. In a longer text a grid must also look like a
// board.
#include "formats/code/examples.hpp"

#include <algorithm>
#include <map>

#include "board/places.hpp"
#include "formats/code/margins.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/json/writer.hpp"
#include "formats/plausibility.hpp"
#include "formats/rows/separator.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostSnippetWords = 16;
constexpr std::size_t kWordsForEachGrid = 4;

bool is_strings(Value list) {
  return list.is(Kind::list) && list.size() > 0 && list.begin().is(Kind::string);
}

bool is_grid(const Sighting& sighting) {
  if (sighting.literal->fault) return sighting.literal->inner_cells > 0 || !sighting.more_rows.empty();
  return !sighting.is_flat() || !sighting.more_rows.empty() || sighting.settings.target ||
         (is_strings(sighting.value()) && sighting.is_named);
}

// Rows given as strings may have their cells parted within them: "R G B".
std::optional<Tree> parted_rows(Value strings) {
  std::vector<Line> lines;
  for (const Value row : strings) lines.push_back({row.text()});
  const Separator separator = find_separator(lines);
  if (separator.is_none() || !is_usual(separator)) return std::nullopt;
  const std::size_t width = span_of(lines.back().text, separator).count;
  Tree rows;
  rows.open(Kind::list);
  for (const Line& line : lines) {
    if (span_of(line.text, separator).count != width) return std::nullopt;
    rows.open(Kind::list);
    for (CellCursor cursor(line.text, separator); const auto cell = cursor.next();)
      rows.add(Kind::string, cell->empty() ? "." : *cell);
    rows.close();
  }
  rows.close();
  return rows;
}

Record bare_record_of(const Sighting& sighting) {
  if (sighting.fault) throw Refusal(*sighting.fault);
  if (sighting.more_rows.empty()) {
    if (sighting.is_flat() && sighting.literal->has_names)
      fail("the brackets hold names, and not cells; if this is a title, give {}", option("format", "rows"));
    const std::optional<Tree> parted =
        is_strings(sighting.value()) ? parted_rows(sighting.value()) : std::nullopt;
    Record record = record_of(parted ? parted->root() : sighting.value(), sighting.line);
    if (!is_strings(sighting.value()) || sighting.is_example) return record;
    if (const std::optional<Objection> objection =
            objection_to(record.board, !parted && record.board.cols() > 1)) {
      if (objection->is_strong)
        fail("{}. If it is a board, give it as a record's \"grid\"", objection->words);
      record.notes.emplace_back(objection->words, sighting.line);
    }
    return record;
  }
  Tree rows;
  rows.open(Kind::list);
  rows.add(sighting.value());
  for (const auto& row : sighting.more_rows) rows.add(row->tree.root());
  rows.close();
  return record_of(rows.root(), sighting.line);
}

// The steps to a cell's neighbors, which every solution has a table of.
bool is_directions(const Sighting& sighting) {
  if (sighting.fault || !sighting.value().is(Kind::list) || sighting.value().size() % 4 != 0 ||
      sighting.value().size() > 8)
    return false;
  const std::string json = sighting.value().json();
  return sighting.value().size() > 0 && sighting.value().begin().size() == 2 && contains(json, "-1") &&
         json.find_first_not_of("[],-01") == std::string::npos;
}

bool looks_like_board(const Sighting& sighting) {
  const Literal& literal = *sighting.literal;
  if (literal.has_letters && !sighting.is_named) return false;
  if (sighting.fault) return !literal.is_computed && !literal.has_names && literal.inner_cells >= 4;
  try {
    const Board board = bare_record_of(sighting).board;
    if (sighting.is_named || sighting.value().is(Kind::object)) return true;
    return std::min(board.rows(), board.cols()) > 1 && board.palette().size() > 1 &&
           !objection_to(board, is_strings(sighting.value()));
  } catch (const InputError&) {
    return sighting.is_named || (sighting.value().is(Kind::list) && literal.inner_cells >= 4 &&
                                 sighting.value().begin().begin().is(Kind::number));
  }
}

// A page may give one example twice, and a prompt echoes a grid.
void merge_repeats(std::vector<Sighting>& boards) {
  std::map<const Literal*, std::size_t> ids;
  std::map<std::string, std::size_t> id_of_text;
  std::map<std::pair<std::size_t, std::string>, std::size_t> known;
  std::vector<Sighting> distinct;
  for (Sighting& board : boards) {
    if (board.fault || !board.more_rows.empty()) {
      distinct.push_back(std::move(board));
      continue;
    }
    if (!ids.contains(board.literal.get()))
      ids[board.literal.get()] =
          id_of_text.try_emplace(board.value().json(), id_of_text.size()).first->second;
    const std::string settings = settings_json({Board::from_rows({"0"}), board.settings});
    const auto [place, is_new] = known.try_emplace({ids[board.literal.get()], settings}, distinct.size());
    if (is_new) {
      distinct.push_back(std::move(board));
    } else if (!board.stated_answer.empty()) {
      distinct[place->second].stated_answer = board.stated_answer;
    }
  }
  boards = std::move(distinct);
}

// A flat list is a board only where nothing else is.
std::vector<Sighting> lone_list_in(std::vector<Sighting> sightings, std::string_view text) {
  if (sightings.size() > 1 && !sightings[0].fault && !sightings[1].fault)
    fail_at(sightings[1].line, "a second list: put brackets around all the rows of a board");
  for (const Sighting& sighting : sightings) {
    if (sighting.fault) throw Refusal(*sighting.fault);
  }
  // Typed rows under a line such as "[A]".
  const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
  if (!sightings[0].settings.k && !is_comment(last_line) &&
      last_line.find_first_of("]});:=") == std::string_view::npos)
    fail_at(sightings[0].line, "this could be a board or a title: give {}, or remove the lines after it",
            option("format", "rows"));
  return sightings;
}

bool has_examples(const Scan& found) {
  return std::ranges::any_of(found.sightings, &Sighting::is_example);
}

// An editor's plugin puts the whole problem in a comment above the code.
Scan scan_for_examples(std::string_view text, std::size_t first_line) {
  Scan found = scan(text, first_line);
  if (has_examples(found) || (!contains(text, "Input") && !contains(text, "输入"))) return found;
  Scan within = scan(without_comment_marks(text), first_line);
  return has_examples(within) ? std::move(within) : std::move(found);
}

// Says which was left out, unless it is the same as one that was kept.
void note_left_out(std::vector<Sighting>& boards, const Sighting& other) {
  const auto is_same = [&](const Sighting& board) {
    return !board.fault && board.value().json() == other.value().json();
  };
  if (!other.fault && boards.size() < 64 && std::ranges::any_of(boards, is_same)) return;
  boards.front().notes.emplace_back(is_grid(other) ? "this grid was left out: it is not one of the examples"
                                                   : "this list was left out: it is not a grid",
                                    other.line);
}

std::string_view game_of_page(std::string_view text) {
  const std::size_t series = text.find("Bucket Fill ");
  if (series != std::string_view::npos && text.substr(series).starts_with("Bucket Fill 2"))
    return "bucket-fill-2";
  const bool is_letter_y = contains(text, "etter Y") || contains(text, "字母 Y") || contains(text, "字母Y") ||
                           contains(text, "ToWriteY");
  return is_letter_y ? "letter-y" : "";
}

}  // namespace

std::vector<Sighting> boards_in(std::string_view pasted, std::size_t first_line) {
  const Margins margins(pasted);
  const std::string_view text = margins.text();
  const Scan found = scan_for_examples(text, first_line);
  const std::size_t grids = std::ranges::count_if(
      found.sightings, [](const Sighting& each) { return !each.fault && is_grid(each); });
  const bool is_snippet = found.words <= kMostSnippetWords + kWordsForEachGrid * grids;
  const auto is_asked_for = [&](const Sighting& each) {
    return each.is_example || (each.fault && each.settings.target && is_snippet);
  };
  const bool is_marked = std::ranges::any_of(found.sightings, is_asked_for);
  const auto is_board = [&](const Sighting& each) {
    if (is_directions(each) && found.sightings.size() > 1) return false;
    if (!is_snippet) return is_grid(each) && looks_like_board(each);
    return each.fault ? each.starts_line || (is_grid(each) && !each.literal->is_computed) : is_grid(each);
  };

  std::vector<Sighting> boards;
  const Sighting* left_out = nullptr;
  for (const Sighting& each : found.sightings) {
    if (is_marked ? is_asked_for(each) : is_board(each)) {
      boards.push_back(each);
    } else if (left_out == nullptr && (is_marked ? is_board(each) : is_snippet && each.is_flat())) {
      left_out = &each;
    }
  }
  if (boards.empty() && is_snippet && !found.sightings.empty()) return lone_list_in(found.sightings, text);
  if (boards.empty()) {
    fail_at(first_line, "no grid was found: {}",
            found.words == 0 ? "the brackets are empty, or hold no cells"
                             : "this is prose or code without one. Give the board's rows alone");
  }
  if (left_out != nullptr) note_left_out(boards, *left_out);
  if (is_marked || margins.had_prompts()) merge_repeats(boards);
  if (const std::string_view game = game_of_page(text); !game.empty()) {
    for (Sighting& board : boards) board.game = game;
  }
  return boards;
}

Record record_of(const Sighting& sighting) {
  Record record = bare_record_of(sighting);
  const Settings& said = sighting.settings;
  if (said.target) require_color(record.settings.target.emplace(*said.target), "the target");
  if (said.k) record.settings.k = said.k;
  if (said.moves)
    require_color(record.settings.moves.emplace(*said.moves).front().color, "the color to fill with");
  record.notes.insert(record.notes.end(), sighting.notes.begin(), sighting.notes.end());
  record.clues.game = sighting.game;
  record.clues.stated_answer = sighting.stated_answer;
  return record;
}

}  // namespace minpaint::formats
