// Quotes mean nothing outside brackets: prose has apostrophes.
#include <algorithm>
#include <array>
#include <utility>

#include "formats/code/arguments.hpp"
#include "formats/code/sighting.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// What is said about a grid stands within so many words of it.
constexpr std::size_t kNear = 8;
constexpr std::size_t kLongestPrefix = 40;

bool is_grid_name(const std::string& name) {
  constexpr std::array<std::string_view, 7> kNames = {"grid",  "board",  "matrix", "image",
                                                      "level", "puzzle", "cells"};
  return std::ranges::any_of(kNames, [&](std::string_view each) { return contains(name, each); });
}

std::string without_digits(std::string_view text) {
  std::string kept(trim(text, " \t\n,;"));
  std::erase_if(kept, is_digit);
  return kept;
}

class Scanner {
 public:
  Scanner(std::string_view text, std::size_t first_line) : text_(text), cursor_(text, first_line) {}

  Scan run() && {
    while (!cursor_.skip_blanks().at_end()) {
      cursor_.line();  // Copies of the cursor then count on from here.
      const std::string_view word = cursor_.take_word();
      word.empty() ? on_sign() : on_word(word);
    }
    return {std::move(found_), words_};
  }

 private:
  enum class Part : std::uint8_t { other, input, output };

  std::size_t position() const { return text_.size() - cursor_.rest().size(); }
  bool is_recent(std::size_t at_word) const { return words_ - at_word <= kNear; }
  bool is_in_input() const { return part_ == Part::input && is_recent(input_at_); }
  // The last grid, while more may be said about it.
  Sighting* open_sighting() { return is_open_ && is_recent(seen_at_) ? &found_.back() : nullptr; }

  void on_sign() {
    const char sign = cursor_.peek();
    if (opens_literal()) {
      on_literal();
      return;
    }
    if (sign == '[') ++open_brackets_;
    if (sign == ']' && open_brackets_ == 0 && !found_.empty() &&
        trim(text_.substr(end_of_last_, 64), " \t\n,").starts_with(']') && position() < end_of_last_ + 64)
      refuse_stray_closer();
    if (sign == ']' && open_brackets_ > 0) --open_brackets_;
    after_signature_ = sign == ')' || cursor_.rest().starts_with("=>");
    cursor_.skip(cursor_.rest().starts_with("=>") ? 2 : 1);
  }

  // In "[[1,2]],[3,4]]" the grid before the last row is the one that is broken.
  void refuse_stray_closer() {
    const Diagnostic fault("\"]\" closes a bracket that was not opened", cursor_.line());
    if (found_.size() > 1 && found_.back().is_flat() && follows_grid_) found_.pop_back();
    if (!found_.back().fault) found_.back().fault = fault;
    is_open_ = false;
  }

  bool opens_literal() const {
    const char sign = cursor_.peek();
    if (!is_one_of(sign, "[{(")) return false;
    CodeCursor inside = cursor_;
    inside.skip(1);
    const char first = inside.skip_blanks().peek();
    const char before = position() == 0 ? '\n' : text_[position() - 1];
    if (sign == '[') {
      const bool is_subscript =
          first != '[' && (is_letter(before) || is_digit(before) || is_one_of(before, "_)"));
      return first != ']' && !is_subscript && !opens_object(inside);
    }
    if (sign == '(')
      return first == '(' || (first != '[' && (words_ == 0 || (!found_.empty() && continues_rows())));
    if (after_signature_) return false;
    if (is_one_of(first, "{[") || inside.at_quote()) return true;
    const std::string_view word = inside.take_word();
    if (word == "public" || word == "private") return false;
    return word == "new" || is_digit(first) || opens_object(cursor_) ||
           (!word.empty() && is_one_of(inside.skip_blanks().peek(), ",}"));
  }

  // What stands on the line before the cursor, unless that is long.
  std::optional<std::string_view> line_prefix() const {
    const std::string_view before =
        text_.substr(position() - std::min(position(), kLongestPrefix), std::min(position(), kLongestPrefix));
    const std::size_t end = before.rfind('\n');
    if (end == std::string_view::npos && position() > kLongestPrefix) return std::nullopt;
    return before.substr(end + 1);
  }

  // Whether only commas lie since the last list; or a line end, and the same label or bullet as that one had.
  bool continues_rows() const {
    if (!found_.back().is_flat() || found_.back().settings.target || found_.back().settings.k) return false;
    if (words_ == seen_at_ && signs_are_commas()) return true;
    const std::string_view between = text_.substr(end_of_last_, position() - end_of_last_);
    return between.size() <= kLongestPrefix && std::ranges::count(between, '\n') == 1 &&
           row_prefix_ == without_digits(between);
  }

  bool signs_are_commas() const {
    CodeCursor between(text_.substr(end_of_last_, position() - end_of_last_).substr(0, 4096), 0);
    while (between.take(',') || between.take(';')) {
    }
    return between.at_end();
  }

  void on_literal() {
    const std::optional<std::string_view> prefix = line_prefix();
    const bool continues = !found_.empty() && continues_rows();
    follows_grid_ = !found_.empty() && words_ == seen_at_ && signs_are_commas();
    const std::size_t start = position();
    Sighting seen = {.line = cursor_.line(), .starts_line = prefix && trim(*prefix).empty()};
    seen.literal = std::make_shared<Literal>(take_literal(cursor_));
    seen.fault = seen.literal->fault;
    if (seen.fault && seen.literal->inner_cells > 0) skip_rest_of_grid(start);
    after_signature_ = false;
    is_typed_ = false;
    const std::string_view variable = std::exchange(variable_, {});
    if (continues && (seen.is_flat() || (seen.fault && seen.literal->inner_cells == 0))) {
      found_.back().more_rows.push_back(seen.literal);
      if (seen.fault) found_.back().fault = seen.fault;
    } else if (part_ == Part::output && call_.empty()) {
      return;
    } else {
      row_prefix_ = prefix ? std::optional(without_digits(*prefix)) : std::nullopt;
      add(std::move(seen), variable);
    }
    take_arguments(found_.back());
    seen_at_ = words_;
    end_of_last_ = position();
  }

  void add(Sighting seen, std::string_view variable) {
    seen.is_named = is_grid_name(plain_name(variable));
    seen.is_example = is_in_input() && !has_input_grid_ && (!seen.fault || seen.literal->inner_cells > 0);
    has_input_grid_ = has_input_grid_ || seen.is_example;
    if (is_recent(coming_at_)) seen.settings = coming_;
    coming_ = {};
    grids_[variable] = found_.size();
    found_.push_back(std::move(seen));
    is_open_ = true;
  }

  // So that the rows after a fault are not taken for a board of their own. A new line at the margin ends it
  // too.
  void skip_rest_of_grid(std::size_t start) {
    int depth = 0;
    std::size_t at = start;
    for (; at < text_.size() && (depth > 0 || at == start); ++at) {
      const std::string_view next = text_.substr(at + 1, 2);
      if (text_[at] == '\n' && !next.empty() && (next == "[[" || is_letter(next[0]) || next[0] == '\n'))
        break;
      depth += static_cast<int>(is_one_of(text_[at], "[{(")) - static_cast<int>(is_one_of(text_[at], "]})"));
    }
    cursor_ = CodeCursor(text_.substr(at), line_of(start, at));
  }

  std::size_t line_of(std::size_t start, std::size_t at) {
    const auto lines = [&](std::size_t end) {
      return std::ranges::count(text_.substr(start, end - start), '\n');
    };
    return cursor_.line() - lines(position()) + lines(at);
  }

  void take_arguments(Sighting& sighting) {
    const std::string call = is_recent(call_at_) ? std::exchange(call_, {}) : "";
    if (call.empty()) {
      if (!sighting.fault) take_other_arguments(cursor_, sighting);
      return;
    }
    sighting.is_example = true;
    if (sighting.fault) return;
    for (; wrappers_ > 0 && cursor_.take(')'); --wrappers_) {
    }
    if (!finish_call(call, sighting))
      sighting.fault = Diagnostic("what follows the grid in this call cannot be read: write out its target",
                                  cursor_.line());
  }

  bool finish_call(const std::string& call, Sighting& sighting) {
    if (!take_known_arguments(cursor_, call, scalars_, sighting)) return false;
    sighting.is_example = true;
    const std::string stated = take_expectation(cursor_, is_in_assertion_);
    sighting.stated_answer = expected_first_.empty() ? stated : expected_first_;
    expected_first_.clear();
    is_in_assertion_ = false;
    is_open_ = false;
    return true;
  }

  void on_word(std::string_view word) {
    ++words_;
    after_signature_ = false;
    if (!is_recent(call_at_)) call_.clear();
    if (on_heading(word)) return;
    skip_subscripts();
    const std::string name = plain_name(word);
    if (cursor_.peek() == '(') {
      makes_list(word) ? on_literal() : on_call(name, word);
    } else if (CodeCursor after = cursor_; after.take('=') || after.take(':')) {
      if (after.peek() != '=' && after.peek() != '>') on_assignment(word, name, after);
    }
    last_word_ = word;
  }

  // Of a problem's example.
  bool on_heading(std::string_view word) {
    const bool is_input = word == "Input" || word.ends_with("输入");
    const bool is_answer =
        word == "Output" || word == "Expected" || word.ends_with("输出") || word.ends_with("预期结果");
    if (!is_input && !is_answer && word != "Explanation" && !word.ends_with("解释")) return false;
    CodeCursor after = cursor_;
    while (is_one_of(after.peek(), "* ")) after.skip(1);
    if (after.peek() != ':' && after.peek() != '\n') return false;
    after.skip(1);
    cursor_ = after;
    if (is_input) {
      part_ = Part::input;
      input_at_ = words_;
      has_input_grid_ = false;
      return true;
    }
    const std::string answer = is_answer ? take_answer(cursor_) : "";
    if (!answer.empty() && !found_.empty() &&
        (part_ == Part::output ? word != "Output" : open_sighting() != nullptr))
      found_.back().stated_answer = answer;
    if (!found_.empty()) part_ = Part::output;
    is_open_ = false;
    return true;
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

  void on_call(const std::string& name, std::string_view word) {
    cursor_.skip(1);
    if (is_known_call(name)) {
      if (last_word_ != "def" && last_word_ != "function") on_known_call(name);
      return;
    }
    wrappers_ += call_.empty() ? 0 : 1;
    if (!contains(fold_case(word.substr(0, 64)), "assert") && !contains(name, "equal") && name != "expecteq")
      return;
    is_in_assertion_ = true;
    CodeCursor after = cursor_;
    const std::optional<Color> first = take_scalar(after);
    expected_first_ = first && first->is_number && after.take(',') ? first->name : "";
  }

  void on_known_call(const std::string& name) {
    CodeCursor after = cursor_;
    const std::string_view variable = after.skip_blanks().take_word();
    if (variable.empty() || !is_one_of(after.skip_blanks().peek(), ",)")) {
      // The grid is written out in it; unless a type comes first, and this only declares the function.
      const bool is_declaration =
          variable != "new" && !variable.empty() &&
          (is_letter(after.peek()) || is_one_of(after.peek(), ":<") || after.rest().starts_with("[]"));
      call_ = is_declaration ? "" : name;
      call_at_ = words_;
      wrappers_ = 0;
      return;
    }
    cursor_ = after;
    const auto known = grids_.find(variable);
    Sighting called =
        known == grids_.end() ? Sighting{std::make_shared<Literal>(), cursor_.line()} : found_[known->second];
    const bool was_example = called.is_example;
    if (was_example) called.settings = {};
    if (!finish_call(name, called)) {
      if (known != grids_.end() && !was_example && found_[known->second].notes.empty())
        found_[known->second].notes.emplace_back(
            "what follows the grid in this call cannot be read, and was not used", cursor_.line());
    } else if (known == grids_.end()) {
      called.literal->fault = called.fault = Diagnostic(
          fmt::format("the call is on {}, but no grid of that name comes before it", quote(variable)),
          called.line);
      called.is_example = false;
      called.starts_line = true;
      if (called.settings.target) found_.push_back(std::move(called));
    } else if (was_example) {
      found_.push_back(std::move(called));
    } else {
      found_[known->second] = std::move(called);
    }
  }

  void on_assignment(std::string_view word, const std::string& name, CodeCursor after) {
    // In `grid: int[][] =`, the name is the word before the colon.
    if (!is_typed_) variable_ = word;
    is_typed_ = cursor_.peek() == ':';
    const std::optional<Color> value = take_scalar(after);
    if (!value) return;
    cursor_ = after;
    is_typed_ = false;
    scalars_[variable_] = *value;
    if (is_in_input() && !has_input_grid_ && name == "s" && !value->is_number) add_string(*value);
    if (name == "target" || name == "targetcolor") settings_lacking(&Settings::target).target = value;
    if (name == "k" && value->is_number && value->name.size() < 19 && !contains(value->name, "."))
      settings_lacking(&Settings::k).k = std::stoll(value->name);
    if (is_in_input() && (name == "color" || name == "newcolor")) add_move(*value);
  }

  // Those of the last grid, unless it has this one already; then those of the next.
  template <class Member>
  Settings& settings_lacking(Member member) {
    if (Sighting* const last = open_sighting(); last != nullptr && !(last->settings.*member))
      return last->settings;
    if (!is_recent(std::exchange(coming_at_, words_))) coming_ = {};
    return coming_;
  }

  // LeetCode gives a row as `s = "0100"`.
  void add_string(const Color& row) {
    Sighting seen = {std::make_shared<Literal>(), cursor_.line()};
    seen.literal->tree.open(Kind::list);
    seen.literal->tree.add(Kind::string, row.name);
    seen.literal->tree.close();
    add(std::move(seen), {});
    seen_at_ = words_;
    end_of_last_ = position();
  }

  // And a fill as `sr = 1, sc = 1, color = 2`.
  void add_move(const Color& color) {
    Sighting* const last = open_sighting();
    if (last == nullptr || !scalars_.contains("sr") || !scalars_.contains("sc")) return;
    try {
      last->settings.moves = {
          {.place = Place{parse_count(scalars_["sr"].name, "sr"), parse_count(scalars_["sc"].name, "sc")},
           .color = color}};
    } catch (const InputError& error) {
      last->fault = diagnostic_of(error);
    }
  }

  std::string_view text_;
  CodeCursor cursor_;
  std::vector<Sighting> found_;
  std::size_t words_ = 0;
  std::string_view last_word_;
  std::size_t open_brackets_ = 0;
  bool after_signature_ = false;  // Where "{" opens a function's body.

  // The last sighting.
  std::size_t seen_at_ = 0;  // In words.
  std::size_t end_of_last_ = 0;
  std::optional<std::string> row_prefix_;
  bool is_open_ = false;
  bool follows_grid_ = false;

  // Variables.
  std::map<std::string_view, std::size_t> grids_;
  Scalars scalars_;
  std::string_view variable_;  // Being assigned.
  bool is_typed_ = false;
  Settings coming_;  // Said before their grid.
  std::size_t coming_at_ = 0;

  // The known call whose grid comes next, and any assertion around it.
  std::string call_;
  std::size_t call_at_ = 0;
  int wrappers_ = 0;  // Such as `np.array(`, within it.
  bool is_in_assertion_ = false;
  std::string expected_first_;

  // A problem's example.
  Part part_ = Part::other;
  std::size_t input_at_ = 0;
  bool has_input_grid_ = false;
};

}  // namespace

Scan scan(std::string_view text, std::size_t first_line) {
  return Scanner(text, first_line).run();
}

}  // namespace minpaint::formats
