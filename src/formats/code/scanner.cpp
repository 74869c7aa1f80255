// In code, a grid's siblings are the variables of its block, and the arguments after it:
//
//     target = "B"                    bucketFill([["R", "G"]], "B")
//     grid = [["R", "G"]]             Input: grid = [[1, 2]], k = 3
//
// Blocks are known by their indent, in any language. Quotes mean nothing outside brackets: prose has
// apostrophes.
#include "formats/code/scanner.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "formats/code/arguments.hpp"
#include "formats/code/literal.hpp"
#include "formats/json/grid.hpp"
#include "formats/plausibility.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using Standing = Level::Standing;

constexpr std::size_t kNearWords = 5;  // As from `grid` to the bracket in `grid = new std::vector<int>{`.
constexpr std::size_t kLongestLook = 200;
constexpr std::size_t kMostScraps = 64;

// Something that was said, and holds only for the next few words.
template <class What>
struct Recent {
  What what{};
  std::size_t at_word = 0;

  What get(std::size_t words) const { return words - at_word <= kNearWords ? what : What(); }
};

// `[[Int]]`, or whatever stands before an "=", as `[[u8; 3]; 3]` does.
bool is_type(std::string_view brackets, std::string_view after) {
  const std::string_view name = trim(brackets, "[]?");
  return (after.starts_with('=') && !after.starts_with("==") && !after.starts_with("=>")) ||
         (name.size() > 2 && name.front() <= 'Z' && std::ranges::all_of(name, is_letter) &&
          has_lower_case(name));
}

class Scanner {
 public:
  Scanner(std::string_view text, std::size_t first_line, Scan& found)
      : text_(text),
        cursor_(text, first_line),
        found_(found),
        levels_(found.levels),
        scalars_(found.trees.emplace_back()) {}

  void run() {
    while (!cursor_.skip_blanks().at_end()) {
      if (std::exchange(line_, cursor_.line()) != line_) enter_line();
      const std::string_view word = cursor_.take_word();
      word.empty() ? on_sign() : on_word(word);
    }
    for (Level& level : levels_)
      name_arguments(level, level.standing == Standing::example ? "" : tested_call_);
  }

 private:
  struct CodeBlock {
    std::size_t indent = 0;
    Keys said;  // For the grids that are still to come.
  };
  enum class Part : std::uint8_t { other, input, more_input, output };  // Of a problem's example.

  std::size_t position() const { return text_.size() - cursor_.rest().size(); }
  std::string_view rest_of_line() const { return cursor_.rest_of_line(kLongestLook); }
  std::span<Level> last_levels() { return std::span(levels_).subspan(std::min(last_, levels_.size())); }

  // YAML's "- " starts a new block too.
  void enter_line() {
    line_start_ = text_.substr(0, position()).rfind('\n') + 1;
    const std::size_t indent = text_.find_first_not_of(" \t", line_start_) - line_start_;
    while (blocks_.back().indent > indent) blocks_.pop_back();
    least_indent_ = std::min(least_indent_, indent);
    const std::size_t inner = indent + (cursor_.rest().starts_with("- ") ? 2 : 0);
    if (inner > blocks_.back().indent) blocks_.push_back({inner, blocks_.back().said});
    if (part_ == Part::more_input && found_.words > seen_at_ + 2 * kNearWords) part_ = Part::other;
  }

  void on_sign() {
    const char sign = cursor_.peek();
    if (opens_literal(cursor_, position() == 0 ? '\n' : text_[position() - 1]) &&
        (sign != '{' || !after_signature_)) {
      on_literal();
      return;
    }
    if (sign == ']' && open_brackets_ == 0 && found_.words == seen_at_) refuse_stray_closer();
    open_brackets_ =
        std::max(0, open_brackets_ + static_cast<int>(sign == '[') - static_cast<int>(sign == ']'));
    if (sign == ')') call_ = {};
    after_signature_ = sign == ')' || cursor_.rest().starts_with("=>");
    cursor_.skip(cursor_.rest().starts_with("=>") ? 2 : 1);
  }

  // In "[[1,2]],[3,4]]" the grid before the last row is broken too.
  void refuse_stray_closer() {
    for (std::size_t end = levels_.size(); end > 0 && !levels_[end - 1].fault; --end) {
      Level& level = levels_[end - 1];
      level.fault = Diagnostic("\"]\" closes a bracket that was not opened", line_);
      if (!level.keys[Meaning::grid] || has_rows(level.keys.at(Meaning::grid))) break;
    }
  }

  void on_literal() {
    const CodeCursor start = cursor_;
    const std::string_view prefix = text_.substr(line_start_, position() - line_start_);
    Literal literal = take_grid(cursor_, prefix);
    after_signature_ = false;
    if (is_type(start.rest().substr(0, start.rest().size() - cursor_.rest().size()), trim(rest_of_line())))
      return;
    const std::string_view name = std::exchange(name_, {}).get(found_.words);
    // What is not all literal may still hold some, as a list of objects with functions in them does.
    const bool steps_inside =
        literal.fault && (literal.has_keys || (literal.inner_cells == 0 && literal.depth < 8));
    if (steps_inside) {
      cursor_ = start;
      open_brackets_ += cursor_.peek() == '[' ? 1 : 0;
      cursor_.skip(1);
    } else if (literal.fault) {
      if (const CodeCursor past = past_broken_grid(start); past.rest().size() < cursor_.rest().size())
        cursor_ = past;
    }
    if (part_ == Part::output && call_.get(found_.words).empty()) return;
    const bool stands_alone = prefix.size() < kLongestLook && trim(prefix).empty();
    if (literal.fault) {
      add_broken(literal, name, stands_alone, steps_inside);
      return;
    }
    const Value value = found_.trees.emplace_back(std::move(literal.tree)).root();
    if (is_setting(name)) {
      on_setting(name, value);
      return;
    }
    const Meaning meaning = meaning_of(name);
    const std::size_t first = levels_.size();
    find_levels(value, name, line_, levels_);
    for (Level& level : std::span(levels_).subspan(first))
      level.has_variables = literal.has_letters || meaning == Meaning::answer ||
                            meaning == Meaning::palette || meaning == Meaning::colors;
    const bool is_bare = levels_.size() == first + 1 && levels_.back().keys[Meaning::grid] == value;
    if (is_bare && !has_rows(value) && literal.has_names && !is_one_cell(value.begin().text())) {
      levels_.back().standing = Standing::scrap;
      levels_.back().fault = coded(
          "no-board",
          "the brackets hold names, and not cells; if this is a title, give " + option("format", "rows"),
          line_);
    }
    if (is_bare && meaning == Meaning::edges)
      levels_.back().fault = coded("not-a-board", std::string(kEdgesAreNoBoard), line_);
    if (is_bare && stands_alone && has_rows(value) && !literal.has_letters && blocks_.size() == 1)
      levels_.back().standing = Standing::likely;
    if (is_bare && !name.empty()) grids_[name] = first;
    adopt(first, is_bare);
  }

  void add_broken(const Literal& literal, std::string_view name, bool stands_alone, bool steps_inside) {
    const bool is_grid = !steps_inside && !literal.is_computed && !literal.has_letters &&
                         (literal.inner_cells >= 4 || stands_alone || is_grid_name(name));
    if (!is_grid && levels_.size() > kMostScraps) return;
    levels_.push_back(
        {.line = line_, .standing = is_grid ? Standing::likely : Standing::scrap, .fault = literal.fault});
    if (!steps_inside) adopt(levels_.size() - 1, false);
  }

  // Gives the levels from `first` on what was said before them and, if it is a bare grid, what follows it.
  void adopt(std::size_t first, bool is_bare) {
    if (first == levels_.size()) return;
    last_ = first;
    least_indent_ = blocks_.back().indent;
    const std::string_view call = std::exchange(call_, {}).get(found_.words);
    const bool is_input = part_ == Part::input && input_.get(found_.words);
    if (is_input) part_ = Part::more_input;
    for (Level& level : last_levels()) {
      level.keys.inherit(coming_, levels_.size() == first + 1);
      level.keys.inherit(blocks_.back().said, levels_.size() == first + 1);
      if (is_input || !call.empty()) level.standing = Standing::example;
      level.is_as_written = level.is_as_written || is_input;
    }
    coming_ = {};
    if (is_bare) call.empty() ? take_other_arguments(levels_.back()) : finish_call(call, levels_.back());
    seen_at_ = found_.words;
    seen_on_line_ = cursor_.line();
  }

  // A string, a number, a place, or a variable that holds one. The cursor moves only if there is one.
  std::optional<Value> take_value(CodeCursor& cursor) {
    CodeCursor after = cursor;
    std::optional<Value> value;
    if (after.skip_blanks().at_quote()) {
      const std::optional<std::string> text = after.take_string_if_closed();
      if (text && !text->starts_with('[')) value = scalars_.add(Kind::string, *text);
    } else if (is_one_of(after.peek(), "[({")) {
      std::optional<Tree> pair =
          plain_literal(after.rest().substr(0, after.rest().substr(0, 16).find_first_of("])}") + 1));
      if (pair && pair->root().size() == 2) value = found_.trees.emplace_back(std::move(*pair)).root();
      if (value) take_literal(after);
    } else if (const std::string_view word = after.take_word(); const auto number = canonical_number(word)) {
      value = scalars_.add(Kind::number, *number);
    } else if (const auto known = variables_.find(word);
               known != variables_.end() && !is_one_of(CodeCursor(after).skip_blanks().peek(), "[(=:")) {
      value = known->second;
    }
    if (value) cursor = after;
    return value;
  }

  // Up to a closing bracket, or to what is no value. With `skips_keywords`, `target="B"` is a value.
  void take_arguments(CodeCursor& cursor, Level& level, bool skips_keywords) {
    for (CodeCursor next = cursor; next.take(',') && level.arguments.size() < 8; cursor = next) {
      CodeCursor keyword = next;
      if (skips_keywords && !keyword.skip_blanks().take_word().empty() &&
          (keyword.take('=') || keyword.take(':')))
        next = keyword;
      const std::optional<Value> value = take_value(next);
      if (!value) break;
      level.arguments.push_back(*value);
    }
  }

  // LeetCode's console has each argument on a line of its own.
  void take_other_arguments(Level& level) {
    take_arguments(cursor_, level, false);
    CodeCursor after = cursor_;
    if (!level.arguments.empty() || !trim(rest_of_line()).empty() ||
        is_one_of(after.skip_blanks().peek(), "[({"))
      return;
    const std::optional<Value> value = take_value(after);
    if (!value || !trim(after.rest_of_line(kLongestLook)).empty()) return;
    level.keys.set({value->is(Kind::number) ? Meaning::k : Meaning::target, "", *value});
    cursor_ = after;
  }

  void finish_call(std::string_view call, Level& level) {
    for (; wrappers_ > 0 && cursor_.take(')'); --wrappers_) {
    }
    take_arguments(cursor_, level, true);
    if (cursor_.take(',') && cursor_.skip_blanks().peek() != ')' && !cursor_.at_end())
      level.unread = rest_of_line().substr(0, rest_of_line().find(')'));
    name_arguments(level, call);
    cursor_.take(')');
    CodeCursor after = cursor_;
    const std::optional<Value> before = std::exchange(expected_first_, std::nullopt);
    if (before) level.keys.set({Meaning::answer, "", *before});
    if (!before &&
        ((std::exchange(is_in_assertion_, false) && after.take(',')) || skip_to_expectation(after)))
      take_answer(after, level);
    last_ = levels_.size();
  }

  void take_answer(CodeCursor from, Level& level) {
    while (!from.at_end() && is_one_of(from.peek(), " \t\n`*")) from.skip(1);
    if (from.peek() == '[') {
      Literal literal = take_literal(from);
      if (literal.fault) return;
      level.keys.set({Meaning::answer, "", found_.trees.emplace_back(std::move(literal.tree)).root()});
      cursor_ = from;
    } else if (const auto count =
                   is_digit(from.peek()) ? canonical_number(trim(from.take_word(), ".")) : std::nullopt) {
      level.keys.set({Meaning::answer, "", scalars_.add(Kind::number, *count)});
    }
  }

  void on_word(std::string_view word) {
    ++found_.words;
    after_signature_ = false;
    if (on_heading(word)) return;
    cursor_.skip_subscripts();
    CodeCursor after = cursor_;
    const bool is_quoted = is_one_of(after.peek(), "\"'");  // A key, in an object that is not all literal.
    after.skip(is_quoted ? 1 : 0);
    if (cursor_.peek() == '(') {
      makes_list(word) ? on_literal() : on_call(word);
    } else if (const bool is_colon = after.take(':');
               (after.take('=') || is_colon) &&
               ((is_quoted && after.take('>')) || !is_one_of(after.peek(), "=>:"))) {
      // In `grid: int[][] =`, the name is the word before the colon.
      if (typed_on_line_ != line_ || is_colon || meaning_of(word) != Meaning::other)
        name_ = {word, found_.words};
      typed_on_line_ = is_colon ? line_ : 0;
      cursor_ = after;
      on_assignment(name_.what);
    } else if (cursor_.peek() == '{' && name_.get(found_.words).empty()) {
      name_ = {word, found_.words};
    }
    last_word_ = word;
  }

  bool on_heading(std::string_view word) {
    const bool is_input = word == "Input" || word.ends_with("输入");
    const bool is_answer =
        word == "Output" || word == "Expected" || word.ends_with("输出") || word.ends_with("预期结果");
    if (!is_input && !is_answer && word != "Explanation" && !word.ends_with("解释")) return false;
    CodeCursor after = cursor_;
    while (!after.at_end() && is_one_of(after.peek(), "* ")) after.skip(1);
    if (after.peek() != ':' && after.peek() != '\n') return false;
    after.skip(1);
    cursor_ = after;
    if (is_input) {
      input_ = {true, found_.words};
      last_ = levels_.size();
      blocks_.back().said = {};
    } else if (is_answer && !last_levels().empty() && (part_ != Part::output || word != "Output")) {
      take_answer(cursor_, levels_.back());
    }
    if (is_input || !levels_.empty()) part_ = is_input ? Part::input : Part::output;
    return true;
  }

  void on_call(std::string_view word) {
    cursor_.skip(1);
    ++wrappers_;
    if (const std::string_view call = known_call(word); !call.empty()) {
      tested_call_ = call;
      if (last_word_ != "def" && last_word_ != "function") on_known_call(call);
    } else if (const std::string name = fold_case(word.substr(0, 64));
               contains(name, "assert") || contains(name, "equal") || name == "expect_eq") {
      is_in_assertion_ = true;
      CodeCursor after = cursor_;
      expected_first_ = is_digit(after.skip_blanks().peek()) ? take_value(after) : std::nullopt;
    }
  }

  void on_known_call(std::string_view call) {
    wrappers_ = 0;
    CodeCursor after = cursor_;
    const std::string_view variable = after.skip_blanks().take_word();
    if (variable.empty() || !is_one_of(after.skip_blanks().peek(), ",)")) {
      call_ = {call, found_.words};  // The grid is written out in it, or this only declares it.
      return;
    }
    if (trim(rest_of_line()).ends_with('{')) return;
    cursor_ = after;
    const auto known = grids_.find(variable);
    Level level = known == grids_.end() ? Level{.line = line_} : levels_[known->second];
    level.standing = Standing::example;
    finish_call(call, level);
    if (known != grids_.end()) {
      levels_[known->second].is_called = true;
    } else if (level.keys[Meaning::target] &&
               (levels_.empty() || levels_.back().keys[Meaning::target] == std::nullopt)) {
      level.fault = coded(
          "no-board",
          fmt::format("the call is on {}, but no grid of that name comes before it", quote(variable)), line_);
    } else {
      return;
    }
    levels_.push_back(std::move(level));
    last_ = levels_.size();
  }

  static bool is_setting(std::string_view key) {
    using enum Meaning;
    const Meaning meaning = meaning_of(key);
    if (key.ends_with('X') || key.ends_with('Y')) return false;  // A pointer's place, in pixels.
    return meaning == target || meaning == origin || meaning == limit || meaning == moves || meaning == k ||
           meaning == tiling || (meaning >= cols && meaning <= fill) || plain_name(key) == "height";
  }

  void on_assignment(std::string_view name) {
    CodeCursor after = cursor_;
    std::optional<Value> value =
        is_one_of(after.skip_blanks().peek(), "[{") ? std::nullopt : take_value(after);
    const bool is_rule = meaning_of(name) == Meaning::target || meaning_of(name) == Meaning::origin;
    const bool is_title =
        meaning_of(name) == Meaning::name && (typed_on_line_ == line_ || contains(rest_of_line(), "[["));
    if (!value && (is_rule || is_title) && after.line() == line_) {
      // YAML's strings have no quotes, and nor has `Color.RED`.
      const std::string_view word = after.take_word();
      const bool is_string = !word.empty() && (is_title || word.front() <= 'Z' || is_one_cell(word) ||
                                               contains(word, "-") || word == "center");
      if (is_string && !is_one_of(after.peek(), "[(")) value = scalars_.add(Kind::string, word);
      const bool is_clock = meaning_of(name) == Meaning::origin && after.peek() == '(';  // start = time()
      if (!value && !word.empty() && is_rule && !is_clock && found_.words - seen_at_ <= kNearWords &&
          !last_levels().empty() && !levels_.back().keys[meaning_of(name)])
        levels_.back().unread = word;
    }
    const std::string_view rest = trim(after.rest_of_line(8));
    if (!value || (!rest.empty() && is_one_of(rest.front(), "=*+-") && !rest.starts_with("**"))) return;
    cursor_ = after;
    name_ = {};
    typed_on_line_ = 0;
    variables_.insert_or_assign(name, *value);
    if (is_setting(name) || is_title || meaning_of(name) == Meaning::rows) {
      on_setting(name, *value);
      return;
    }
    // LeetCode gives a row as `s = "0100"`.
    const std::size_t first = levels_.size();
    if (part_ == Part::input && name == "s" && value->is(Kind::string)) {
      Tree& row = found_.trees.emplace_back();
      row.open(Kind::list);
      row.add(*value);
      row.close();
      value = row.root();
    }
    find_levels(*value, name, line_, levels_);
    adopt(first, false);
  }

  // It speaks of the last grid if that is in its block and lacks it. Or else of the grids to come.
  void on_setting(std::string_view name, Value value) {
    Keys said;
    said.add(name, value);
    if (said.entries().empty() || part_ == Part::output || (said[Meaning::moves] && !value.is(Kind::string)))
      return;
    const Keys::Entry& entry = said.entries().front();
    if (part_ != Part::more_input && line_ != seen_on_line_ && contains(rest_of_line(), "[[")) {
      coming_.set(entry);
      return;
    }
    const bool is_sibling = part_ == Part::more_input || blocks_.back().indent <= least_indent_;
    const bool is_past_example =
        part_ != Part::more_input && !last_levels().empty() && levels_.back().standing == Standing::example;
    if (!is_sibling || is_past_example || last_levels().empty() || levels_.back().keys[entry.meaning]) {
      blocks_.back().said.set(entry);
      return;
    }
    const std::optional<Value> grid = levels_.back().keys[Meaning::grid];
    if (levels_.back().standing == Standing::scrap && (!grid || !has_rows(*grid)))
      blocks_.back().said.set(entry);
    for (Level& level : last_levels()) level.keys.inherit(said, last_levels().size() == 1);
    if (levels_.size() - last_ > kMostScraps)
      last_ = levels_.size();  // Or many settings would take quadratic time.
  }

  std::string_view text_;
  CodeCursor cursor_;
  Scan& found_;
  std::vector<Level>& levels_;
  Tree& scalars_;

  // Where the cursor is.
  std::size_t line_ = 0;
  std::size_t line_start_ = 0;
  std::vector<CodeBlock> blocks_ = {{}};
  Part part_ = Part::other;
  Recent<bool> input_;
  std::string_view last_word_;
  int open_brackets_ = 0;
  bool after_signature_ = false;  // Where "{" opens a function's body.

  // The levels of the last literal, while more may be said about them.
  std::size_t last_ = 0;
  std::size_t seen_at_ = 0;  // In words.
  std::size_t seen_on_line_ = 0;
  std::size_t least_indent_ = 0;  // Since then.

  Keys coming_;                    // Said on the next grid's own line.
  Recent<std::string_view> name_;  // Being assigned.
  std::size_t typed_on_line_ = 0;
  std::map<std::string_view, Value> variables_;
  std::map<std::string_view, std::size_t> grids_;

  Recent<std::string_view> call_;  // A known one, whose grid comes next.
  std::string_view tested_call_;   // The last that the text names.
  int wrappers_ = 0;               // Such as `np.array(`, within it.
  bool is_in_assertion_ = false;
  std::optional<Value> expected_first_;
};

}  // namespace

void scan(std::string_view text, std::size_t first_line, Scan& found) {
  Scanner(text, first_line, found).run();
  std::erase_if(found.levels,
                [](const Level& level) { return level.is_called && level.standing != Standing::example; });
}

}  // namespace minpaint::formats
