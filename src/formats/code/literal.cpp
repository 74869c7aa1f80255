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

class LiteralParser {
 public:
  explicit LiteralParser(CodeCursor& cursor) : cursor_(cursor) {}

  Literal parse() && {
    const std::size_t line = cursor_.line();
    try {
      at_line(line, [&] { container(); });
      refuse_operation();
      if (!row_ends_.empty()) at_line(line, [&] { fold_rows(); });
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
    ++depth_;
    std::optional<bool> uses_commas;  // NumPy prints none.
    for (std::size_t items = 1; !cursor_.take(closer); ++items) {
      if (is_object) key();
      const bool is_scalar = value();
      const std::size_t line = cursor_.line();
      const std::string_view blanks = blanks_skipped();
      const bool is_line_end = contains(blanks, "\n");
      const bool has_comma = cursor_.take(',');
      const bool is_at_margin = (has_comma ? blanks_skipped() : blanks).ends_with('\n');
      // In a batch with a grid a line, the next one ends this one.
      if (is_at_margin && cursor_.rest().starts_with("[[") && !is_object && closer == ']')
        fail_at(line, "the grid is cut short: a bracket is not closed");
      const bool ends_row =
          depth_ == 1 && closer == ']' && !has_comma && (cursor_.take(';') || (is_line_end && is_scalar));
      if (!is_scalar || cursor_.skip_blanks().peek() == closer || cursor_.at_end()) continue;
      if (ends_row) {
        row_ends_.push_back(items);
        continue;
      }
      if (uses_commas.value_or(has_comma) != has_comma && !is_one_of(cursor_.peek(), "]})")) {
        if (is_one_of(cursor_.peek(), "*+/%(<>=?&|[")) refuse_next();
        fail_at(cursor_.line(), "a comma is missing, or a name with a space in it needs quotes");
      }
      uses_commas = has_comma;
    }
    --depth_;
    literal_.tree.close();
  }

  // MATLAB parts the rows within one pair of brackets. NumPy wraps one long row there, and leaves the last
  // line short.
  void fold_rows() {
    constexpr std::size_t kFewestInWrappedLine = 12;
    const Value flat = literal_.tree.root();
    const std::size_t width = row_ends_.front();
    const bool is_strings = flat.begin().is(Kind::string) && width == 1;
    if (is_strings || (width >= kFewestInWrappedLine && flat.size() - row_ends_.back() < width)) return;
    Tree rows;
    rows.open(Kind::list);
    rows.open(Kind::list);
    std::size_t items = 0;
    auto end = row_ends_.begin();
    for (const Value item : flat) {
      rows.add(item);
      if (end == row_ends_.end() || *end != ++items) continue;
      ++end;
      rows.close();
      rows.open(Kind::list);
    }
    rows.close();
    rows.close();
    literal_.tree = std::move(rows);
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
      literal_.inner_cells += depth_ > 1 ? 1 : 0;
      return true;
    }
    const std::string_view word = cursor_.take_word();
    if (word == "new" || word.starts_with("vector") || (word == "std" && cursor_.peek() == ':')) skip_type();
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

  // Up to the "{" of `new int[] {` or `vector<int>{`.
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
    literal_.inner_cells += depth_ > 1 && !has_lower ? 1 : 0;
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
      literal_.has_letters = literal_.has_letters || has_lower;
      tree.add(Kind::string, word);
    }
  }

  CodeCursor& cursor_;
  Literal literal_;
  std::size_t conversions_ = 0;
  std::size_t depth_ = 0;
  std::vector<std::size_t> row_ends_;  // In items of the outer list.
};

}  // namespace

Literal take_literal(CodeCursor& cursor) {
  return LiteralParser(cursor).parse();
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

bool opens_object(CodeCursor cursor) {
  if (!cursor.take('{')) return false;
  if (cursor.skip_blanks().at_quote()) {
    if (!cursor.take_string_if_closed()) return false;
  } else if (cursor.take_word().empty()) {
    return false;
  }
  return cursor.take(':') && cursor.peek() != ':';
}

}  // namespace minpaint::formats
