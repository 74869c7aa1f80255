#include <algorithm>

#include "formats/json/levels.hpp"
#include "formats/json/parser.hpp"
#include "formats/splitters.hpp"
#include "text/digest.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostSnippetWords = 20;

// A page may give one example twice, and a prompt echoes a grid.
void merge_repeats(std::vector<Level>& levels) {
  std::map<Value, std::string> digests;
  std::map<std::string, std::size_t> known;
  std::vector<Level> distinct;
  for (Level& level : levels) {
    std::string question;
    for (const auto& [meaning, entry] : level.keys.entries()) {
      if (!digests.contains(entry.value)) digests[entry.value] = Digest().add(entry.value.json()).hex();
      if (meaning != Meaning::answer) question += static_cast<char>(meaning) + digests[entry.value];
    }
    const auto [place, is_new] = known.try_emplace(question, distinct.size());
    is_new ? distinct.push_back(std::move(level)) : distinct[place->second].keys.inherit(level.keys);
  }
  levels = std::move(distinct);
}

// Of lists that do not look like boards, a short text may have one, or several that have rows.
void check_scraps(const std::vector<Level>& levels) {
  for (const Level& level : levels) {
    if (level.fault) at_line(level.line, [&] { throw Refusal(*level.fault); });
  }
  if (levels.size() > 1 && !std::ranges::all_of(levels, has_rows, &Level::grid))
    throw Refusal(coded("ambiguous", "a second list: put brackets around all the rows", levels[1].line));
}

std::string_view game_of_page(std::string_view text) {
  if (text.substr(std::min(text.find("Bucket Fill "), text.size())).starts_with("Bucket Fill 2"))
    return "bucket-fill-2";
  return contains(text, "etter Y") || contains(text, "字母 Y") || contains(text, "字母Y") ? "letter-y" : "";
}

// "#define TARGET 0" or "the target is B", which no key holds; but not `event.target`.
std::vector<std::string> mentions_of_target(std::string_view text) {
  constexpr std::size_t kMostMentions = 8;
  std::vector<std::string> mentions;
  for (const std::string_view word : {"target", "Target", "TARGET"}) {
    for (std::size_t at = text.find(word); at < text.size() && mentions.size() < kMostMentions;
         at = text.find(word, at + 1)) {
      const std::string_view rest = text.substr(at, 32);
      if (at == 0 || text[at - 1] != '.') mentions.emplace_back(rest.substr(0, rest.find('\n')));
    }
  }
  return mentions;
}

std::vector<Entry> boards_in(std::string_view text, std::size_t line, const ReadOptions& options) {
  using enum Level::Standing;
  std::size_t words = 0;
  const auto tree = std::make_shared<Tree>(parse_code(text, line, &words));
  std::vector<Level> levels = find_levels(tree->root(), "", line);
  keep_boards(levels);
  // "[R]" among words only marks one.
  const auto most_words = [](Value list) {
    return list.size() > 1 || has_rows(list) ? kMostSnippetWords : 0;
  };
  if (levels.empty() || (levels[0].standing == scrap && words > most_words(levels[0].grid())))
    throw Refusal(coded("no-board", "no grid was found in this prose or code: give the rows alone", line));
  if (levels[0].standing == example || contains(text, ">>> ") || contains(text, "In ["))
    merge_repeats(levels);
  if (levels[0].standing == scrap) check_scraps(levels);
  const std::string_view game = game_of_page(text);
  const auto has_target = [](const Level& level) {
    return level.standing == example || level.keys[Meaning::target];
  };
  const auto mentions =
      std::ranges::any_of(levels, has_target) ? std::vector<std::string>() : mentions_of_target(text);
  for (Level& level : levels) {
    level.game = game.empty() ? level.game : game;
    level.remarks = mentions;
  }
  return entries_of(std::move(levels), tree, text.size(), options);
}

// Whether the next line is one whole grid with another under it. Such a batch is streamed.
bool has_grid_a_line(Input& input) {
  const std::size_t end = input.find_line_end();
  if (end == std::string_view::npos) return false;
  const std::string_view text = input.look_ahead(end + 3);
  return text.starts_with("[[") && text.substr(0, end).find("]]") == end - 2 &&
         text.substr(end + 1).starts_with("[[");
}

}  // namespace

PieceSplitter code_splitter(Input& input, const ReadOptions& options) {
  return [&input, options] {
    const std::size_t line = input.line();
    if (has_grid_a_line(input)) {
      const std::string text(input.take_line().value_or(""));
      return one_entry([=] { return boards_in(text, line, options).front().parse(); }, text.size(), line);
    }
    const std::string_view text = input.take_all();
    return trim(text).empty() ? std::vector<Entry>() : boards_in(text, line, options);
  };
}

}  // namespace minpaint::formats
