// Turns code, and the prose around it, into the tree that JSON would give:
//
//     target = "B"                        {"target": "B",
//     bucketFill([["R"]], target) == 1     ["bucketFill", [["R"]], "target", "expected": 1],
//     Input: grid = [[1, 2]], k = 3        ["Input:", "grid": [[1, 2]], "k": 3]}
//
// Nothing is refused here. What is no plain value stays as a sign, which matters only within a grid.
#include <utility>

#include "formats/code/cursor.hpp"
#include "formats/code/idioms.hpp"
#include "formats/input.hpp"
#include "text/numbers.hpp"
#include "text/plain_forms.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr char kNoBracket = '\n';
constexpr std::size_t kMostIdleWords = 6;  // Between the parts of an example.
constexpr std::string_view kInputHeadings = " Input 输入 ";

bool is_heading(std::string_view word, std::string_view headings) {
  return word.size() > 4 && contains(headings, " " + std::string(word) + " ");
}

class CodeParser {
 public:
  CodeParser(CodeCursor cursor, Tree& tree, std::size_t& words)
      : cursor_(cursor), tree_(tree), words_(words) {}

  // Up to a line with less than this indent.
  Kind block(std::size_t indent) {
    open();
    const std::size_t outer = std::exchange(block_indent_, std::max(indent, cursor_.column()));
    while (cursor_.peek() != '\0' && (!cursor_.starts_line() || cursor_.column() >= indent)) {
      item(kNoBracket);
      cursor_.take(",");
    }
    block_indent_ = outer;
    return close(Kind::block);
  }

 private:
  Kind add(Kind kind, std::string_view text, bool is_bare = false) {
    if (kind == Kind::key && awaits_value_) tree_.add(Kind::null, {});
    if (kind == Kind::sign) tree_.set_line(cursor_.last_line());
    tree_.add(kind, text, is_bare);
    awaits_value_ = kind == Kind::key;
    return kind;
  }

  void open(std::string_view function = {}) {
    tree_.set_line(cursor_.line());
    tree_.open();
    awaits_value_ = false;
    if (!function.empty()) add(Kind::string, function, true);
  }

  Kind close(Kind kind) {
    if (awaits_value_) add(Kind::null, {});
    tree_.close(kind);
    return kind;
  }

  // A key or a value. `closer` ends the brackets that it is in.
  Kind item(char closer) {
    if (cursor_.starts_line()) {
      tree_.start_line();
      line_indent_ = cursor_.column();
      // The body of a function in Python, or of a key or a list's entry in YAML.
      if (closer == kNoBracket && cursor_.last() == ':' && line_indent_ > block_indent_)
        return block(line_indent_);
      if (closer == kNoBracket && parallel_assignment()) return Kind::block;
      if (closer == kNoBracket && cursor_.take("- ")) {
        const std::string_view next = cursor_.rest().substr(cursor_.rest().find('\n') + 1, line_indent_ + 2);
        if (trim(next, " ").empty()) return block(line_indent_ + 1);
      }
    }
    cursor_.skip(preamble_length(cursor_.rest()));
    if (is_one_of(cursor_.peek(), "[{(")) return closer == kNoBracket ? rows() : brackets();
    if (closer == kNoBracket && take_heading(kInputHeadings)) return example();
    if (const auto body = starts_string(closer) ? cursor_.take_string() : std::nullopt) return string(*body);
    if (const std::string_view text = cursor_.take_word(); !text.empty()) return word(text, closer);
    const std::string_view sign = cursor_.rest().substr(0, cursor_.peek() == '\\' ? 2 : 1);
    cursor_.skip(sign.size());
    return add(Kind::sign, sign.substr(0, 1));
  }

  // `rows, cols = 2, 3`
  bool parallel_assignment() {
    const std::string_view head = cursor_.rest().substr(0, 64);
    const std::string_view left = head.substr(0, head.find_first_of("=\n([{:\"'"));
    const std::vector<std::string_view> names = split(left, ", ");
    if (!head.substr(left.size()).starts_with('=') || names.size() < 2 ||
        std::ranges::count(left, ',') + 1 != std::ssize(names))
      return false;
    cursor_.skip(left.size() + 1);
    for (const std::string_view name : names) {
      add(Kind::key, name);
      item(')');
      if (!cursor_.take(",")) break;
    }
    return true;
  }

  // Prose has stray quotes, and Markdown puts backticks around code.
  bool starts_string(char closer) const {
    const std::string_view head = cursor_.rest().substr(0, 24);
    if (head.starts_with('`'))
      return closer != kNoBracket && head.find_first_of("` =[(", 1) == head.find('`', 1);
    return is_one_of(cursor_.peek(), "\"'") &&
           (closer != kNoBracket || awaits_value_ || cursor_.starts_line() || cursor_.last() == ',');
  }

  Kind string(std::string_view body) {
    if (contains(body, "]]") || contains(body, "],[")) {  // parse("[[1, 2]]")
      const CodeCursor after = std::exchange(cursor_, {body, cursor_.last_line()});
      block(0);
      cursor_ = after;
      return Kind::block;
    }
    const std::optional<std::string> text = unescaped(body);
    if (!text) return add(Kind::sign, "\\");
    return add(cursor_.take("=>") || take_assignment(false) ? Kind::key : Kind::string, *text);
  }

  bool take_assignment(bool may_have_type) {
    return !cursor_.starts_line() && cursor_.skip(assignment_length(cursor_.rest(), may_have_type));
  }

  Kind word(std::string_view text, char closer) {
    // `grid[r][c] = 0` names no value, as `int grid[2][2] = {` does.
    const std::string_view subscripts =
        cursor_.last() == ']' ? std::string_view(text.end(), cursor_.rest().begin()) : "";
    if (take_assignment(text.front() >= 'a' || (text.front() >= 'A' && !has_lower_case(text)))) {
      if (contains(subscripts, "][") && cursor_.peek() == '{')
        add(Kind::key, "size"), add(Kind::string, joined(split(subscripts, "[] "), "x"));
      return add(Kind::key, !subscripts.empty() && cursor_.peek() != '{' ? "" : text);
    }
    if (text.size() == 1 && is_digit(text.front())) return add(Kind::number, text);
    if (const auto number = canonical_number(text)) return add(Kind::number, *number);
    words_ += closer == ']' ? 0 : 1;
    const bool is_defined = is_listed(std::exchange(last_word_, text), " def function func fn fun ");
    const char next = cursor_.starts_line() ? '\0' : cursor_.peek();
    const bool is_joined = cursor_.rest().data() == text.data() + text.size();
    if (next == '{' && is_joined) return awaits_value_ ? brackets() : add(Kind::key, text);  // grid{{1, 2}}
    if (text == "+" || text == "-" || text == "for" || text.starts_with("...") || text == "…" ||
        text == ".T" || text == ".reshape")
      return add(Kind::sign, text);
    if (next == '(' && is_conversion(text) && conversions_ < kMostNesting) return converted();
    if (next == '(' && makes_list(text)) return brackets();
    if (next == '(' && (is_joined || !cursor_.rest().starts_with("(("))) return call(text, is_defined);
    if (is_listed(text, " null none nil nullptr undefined ") && text != "none") return add(Kind::null, {});
    if (is_listed(text, " true false ")) return add(Kind::boolean, fold_case(text));
    return add(Kind::string, text, true);
  }

  // `np.array(x, dtype=int)` is x.
  Kind converted() {
    cursor_.skip(1);
    if (cursor_.take(")")) return add(Kind::sign, "(");
    ++conversions_;
    const Kind kind = item(')');
    --conversions_;
    const std::size_t end = cursor_.rest().substr(0, 64).find(')');
    if (is_one_of(cursor_.peek(), ",)") && end != std::string_view::npos) cursor_.skip(end + 1);
    return kind;
  }

  // Flat lists in a row, as in `[1, 2], [3, 1]`, are one grid.
  Kind rows() {
    is_one_grid_ = cursor_.rest().starts_with("[[") && !cursor_.rest().starts_with("[[[");
    if (row_length(cursor_.rest()) == 0) return brackets();
    open();
    while (true) {
      CodeCursor next = cursor_;
      const std::size_t distance = row_length(cursor_.rest());
      brackets();
      next.skip(distance);
      if (next.rest().size() > cursor_.rest().size()) return close(Kind::list);
      cursor_ = next;
    }
  }

  Kind brackets() {
    const char closer = closer_of(cursor_.peek());
    open();
    const Kind kind = contents(closer);
    cursor_.skip(is_one_of(cursor_.peek(), "]})") ? 1 : 0);
    return close(kind);
  }

  // From an opening bracket to its closer. Returns what the items make.
  Kind contents(char closer, bool is_call = false) {
    const std::size_t indent = line_indent_;
    std::size_t keys = 0;
    std::size_t values = 0;
    std::optional<bool> uses_commas;  // NumPy prints none.
    const auto is_at_end = [&] { return cursor_.peek() == '\0' || is_one_of(cursor_.peek(), "]})"); };
    for (cursor_.skip(1); !is_at_end() && !is_cut_off(closer, indent);) {
      const Kind kind = item(closer);
      ++(kind == Kind::key ? keys : values);
      const bool has_comma = kind != Kind::key && cursor_.take(",");
      // MATLAB parts the rows within one pair of brackets.
      const bool ends_row = closer == ']' && !has_comma && (cursor_.take(";") || cursor_.starts_line());
      if (ends_row) tree_.start_line();
      if (kind > Kind::string || keys > 0 || is_call || ends_row || is_at_end()) continue;
      if (std::exchange(uses_commas, has_comma).value_or(has_comma) != has_comma) add(Kind::sign, " ");
    }
    if (cursor_.peek() != closer) add(Kind::sign, cursor_.rest().substr(0, is_at_end() ? 1 : 0));
    if (closer == '}' && keys == values) return Kind::object;
    return keys == 0 ? Kind::list : Kind::block;
  }

  // A bracket that is left open ends where a new statement starts, or the next grid of a batch.
  bool is_cut_off(char closer, std::size_t indent) const {
    if (!cursor_.starts_line() || closer == '}') return false;
    if (closer == ')') return cursor_.column() <= indent && !is_one_of(cursor_.last(), "(,=:");
    const std::string_view head = cursor_.rest().substr(0, 40);
    return cursor_.column() == 0 && ((is_one_grid_ && head.starts_with("[[")) ||
                                     head.find_first_of(":=") < head.find_first_of(",\"'[]{\n"));
  }

  // The answer that a test expects of it becomes its last argument.
  Kind call(std::string_view function, bool is_defined) {
    open(function);
    contents(')', true);
    const bool is_tested = cursor_.peek() == ')' && !is_defined && !known_call(function).empty();
    const std::size_t connector = is_tested ? connector_length(cursor_.rest().substr(1)) : 0;
    cursor_.skip(is_one_of(cursor_.peek(), "]})") ? 1 + connector : 0);
    if (connector > 0) answer();
    return close(is_defined || (cursor_.peek() == '{' && !cursor_.starts_line()) ? Kind::block : Kind::call);
  }

  void answer() {
    cursor_.take("`");
    if (!is_digit(cursor_.peek()) && cursor_.peek() != '[') return;
    add(Kind::key, "expected");
    item(']');
  }

  bool take_heading(std::string_view headings) {
    CodeCursor after = cursor_;
    if (!is_heading(after.take_word(), headings) || !(after.starts_line() || after.take(":"))) return false;
    cursor_ = after;
    return true;
  }

  // From "Input:" to the answer after "Output:", or to where the prose goes on.
  Kind example() {
    open(kExampleCall);
    bool is_answered = false;
    for (std::size_t last_value = words_; cursor_.peek() != '\0' && words_ < last_value + kMostIdleWords;) {
      if (take_heading(" Output Expected 输出 预期结果 ")) {
        answer();
        is_answered = true;
        continue;
      }
      if (is_answered || is_heading(CodeCursor(cursor_).take_word(), kInputHeadings)) break;
      if (const Kind kind = item(kNoBracket); kind == Kind::list || kind == Kind::key) last_value = words_;
      cursor_.take(",");
    }
    return close(Kind::call);
  }

  CodeCursor cursor_;
  Tree& tree_;
  std::size_t& words_;
  std::size_t block_indent_ = 0;
  std::size_t line_indent_ = 0;
  std::size_t conversions_ = 0;  // That are open.
  std::string_view last_word_;
  bool awaits_value_ = false;
  bool is_one_grid_ = false;  // The outermost brackets opened as a grid's do.
};

}  // namespace

Tree parse_code(std::string_view text, std::size_t first_line, std::size_t* words) {
  const std::string plain = is_ascii(text) ? "" : tidied(text, Tidy::punctuation);
  Tree tree;
  std::size_t uncounted = 0;
  CodeParser({plain.empty() ? text : plain, first_line}, tree, words != nullptr ? *words : uncounted)
      .block(0);
  return tree;
}

}  // namespace minpaint::formats
