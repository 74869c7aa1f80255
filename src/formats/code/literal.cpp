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
    at_line(cursor_.line(), [&] { container(); });
    if (is_one_of(CodeCursor(cursor_).skip_blanks().peek(), "*+") && !starts_new_line()) refuse_next();
    return std::move(literal_);
  }

 private:
  bool starts_new_line() const { return trim(cursor_.rest().substr(0, 64), " \t").starts_with('\n'); }

  [[noreturn]] void refuse_next() {
    std::string_view rest = cursor_.skip_blanks().rest();
    if (rest.empty()) fail_at(cursor_.line(), "the input is cut short: a bracket is not closed");
    fail_at(cursor_.line(), "unexpected {}: a pasted grid must list every cell", quote(take_character(rest)));
  }

  void container() {
    const bool is_object = opens_object(cursor_);
    const char closer = closer_of(cursor_.peek());
    cursor_.skip(1);
    literal_.tree.open(is_object ? Kind::object : Kind::list);
    std::optional<bool> uses_commas;  // NumPy prints none.
    while (!cursor_.take(closer)) {
      if (is_object) key();
      const bool is_scalar = value();
      const bool has_comma = cursor_.take(',');
      if (!is_scalar || cursor_.skip_blanks().peek() == closer || cursor_.at_end()) continue;
      if (uses_commas.value_or(has_comma) != has_comma && !is_one_of(cursor_.peek(), "]})"))
        fail_at(cursor_.line(), "a comma is missing, or a name with a space in it needs quotes");
      uses_commas = has_comma;
    }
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
      fail_at(cursor_.line(), "unexpected {}: a pasted grid must list every cell", quote(word));
    } else {
      const bool is_name =
          word.size() > 1 && std::ranges::any_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
      literal_.has_names = literal_.has_names || is_name;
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

std::optional<Tree> plain_literal(std::string_view text) {
  CodeCursor cursor(text, 1);
  if (!is_opener(cursor.peek())) return std::nullopt;
  try {
    Literal literal = take_literal(cursor);
    if (literal.has_names || !cursor.skip_blanks().at_end()) return std::nullopt;
    return std::move(literal.tree);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool makes_list(std::string_view name) {
  return name.ends_with(".of") || name.ends_with(".asList") || name.ends_with("istOf") ||
         name.ends_with("rrayOf");
}

bool opens_object(CodeCursor cursor) {
  if (!cursor.take('{')) return false;
  if (cursor.skip_blanks().at_quote()) {
    cursor.take_string();
  } else if (cursor.take_word().empty()) {
    return false;
  }
  return cursor.take(':') && cursor.peek() != ':';
}

}  // namespace minpaint::formats
