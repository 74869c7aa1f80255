#include "formats/code/pasted_code.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <memory>
#include <utility>

#include "board/places.hpp"
#include "formats/code/literal.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/rows/cells.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// A literal, and what the code around it says.
struct Found {
  std::shared_ptr<Literal> literal;
  std::size_t line = 0;
  std::vector<std::shared_ptr<Literal>> more_rows;  // Of a board with no brackets around the whole.
  std::optional<Color> target;
  std::optional<std::int64_t> k;
  std::vector<Diagnostic> notes;

  Value value() const { return literal->tree.root(); }
  bool is_flat() const {
    return value().is(Kind::list) && (value().size() == 0 || value().begin().is_scalar());
  }
  bool is_grid() const { return !is_flat() || !more_rows.empty() || target; }
};

Record record_found(const Found& found) {
  if (found.is_flat() && found.more_rows.empty() && found.literal->has_names)
    fail("the brackets hold names, and not cells; if this is a title, give {}", option("format", "rows"));
  Tree joined;
  if (!found.more_rows.empty()) {
    joined.open(Kind::list);
    joined.add(found.value());
    for (const auto& row : found.more_rows) joined.add(row->tree.root());
    joined.close();
  }
  Record record = record_of(found.more_rows.empty() ? found.value() : joined.root(), found.line);
  if (found.target) {
    require_color(*found.target, "the target");
    record.settings.target = found.target;
  }
  if (found.k) record.settings.k = found.k;
  record.notes.insert(record.notes.end(), found.notes.begin(), found.notes.end());
  return record;
}

// In lower case and without underscores or a qualifier, so that one test serves every naming style.
std::string plain_name(std::string_view word) {
  std::string name = fold_case(word.substr(word.rfind('.') + 1));
  std::erase(name, '_');
  return name;
}

// Passes over code and prose, and stops at literals, at calls of bucketFill, and at `target =` and `k =`.
// Quotes mean nothing out here: prose has apostrophes.
class Scanner {
 public:
  Scanner(std::string_view text, std::size_t first_line) : cursor_(text, first_line) {}

  std::vector<Found> scan() && {
    while (!cursor_.skip_blanks().at_end()) {
      const std::string_view word = cursor_.take_word();
      word.empty() ? on_sign() : on_word(word);
    }
    keep_boards();
    return std::move(found_);
  }

 private:
  void on_sign() {
    const char sign = cursor_.peek();
    if (opens_literal()) {
      on_literal();
      return;
    }
    if (sign == '[' || sign == '{') ++open_brackets_;
    if ((sign == ']' || sign == '}') && open_brackets_-- == 0)
      fail_at(cursor_.line(), "\"{}\" closes a bracket that was not opened", sign);
    if (sign != ',' && sign != ';') follows_row_ = false;
    after_signature_ = sign == ')' || cursor_.rest().starts_with("=>");
    cursor_.skip(cursor_.rest().starts_with("=>") ? 2 : 1);
  }

  bool opens_literal() const {
    const char sign = cursor_.peek();
    if (!is_one_of(sign, "[{(")) return false;
    CodeCursor inside = cursor_;
    inside.skip(1);
    const char first = inside.skip_blanks().peek();
    if (sign == '[') return first != ']' && !opens_object(inside);
    if (sign == '(' && first != '(' && !found_.empty() && !follows_row_) return false;
    if (sign == '(') return first == '(' || (!has_seen_word_ && first != '[');
    if (after_signature_) return false;
    if (is_one_of(first, "{[") || inside.at_quote()) return true;
    const std::string_view word = inside.take_word();
    if (word == "public" || word == "private") return false;
    return word == "new" || is_digit(first) || opens_object(cursor_) ||
           (!word.empty() && is_one_of(inside.skip_blanks().peek(), ",}"));
  }

  void on_literal() {
    const std::size_t line = cursor_.line();
    Found found = {std::make_shared<Literal>(take_literal(cursor_)), line};
    after_signature_ = false;
    is_typed_ = false;
    if (follows_row_ && found.is_flat()) {
      found_.back().more_rows.push_back(found.literal);
    } else {
      follows_row_ = found.is_flat();
      found.target = std::exchange(coming_target_, std::nullopt);
      found.k = std::exchange(coming_k_, std::nullopt);
      variables_[std::exchange(variable_, {})] = found_.size();
      found_.push_back(std::move(found));
    }
    take_argument(found_.size() - 1);
  }

  // The second argument of a call whose first was the grid at `index`. LeetCode puts it on the next line.
  void take_argument(std::size_t index) {
    CodeCursor after = cursor_;
    const bool has_comma = after.take(',');
    const std::optional<Color> argument = take_scalar(after);
    const std::string call = std::exchange(call_, {});
    if (!argument || (!after.take(')') && !after.at_end())) return;
    if (!argument->is_number || call == "bucketfill") {
      if (found_[index].target) {
        found_.push_back(found_[index]);
        index = found_.size() - 1;
      }
      found_[index].target = argument;
    } else if (call == "shiftgrid" || (call.empty() && !has_comma)) {
      found_[index].k = k_of(*argument);
    }
    cursor_ = after;
    follows_row_ = false;
  }

  static std::optional<Color> take_scalar(CodeCursor& cursor) {
    if (cursor.skip_blanks().at_quote()) return Color(cursor.take_string());
    const std::optional<std::string> number = canonical_number(cursor.take_word());
    return number ? std::optional(Color(*number, true)) : std::nullopt;
  }

  std::int64_t k_of(const Color& value) {
    return at_line(cursor_.line(), [&] { return parse_integer(value.name, "k", INT64_MIN, INT64_MAX); });
  }

  void on_word(std::string_view word) {
    follows_row_ = false;
    after_signature_ = false;
    has_seen_word_ = true;
    skip_subscripts();
    const std::string name = plain_name(word);
    if (cursor_.peek() == '(') {
      makes_list(word) ? on_literal() : on_call(name);
    } else if (!found_.empty() && (word == "Output" || word == "Explanation" || word == "Expected")) {
      cursor_.skip(std::min(cursor_.rest().find("Input"), cursor_.rest().size()));
    } else if (CodeCursor after = cursor_; after.take('=') || after.take(':')) {
      if (after.peek() != '=' && after.peek() != '>') on_assignment(word, name, after);
    }
  }

  // As in `int grid[3][3]`, `new int[][]` and `List[List[int]]`.
  void skip_subscripts() {
    while (cursor_.peek() == '[') {
      const std::string_view head = cursor_.rest().substr(0, 64);
      std::size_t end = 1;
      for (int depth = 1; depth > 0; ++end) {
        if (end == head.size() || is_one_of(head[end], ",\"'")) return;
        if (head[end] == '[' && !is_letter(head[end - 1])) return;
        depth += static_cast<int>(head[end] == '[') - static_cast<int>(head[end] == ']');
      }
      cursor_.skip(end);
    }
  }

  void on_call(const std::string& name) {
    cursor_.skip(1);
    if (name != "bucketfill" && name != "shiftgrid") return;
    call_ = name;
    CodeCursor after = cursor_;
    const std::string_view argument = after.skip_blanks().take_word();
    if (argument.empty() || after.skip_blanks().peek() != ',') return;
    cursor_ = after;
    const auto variable = variables_.find(argument);
    if (variable != variables_.end()) {
      take_argument(variable->second);
    } else if (after.take(',') && take_scalar(after)) {
      fail_at(cursor_.line(), "the call is on {}, but no grid of that name comes before it", quote(argument));
    }
    call_.clear();
  }

  void on_assignment(std::string_view word, const std::string& name, CodeCursor after) {
    // In `grid: int[][] =`, the name is the word before the colon.
    if (!is_typed_) variable_ = word;
    is_typed_ = cursor_.peek() == ':' && word != "Input";
    if (name != "target" && name != "targetcolor" && name != "k") return;
    const std::optional<Color> value = take_scalar(after);
    if (!value) return;
    cursor_ = after;
    if (name != "k") {
      (found_.empty() || found_.back().target ? coming_target_ : found_.back().target) = value;
    } else if (value->is_number) {
      (found_.empty() || found_.back().k ? coming_k_ : found_.back().k) = k_of(*value);
    }
  }

  // A flat list is a board only where nothing else is.
  void keep_boards() {
    if (std::ranges::none_of(found_, &Found::is_grid)) {
      if (found_.size() > 1)
        fail_at(found_[1].line, "a second list: put brackets around all the rows of a board");
      return;
    }
    const auto flat = std::ranges::find_if_not(found_, &Found::is_grid);
    if (flat == found_.end()) return;
    const std::string note = fmt::format("the list on line {} was left out: it is not a grid", flat->line);
    std::erase_if(found_, [](const Found& found) { return !found.is_grid(); });
    found_.front().notes.emplace_back(note);
  }

  CodeCursor cursor_;
  std::vector<Found> found_;
  std::map<std::string_view, std::size_t> variables_;
  std::string_view variable_;  // Being assigned.
  std::string call_;           // Whose first argument comes next.
  std::optional<Color> coming_target_;
  std::optional<std::int64_t> coming_k_;
  std::size_t open_brackets_ = 0;
  bool follows_row_ = false;
  bool after_signature_ = false;  // Where "{" opens a function's body.
  bool has_seen_word_ = false;
  bool is_typed_ = false;
};

std::vector<Found> grids_in(std::string_view text, std::size_t first_line) {
  std::vector<Found> found = Scanner(text, first_line).scan();
  if (found.empty()) fail_at(first_line, "no grid was found: the brackets are empty, or hold no cells");
  // Typed rows under a line such as "[A]".
  const std::string_view last_line = trim(text).substr(trim(text).rfind('\n') + 1);
  if (!found.front().is_grid() && !found.front().k && !is_comment(last_line) &&
      last_line.find_first_of("]});:=") == std::string_view::npos)
    fail_at(found.front().line, "this could be a board or a title: give {}, or remove the lines after it",
            option("format", "rows"));
  return found;
}

class CodeSplitter {
 public:
  explicit CodeSplitter(Input& input) : input_(&input) {}

  std::optional<Entry> operator()() {
    const std::size_t line = input_->line();
    if (!scanned_ && grid_a_line()) {
      const std::string text(input_->take_line().value_or(""));
      return Entry{[text, line] { return record_found(grids_in(text, line).front()); }, text.size(), line};
    }
    if (!std::exchange(scanned_, true)) {
      const std::string_view text = input_->take_all();
      if (trim(text).empty()) return std::nullopt;
      for (Found& found : grids_in(text, line)) waiting_.push_back(std::move(found));
      bytes_each_ = text.size() / waiting_.size();
    }
    if (waiting_.empty()) return std::nullopt;
    Found found = std::move(waiting_.front());
    waiting_.pop_front();
    const std::size_t own_line = found.line;
    return Entry{[found = std::move(found)] { return record_found(found); }, bytes_each_, own_line};
  }

 private:
  // Whether the next line is one whole grid with another under it. Such a batch is streamed.
  bool grid_a_line() {
    const std::size_t end = input_->find_line_end();
    if (end == std::string_view::npos) return false;
    while (input_->ahead().size() < end + 3 && input_->extend()) {
    }
    const std::string_view line = input_->ahead().substr(0, end);
    return line.starts_with("[[") && line.find("]]") == line.size() - 2 &&
           input_->ahead().substr(end + 1).starts_with("[[");
  }

  Input* input_;
  std::deque<Found> waiting_;
  std::size_t bytes_each_ = 0;
  bool scanned_ = false;
};

}  // namespace

bool looks_like_code(std::string_view head) {
  constexpr std::array<std::string_view, 13> kSigns = {"[[",  "{{", "[\"", "['",   "{\"",     "([",     "[(",
                                                       "= [", "=[", "= {", ".of(", "asList(", "rrayOf("};
  return std::ranges::any_of(split(head, "\n"), [&](std::string_view line) {
    line = trim(line);
    if (line.empty() || is_comment(line)) return false;
    const std::string_view bracketed = line.substr(std::min(line.find_first_of("[{"), line.size()));
    return contains(bracketed.substr(0, bracketed.find_first_of("]}")), ",") ||
           is_one_of(line.front(), "[{") || contains(line, "[] {") || contains(line, "[]{") ||
           is_one_of(line.back(), "[{") || (line.front() == '(' && contains(line, ",")) ||
           contains(line, "= (") || contains(line, "istOf(") ||
           std::ranges::any_of(kSigns, [&](std::string_view sign) { return contains(line, sign); });
  });
}

Splitter code_splitter(Input& input) {
  return CodeSplitter(input);
}

}  // namespace minpaint::formats
