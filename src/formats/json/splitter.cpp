// Cuts a stream of JSON into its values. Only brackets, strings and comments are followed: the parser judges
// the rest, on whichever thread takes the entry.
#include <utility>

#include "formats/json/levels.hpp"
#include "formats/json/parser.hpp"
#include "formats/splitters.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr char kEnd = '\0';  // The input has none.

char char_at(Input& input, std::size_t at) {
  return at < input.ahead().size() || at < input.look_ahead(at + 1).size() ? input.ahead()[at] : kEnd;
}

// Past the string or the comment that starts at `at`, if one does. A string ends with its line at the latest.
std::size_t skip_text(Input& input, std::size_t at) {
  const char first = char_at(input, at);
  if (first != '"' && first != '/' && first != '#') return at;
  const char second = char_at(input, at + 1);
  if (first != '"' && (first == '#' ? !is_space(second) : !is_one_of(second, "/*"))) return at;
  const bool is_block = first == '/' && second == '*';
  for (at += is_block ? 2 : 1;; ++at) {
    const char c = char_at(input, at);
    if (c == kEnd || (c == '\n' && !is_block)) return at;
    if (first == '"' && c == '"') return at + 1;
    if (first == '"' && c == '\\' && char_at(input, at + 1) >= ' ') ++at;
    if (is_block && c == '*' && char_at(input, at + 1) == '/') return at + 2;
  }
}

std::size_t skip_blanks(Input& input, std::size_t at) {
  while (char_at(input, at) != '"') {
    const std::size_t next = is_space(char_at(input, at)) ? at + 1 : skip_text(input, at);
    if (std::exchange(at, next) == next) break;
  }
  return at;
}

bool object_starts(Input& input, std::size_t at) {
  if (char_at(input, at) != '{') return false;
  at = skip_blanks(input, at + 1);
  if (char_at(input, at) == '}') return true;
  return char_at(input, at) == '"' && char_at(input, skip_blanks(input, skip_text(input, at))) == ':';
}

bool list_of_objects_starts(Input& input, std::size_t at) {
  return char_at(input, at) == '[' && object_starts(input, skip_blanks(input, at + 1));
}

// The length of the value that the input starts with. A broken line of JSON Lines ends where the next record
// starts, so that the batch goes on. `is_record` is set if it has a key that only one board has.
std::size_t length_of_value(Input& input, bool& is_record) {
  if (!is_one_of(char_at(input, 0), "[{")) return std::min(input.find_line_end(), input.ahead().size());
  bool is_first_line = true;
  bool has_key = false;
  char last = kEnd;
  for (std::size_t at = 0, depth = 0;;) {
    const char c = char_at(input, at);
    if (c == kEnd) return at;
    if (c == '\n') {
      const bool value_may_follow = is_one_of(last, "[,:") && !(is_first_line && has_key);
      if (!value_may_follow && char_at(input, at + 1) == '{') return at;
      is_first_line = false;
    }
    if (c == '[' || c == '{') ++depth;
    if ((c == ']' || c == '}') && --depth == 0) return at + 1;
    has_key = has_key || c == ':';
    if (!is_space(c)) last = c;
    const std::size_t start = std::exchange(at, std::max(at + 1, skip_text(input, at)));
    const std::string_view key = depth == 1 ? input.ahead().substr(start, at - start) : "";
    is_record = is_record || key == R"("grid")" || key == R"("edges")" || key == R"("links")";
  }
}

// A record that was edited by hand or pasted from code may have trailing commas, other quotes, or None.
Tree parse_record(std::string_view text, std::size_t line) try {
  return parse_json(text, line);
} catch (const InputError&) {
  Tree tree = parse_code(text, line);
  const CodeInGrid code = code_in(tree.root());
  if (tree.root().size() != 1 || code.fault || code.has_names) throw;
  return tree;
}

// Any value but a record may hold any number of levels. Gives nothing if it is broken.
std::optional<std::vector<Entry>> levels_of(std::string_view text, std::size_t line, bool is_in_list,
                                            const ReadOptions& options) try {
  const auto tree = std::make_shared<Tree>(parse_record(text, line));
  std::vector<Level> levels = levels_in(tree->root(), line);
  const bool has_none = levels[0].standing < Level::Standing::possible;
  if (is_in_list && has_none && contains(tree->root().json(), "[]")) levels.clear();  // An empty folder.
  return entries_of(std::move(levels), tree, text.size(), options);
} catch (const InputError&) {
  return std::nullopt;
}

// `record_text` writes JSON only where rows will not do, and a blank line parts its boards.
bool rows_follow(Input& input) {
  if (char_at(input, 0) != '\n' || char_at(input, 1) != '\n') return false;
  const char first = char_at(input, skip_blanks(input, 0));
  return first != kEnd && first != '{' && first != '[';
}

// Consumes what stands between records. Returns whether one follows.
bool find_value(Input& input, bool& is_in_list) {
  for (;; input.consume(1)) {
    input.consume(skip_blanks(input, 0));
    const char c = char_at(input, 0);
    if (c == kEnd && is_in_list) fail_at(input.line(), "the list of records is cut short: it has no \"]\"");
    if (is_in_list ? c == ']' : list_of_objects_starts(input, 0)) {
      is_in_list = !is_in_list;
    } else if (c != ',' && c != ';') {
      return c != kEnd;
    }
  }
}

}  // namespace

bool starts_with_records(Input& input) {
  const std::size_t start = skip_blanks(input, 0);
  return object_starts(input, start) || list_of_objects_starts(input, start);
}

PieceSplitter json_splitter(Input& input, const ReadOptions& options) {
  return [&input, options, is_in_list = false]() mutable -> std::vector<Entry> {
    const bool may_end = !is_in_list && options.format == Format::automatic;
    while (!(may_end && rows_follow(input)) && find_value(input, is_in_list)) {
      const std::size_t line = input.line();
      bool is_record = false;
      const std::size_t length = length_of_value(input, is_record);
      std::string text(input.ahead().substr(0, length));
      input.consume(length);
      auto levels = is_record ? std::nullopt : levels_of(text, line, is_in_list, options);
      if (levels && !levels->empty()) return std::move(*levels);
      auto parse = [=, json = std::move(text)] {
        return record_of(parse_record(json, line).root(), line, options);
      };
      if (!levels) return one_entry(std::move(parse), length, line);
    }
    return {};
  };
}

}  // namespace minpaint::formats
