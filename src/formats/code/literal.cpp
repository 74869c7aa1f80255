#include "formats/code/literal.hpp"

#include <algorithm>
#include <array>

#include "formats/input_limits.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::array<std::string_view, 6> kNulls = {"null", "None", "nil", "nullptr", "NULL", "undefined"};

bool is_opener(char c) {
  return c == '[' || c == '{' || c == '(';
}

char closer_of(char opener) {
  if (opener == '[') return ']';
  return opener == '{' ? '}' : ')';
}

// Whether `name(x)` has the value of x, as with `np.int64(1)` or `list("RGB")`.
bool is_conversion(std::string_view name) {
  return name == "list" || name == "array" || name == "np.array" || name.starts_with("np.int") ||
         name.starts_with("np.uint") || name.starts_with("np.float") || name == "np.str_";
}

// Whether the "{" at the cursor is followed by a key and a colon.
bool opens_object(CodeCursor cursor) {
  if (!cursor.take('{')) return false;
  const bool has_key = cursor.skip_blanks().at_quote() ? cursor.take_string_if_closed().has_value()
                                                       : !cursor.take_word().empty();
  return has_key && cursor.take(':') && cursor.peek() != ':';
}

class LiteralParser {
 public:
  explicit LiteralParser(CodeCursor& cursor) : cursor_(cursor) {}

  Literal parse() && {
    const std::size_t line = cursor_.line();
    try {
      at_line(line, [&] { container(); });
      refuse_operation();
    } catch (const InputError& error) {
      literal_.fault = diagnostic_of(error);
    }
    return std::move(literal_);
  }

 private:
  [[noreturn]] void refuse_next() {
    std::string_view rest = cursor_.skip_blanks().rest();
    if (rest.empty()) fail_at(cursor_.line(), "the input is cut short: a bracket is not closed");
    literal_.is_computed = is_one_of(rest.front(), "*+/%(<>=?&|[");
    fail_at(cursor_.line(), "unexpected {}: a pasted grid must list every cell", quote(take_character(rest)));
  }

  void refuse_operation() {
    const std::string_view rest = trim(cursor_.rest().substr(0, 64), " \t");
    const bool is_operator =
        rest.size() > 1 && is_one_of(rest[0], "*+") && rest[1] != '*' && rest[1] != '/' && rest[1] != '\n';
    if (!is_operator && !rest.starts_with(".reshape") && !rest.starts_with(").reshape") &&
        !rest.starts_with(").T\n"))
      return;
    literal_.is_computed = true;
    fail_at(cursor_.line(), "unexpected {}: a pasted grid must list every cell, in its rows",
            quote(rest.substr(0, is_operator ? 1 : 9)));
  }

  std::string_view blanks_skipped() {
    const std::string_view before = cursor_.rest();
    return before.substr(0, before.size() - cursor_.skip_blanks().rest().size());
  }

  void container() {
    const bool is_object = opens_object(cursor_);
    const char closer = closer_of(cursor_.peek());
    cursor_.skip(1);
    literal_.tree.open(is_object ? Kind::object : Kind::list);
    ++literal_.depth;
    std::optional<bool> uses_commas;  // NumPy prints none.
    if (contains(blanks_skipped(), "\n")) literal_.tree.start_line();
    literal_.has_keys = literal_.has_keys || is_object;
    while (!cursor_.take(closer)) {
      if (is_object) key();
      const bool is_scalar = value();
      const std::size_t line = cursor_.line();
      const std::string_view blanks = blanks_skipped();
      const bool is_line_end = contains(blanks, "\n");
      const bool has_comma = cursor_.take(',');
      const std::string_view before_next = has_comma ? blanks_skipped() : blanks;
      // In a batch with a grid a line, the next one ends this one.
      if (before_next.ends_with('\n') && !literal_.has_keys && cursor_.rest().starts_with("[[") &&
          !is_object && closer == ']')
        fail_at(line, "the grid is cut short: a bracket is not closed");
      // MATLAB parts the rows within one pair of brackets.
      const bool ends_row = closer == ']' && !has_comma && (cursor_.take(';') || is_line_end);
      if (ends_row || contains(before_next, "\n")) literal_.tree.start_line();
      if (!is_scalar || ends_row || cursor_.skip_blanks().peek() == closer || cursor_.at_end()) continue;
      if (uses_commas.value_or(has_comma) != has_comma && !is_one_of(cursor_.peek(), "]})")) {
        if (is_one_of(cursor_.peek(), "*+/%(<>=?&|[")) refuse_next();
        fail_at(cursor_.line(), "a comma is missing, or a name with a space in it needs quotes");
      }
      uses_commas = has_comma;
    }
    --literal_.depth;
    literal_.tree.close();
  }

  void key() {
    const std::string name = cursor_.at_quote() ? cursor_.take_string() : std::string(cursor_.take_word());
    if (name.empty() || !cursor_.take(':')) refuse_next();
    literal_.tree.add(Kind::string, name);
  }

  // Returns whether it was a scalar.
  bool value() {
    if (cursor_.skip_blanks().at_quote()) {
      literal_.tree.add(Kind::string, cursor_.take_string());
      literal_.inner_cells += literal_.depth > 1 ? 1 : 0;
      return true;
    }
    const std::string_view word = cursor_.take_word();
    if (word == "new" || (word.empty() && cursor_.rest().starts_with("[]") && is_go_type()) ||
        word.starts_with("vector") || (word == "std" && cursor_.peek() == ':'))
      skip_type();
    const char next = cursor_.peek();
    if (next == '(' && is_conversion(word)) return converted();
    if (word.size() <= 2 && !word.empty() && is_letter(word.front()) && cursor_.at_quote())
      return value();  // u"R"
    if (is_opener(next) && (word.empty() || next == '{' || word == "vec!" || makes_list(word))) {
      container();
      return false;
    }
    if (word.empty() || is_opener(next)) refuse_next();
    scalar(word);
    return true;
  }

  bool is_go_type() const {
    const std::string_view type = trim(cursor_.rest_of_line(16), "[]");
    return !type.empty() && is_letter(type.front());
  }

  // Up to the "{" of `new int[] {`, `[][]int{` or `vector<int>{`.
  void skip_type() {
    const std::string_view head = cursor_.rest().substr(0, 64);
    const std::size_t end = head.find_first_of("{,\n");
    if (end != std::string_view::npos && head[end] == '{') cursor_.skip(end);
  }

  bool converted() {
    if (++conversions_ > kMostNesting) fail("brackets are nested over {} deep", kMostNesting);
    cursor_.skip(1);
    const bool is_scalar = value();
    if (cursor_.take(',') && cursor_.skip_blanks().rest().starts_with("dtype"))
      cursor_.skip(std::min(cursor_.rest().find(')'), cursor_.rest().size()));
    if (!cursor_.take(')')) refuse_next();
    --conversions_;
    return is_scalar;
  }

  void scalar(std::string_view word) {
    Tree& tree = literal_.tree;
    const bool has_lower = std::ranges::any_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
    literal_.inner_cells += literal_.depth > 1 && !has_lower ? 1 : 0;
    if (word.size() == 1 && is_digit(word.front())) {
      tree.add(Kind::number, word);
    } else if (const auto number = canonical_number(word)) {
      tree.add(Kind::number, *number);
    } else if (std::ranges::count(kNulls, word) > 0) {
      tree.add(Kind::null, {});
    } else if (word == "true" || word == "True" || word == "false" || word == "False") {
      tree.add(Kind::boolean, fold_case(word));
    } else if (word.starts_with("...") || word == "…") {
      fail_at(cursor_.line(), "\"...\" stands for cells that were left out: print the whole grid");
    } else if (word == "+" || word == "-" || word == "for") {
      literal_.is_computed = true;
      fail_at(cursor_.line(), "unexpected {}: a pasted grid must list every cell", quote(word));
    } else {
      literal_.has_names = literal_.has_names || (has_lower && word.size() > 1);
      literal_.has_letters =
          literal_.has_letters || has_lower || (is_digit(word.front()) && contains(word, "."));
      tree.add(Kind::string, word);
    }
  }

  CodeCursor& cursor_;
  Literal literal_;
  std::size_t conversions_ = 0;
};

}  // namespace

Literal take_literal(CodeCursor& cursor) {
  return LiteralParser(cursor).parse();
}

// Only commas lie between two rows; or a line end, and the same label or bullet. A blank line or a comment's
// line parts two boards.
Literal take_grid(CodeCursor& cursor, std::string_view prefix) {
  constexpr std::size_t kLongestGap = 120;
  const auto is_row = [](const Literal& each) {
    return !each.fault && each.tree.root().is(Kind::list) && each.tree.root().size() > 0 &&
           each.tree.root().begin().is_scalar() && !contains(each.tree.root().json().substr(1), "[");
  };
  const auto bare = [](std::string_view label) {
    std::string kept(trim(label.substr(0, kLongestGap), " \t,;"));
    std::erase_if(kept, is_digit);
    return kept;
  };
  const char opener = cursor.peek();
  Literal first = take_literal(cursor);
  if (!is_row(first)) return first;
  Literal rows;
  rows.tree.open(Kind::list);
  for (Literal row = first;;) {
    rows.tree.add(row.tree.root());
    rows.has_letters = rows.has_letters || row.has_letters;
    const std::string_view gap = cursor.rest().substr(0, cursor.rest().substr(0, kLongestGap).find(opener));
    if (gap.size() >= std::min(kLongestGap, cursor.rest().size()) || std::ranges::count(gap, '\n') > 1) break;
    const std::size_t line_end = gap.find('\n');
    const std::string label = bare(gap.substr(line_end + 1));
    CodeCursor tail(trim(gap.substr(0, line_end), " \t,;"), 0);
    const bool is_labeled_alike = label.empty() || (label == bare(prefix) && !contains(label, "="));
    if (!tail.skip_blanks().at_end() || !is_labeled_alike) break;
    CodeCursor next = cursor;
    next.skip(gap.size());
    row = take_literal(next);
    if (!is_row(row) && (!row.fault || row.inner_cells > 0)) break;
    cursor = next;
    rows.inner_cells += 4;
    if (row.fault) return rows.fault = row.fault, rows;
  }
  if (rows.inner_cells == 0) return first;
  rows.tree.close();
  return rows;
}

// So that the rows after a fault are not taken for a board of their own. A new line at the margin ends it
// too.
CodeCursor past_broken_grid(CodeCursor start) {
  for (int depth = 0; !start.at_end();) {
    const char c = start.peek();
    start.skip(1);
    depth += static_cast<int>(is_opener(c)) - static_cast<int>(is_one_of(c, "]})"));
    if (depth <= 0 ||
        (c == '\n' && (start.rest().starts_with("[[") || is_letter(start.peek()) || start.peek() == '\n')))
      break;
  }
  return start;
}

std::optional<Tree> plain_literal(std::string_view text) {
  CodeCursor cursor(text, 1);
  if (!is_opener(cursor.peek())) return std::nullopt;
  Literal literal = take_literal(cursor);
  if (literal.fault || literal.has_names || !cursor.skip_blanks().at_end()) return std::nullopt;
  return std::move(literal.tree);
}

bool makes_list(std::string_view name) {
  return name.ends_with(".of") || name.ends_with(".asList") || name.ends_with("istOf") ||
         name.ends_with("rrayOf");
}

bool opens_literal(CodeCursor cursor, char before) {
  const char sign = cursor.peek();
  if (!is_opener(sign) || opens_object(cursor)) return is_opener(sign);
  cursor.skip(1);
  const char first = cursor.skip_blanks().peek();
  if (sign == '[')
    return first != ']' &&
           (first == '[' || (!is_letter(before) && !is_digit(before) && !is_one_of(before, "_)")));
  if (sign == '(') return first == '(' || (first != '[' && before == '\n');
  if (is_one_of(first, "{[") || cursor.at_quote()) return true;
  const std::string_view word = cursor.take_word();
  return word == "new" || is_digit(first) || (!word.empty() && is_one_of(cursor.skip_blanks().peek(), ",}"));
}

}  // namespace minpaint::formats
