#include "formats/json/splitter.hpp"

#include <utility>

#include "formats/code/literal.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/rows/splitter.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr char kEnd = '\0';  // The input has none.

char char_at(Input& input, std::size_t at) {
  while (at >= input.ahead().size()) {
    if (!input.extend()) return kEnd;
  }
  return input.ahead()[at];
}

std::size_t end_of_line(Input& input, std::size_t at) {
  while (char_at(input, at) != '\n' && char_at(input, at) != kEnd) ++at;
  return at;
}

// Past a comment, if one starts at `at`.
std::size_t skip_comment(Input& input, std::size_t at) {
  if (char_at(input, at) == '#' && is_space(char_at(input, at + 1))) return end_of_line(input, at);
  if (char_at(input, at) != '/') return at;
  if (char_at(input, at + 1) == '/') return end_of_line(input, at);
  if (char_at(input, at + 1) != '*') return at;
  for (at += 2; char_at(input, at) != kEnd; ++at) {
    if (char_at(input, at) == '*' && char_at(input, at + 1) == '/') return at + 2;
  }
  return at;
}

std::size_t skip_blanks(Input& input, std::size_t at) {
  while (true) {
    const std::size_t next = is_space(char_at(input, at)) ? at + 1 : skip_comment(input, at);
    if (next == at) return at;
    at = next;
  }
}

// Past the string that opens at `at`. One that is not closed ends with its line.
std::size_t skip_string(Input& input, std::size_t at) {
  for (bool escaped = false;;) {
    const char c = char_at(input, ++at);
    if (c == '\n' || c == kEnd) return at;
    if (c == '"' && !escaped) return at + 1;
    escaped = !escaped && c == '\\';
  }
}

bool object_starts(Input& input, std::size_t at) {
  if (char_at(input, at) != '{') return false;
  at = skip_blanks(input, at + 1);
  if (char_at(input, at) == '}') return true;
  return char_at(input, at) == '"' && char_at(input, skip_blanks(input, skip_string(input, at))) == ':';
}

bool list_of_objects_starts(Input& input, std::size_t at) {
  return char_at(input, at) == '[' && object_starts(input, skip_blanks(input, at + 1));
}

// The length of the value that the input starts with. Only brackets and strings are followed: the parser
// judges the rest. A broken line of JSON Lines ends where the next record starts, so that the batch goes on.
// `is_record` is set if it has a key that only one board has.
std::size_t length_of_value(Input& input, bool& is_record) {
  if (!is_one_of(char_at(input, 0), "[{")) return end_of_line(input, 0);
  std::size_t depth = 0;
  bool first_line = true;
  bool key_on_first_line = false;
  char last = kEnd;
  for (std::size_t at = 0;;) {
    const char c = char_at(input, at);
    if (c == kEnd) return at;
    if (c == '\n') {
      const bool value_may_follow = is_one_of(last, "[,:") && !(first_line && key_on_first_line);
      if (!value_may_follow && char_at(input, at + 1) == '{') return at;
      first_line = false;
    }
    if (c == '[' || c == '{') ++depth;
    if ((c == ']' || c == '}') && --depth == 0) return at + 1;
    key_on_first_line = key_on_first_line || (first_line && c == ':');
    if (!is_space(c)) last = c;
    if (c == '"') {
      const std::size_t start = std::exchange(at, skip_string(input, at));
      const std::string_view key = input.ahead().substr(start, at - start);
      is_record =
          is_record || (depth == 1 && (key == R"("grid")" || key == R"("edges")" || key == R"("links")"));
    } else {
      at = c == '/' ? std::max(at + 1, skip_comment(input, at)) : at + 1;
    }
  }
}

// A record that was edited by hand or pasted from code may have trailing commas, other quotes, or None.
Tree parse_record(std::string_view text, std::size_t line) {
  try {
    return parse_json(text, line);
  } catch (const InputError&) {
    if (std::optional<Tree> tree = plain_literal(text)) return std::move(*tree);
    throw;
  }
}

// `record_text` writes JSON only where rows will not do, and a blank line parts its boards.
bool rows_follow(Input& input) {
  if (char_at(input, 0) != '\n' || char_at(input, 1) != '\n') return false;
  const char first = char_at(input, skip_blanks(input, 0));
  return first != kEnd && first != '{' && first != '[';
}

class JsonSplitter {
 public:
  JsonSplitter(Input& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}

  std::optional<Entry> operator()() {
    if (!typed_ && !in_list_ && waiting_.empty() && options_.format == Format::automatic &&
        rows_follow(*input_))
      typed_ = rows_splitter(*input_, options_);
    if (typed_) return typed_();
    while (waiting_.empty() && find_value()) {
      const std::size_t line = input_->line();
      bool is_record = false;
      const std::size_t length = length_of_value(*input_, is_record);
      std::string text(input_->ahead().substr(0, length));
      input_->consume(length);
      if (!is_record && take_levels(text, line)) continue;
      return Entry{[text = std::move(text), line, options = options_] {
                     return record_of(parse_record(text, line).root(), line, options);
                   },
                   length, line};
    }
    return take_first(waiting_);
  }

 private:
  // Any other value may hold any number of levels. If it is broken, its entry says how.
  bool take_levels(std::string_view text, std::size_t line) try {
    const auto tree = std::make_shared<Tree>(parse_record(text, line));
    std::vector<Level> levels = levels_in(tree->root(), line);
    const bool is_empty_folder =
        in_list_ && levels.front().standing == Level::Standing::scrap && contains(tree->root().json(), "[]");
    if (!is_empty_folder) waiting_ = entries_of(std::move(levels), tree, text.size(), options_);
    return true;
  } catch (const InputError&) {
    return false;
  }

  // Consumes what stands between records.
  bool find_value() {
    while (true) {
      input_->consume(skip_blanks(*input_, 0));
      const char c = char_at(*input_, 0);
      if (c == kEnd && in_list_) fail_at(input_->line(), "the list of records is cut short: it has no \"]\"");
      if (c == kEnd) return false;
      if (in_list_ ? c == ']' : list_of_objects_starts(*input_, 0)) {
        in_list_ = !in_list_;
      } else if (c != ',' && c != ';') {
        return true;
      }
      input_->consume(1);
    }
  }

  Input* input_;
  ReadOptions options_;
  Splitter typed_;
  std::deque<Entry> waiting_;
  bool in_list_ = false;
};

}  // namespace

bool starts_with_records(Input& input) {
  const std::size_t start = skip_blanks(input, 0);
  return object_starts(input, start) || list_of_objects_starts(input, start);
}

Splitter json_splitter(Input& input, const ReadOptions& options) {
  return JsonSplitter(input, options);
}

}  // namespace minpaint::formats
