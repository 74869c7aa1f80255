// Which of the things in brackets are boards. Where the text marks its examples, only those are: a solution's
// own tables are not. A flat list, or a grid that would have to be run, counts only in a few words of text.
#include "formats/code/splitter.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/code/margins.hpp"
#include "formats/code/scanner.hpp"
#include "formats/rows/cells.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostSnippetWords = 20;

struct PastedText {
  std::string text;
  Scan found;
};

bool has_examples(const Scan& found) {
  return std::ranges::count(found.levels, Level::Standing::example, &Level::standing) > 0;
}

// A page may give one example twice, and a prompt echoes a grid.
void merge_repeats(std::vector<Level>& levels) {
  std::map<Value, std::size_t> ids;
  std::map<std::string, std::size_t> id_of_text;
  std::map<std::map<Meaning, std::size_t>, std::size_t> known;
  std::vector<Level> distinct;
  for (Level& level : levels) {
    std::map<Meaning, std::size_t> question;
    for (const auto& [meaning, key, value] : level.keys.entries()) {
      if (!ids.contains(value))
        ids[value] = id_of_text.try_emplace(value.json(), id_of_text.size()).first->second;
      if (meaning != Meaning::answer) question[meaning] = ids[value];
    }
    const auto [place, is_new] = known.try_emplace(question, distinct.size());
    if (is_new || level.fault) {
      distinct.push_back(std::move(level));
    } else if (const Keys::Entry* const answer = level.keys.find(Meaning::answer)) {
      distinct[place->second].keys.set(*answer);
    }
  }
  levels = std::move(distinct);
}

// Of lists that do not look like boards, a short text may have one, or several in rows.
void check_scraps(const std::vector<Level>& levels, std::string_view text) {
  for (const Level& level : levels) {
    if (level.fault) throw Refusal(*level.fault);
  }
  const auto is_grid = [](const Level& level) { return has_rows(level.keys.at(Meaning::grid)); };
  if (std::ranges::all_of(levels, is_grid)) return;
  if (levels.size() > 1)
    throw Refusal(
        coded("ambiguous", "a second list: put brackets around all the rows of a board", levels[1].line));
  // Typed rows under a line such as "[A]".
  const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
  if (!levels[0].keys[Meaning::k] && !is_comment(last_line) &&
      last_line.find_first_of("]});:=") == std::string_view::npos)
    throw Refusal(coded("ambiguous",
                        fmt::format("this could be a board or a title: give {}, or remove the lines after it",
                                    option("format", "rows")),
                        levels[0].line));
}

std::string_view game_of_page(std::string_view text) {
  const std::size_t series = text.find("Bucket Fill ");
  if (series != std::string_view::npos && text.substr(series).starts_with("Bucket Fill 2"))
    return "bucket-fill-2";
  const bool is_letter_y = contains(text, "etter Y") || contains(text, "字母 Y") || contains(text, "字母Y") ||
                           contains(text, "ToWriteY");
  return is_letter_y ? "letter-y" : "";
}

std::deque<Entry> boards_in(std::string_view text, std::size_t line, const ReadOptions& options) {
  auto pasted = std::make_shared<PastedText>(PastedText{without_margins(text)});
  scan(pasted->text, line, pasted->found);
  // An editor's plugin puts the whole problem in a comment above the code.
  if (!has_examples(pasted->found) && (contains(text, "Input") || contains(text, "输入"))) {
    const auto within = std::make_shared<PastedText>(PastedText{without_comment_marks(pasted->text)});
    scan(within->text, line, within->found);
    if (has_examples(within->found)) pasted = within;
  }
  std::vector<Level>& levels = pasted->found.levels;
  const std::size_t words = pasted->found.words;
  if (has_examples(pasted->found) || contains(text, ">>> ") || contains(text, "In [")) merge_repeats(levels);
  keep_boards(levels);
  const bool are_scraps = !levels.empty() && levels.front().standing == Level::Standing::scrap;
  if (levels.empty() || (are_scraps && words > kMostSnippetWords)) {
    throw Refusal(coded(
        "no-board",
        words == 0 ? "no grid was found: the brackets are empty, or hold no cells"
                   : "no grid was found: this is prose or code without one. Give the board's rows alone",
        line));
  }
  if (are_scraps) check_scraps(levels, pasted->text);
  if (const std::string_view game = game_of_page(text); !game.empty()) {
    for (Level& level : levels) level.game = game;
  }
  return entries_of(std::move(levels), pasted, text.size(), options);
}

// Whether the next line is one whole grid with another under it. Such a batch is streamed.
bool has_grid_a_line(Input& input) {
  const std::size_t end = input.find_line_end();
  if (end == std::string_view::npos) return false;
  while (input.ahead().size() < end + 3 && input.extend()) {
  }
  const std::string_view line = input.ahead().substr(0, end);
  return line.starts_with("[[") && line.find("]]") == line.size() - 2 &&
         input.ahead().substr(end + 1).starts_with("[[");
}

}  // namespace

Splitter code_splitter(Input& input, const ReadOptions& options) {
  return [&input, options, waiting = std::deque<Entry>()]() mutable -> std::optional<Entry> {
    const std::size_t line = input.line();
    if (has_grid_a_line(input)) {
      const std::string text(input.take_line().value_or(""));
      return Entry{[text, line, options] { return boards_in(text, line, options).front().parse(); },
                   text.size(), line};
    }
    if (const std::string_view text = input.take_all(); !trim(text).empty())
      waiting = boards_in(text, line, options);
    return take_first(waiting);
  };
}

}  // namespace minpaint::formats
