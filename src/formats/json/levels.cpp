// {"cols": 10, "worlds": [{"levels": [{"name": "dawn", "tiles": [...], "goal": 2}, ...]}]} holds a level
// wherever it holds a grid. Each has the settings beside it, and those further out that it lacks. In code,
// these are the variables of its block, and the arguments after it.
#include "formats/json/levels.hpp"

#include <algorithm>
#include <span>

#include "formats/cell_kinds.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/plausibility.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using Standing = Level::Standing;

// An indented value, or a string of code, is a block of one.
Value unwrapped(Value value) {
  return value.is(Kind::block) && value.size() == 1 ? unwrapped(value.begin()) : value;
}

// The sign after a value in `[[0, 1]] * 3`, `k = n - 1` or `[[1, 2]], [3, 4]]`.
bool is_undone_by(Value value, Value next, Value end) {
  if (next == end || !next.is(Kind::sign) || next.starts_line()) return false;
  const std::string_view sign = next.text();
  const bool has_operand = next.end() != end && !next.end().starts_line();
  return sign == "]" || sign == ".T" || sign == ".reshape" ||
         (has_operand && sign.size() == 1 && contains(value.is_scalar() ? "*+-/%" : "*+", sign));
}

// Code has many variables. Only some can be a grid's settings, and only a rule's may be unreadable; but not
// `start = time()`, or the pixel `startX`.
bool is_setting(const Keys::Entry& entry, bool is_variable) {
  using enum Meaning;
  const auto [meaning, value] = std::pair(entry.meaning, entry.value);
  if (meaning == size && value.kind() > Kind::list) return false;  // It has settings of its own.
  if (value.is(Kind::null) || meaning == other || meaning == grid) return false;
  if (!is_variable) return meaning != colors || !has_rows(value);
  if (entry.key.ends_with('X') || entry.key.ends_with('Y')) return false;
  if (meaning == target || meaning == origin) return meaning == target || !value.is(Kind::call);
  if (!value.is(Kind::number) && !value.is(Kind::string)) return meaning == size || meaning == only_target;
  if (meaning == name || meaning == tiling || meaning == game || meaning == fill) return true;
  return !value.is_bare() && (meaning == limit || meaning == moves || (meaning >= k && meaning < fill));
}

// "config": {"targetColor": 1} and "size": {"rows": 8, "cols": 10} speak of the grid beside them. So does a
// target or a start in any other object.
std::vector<Keys::Entry> nested_settings(std::string_view key, Value value) {
  if (value.kind() < Kind::object) return {};
  const bool are_settings = is_listed(key, " config defaults settings options rules params size dimensions ");
  std::vector<Keys::Entry> found;
  if (!are_settings && (!value.is(Kind::object) || meaning_of(key) != Meaning::other)) return found;
  for_each_member(value, [&](std::string_view inner, Value given) {
    const Keys::Entry entry = {meaning_of(inner, given), given, inner};
    const bool is_rule = entry.meaning == Meaning::target || entry.meaning == Meaning::origin;
    if ((are_settings || is_rule) && is_setting(entry, true)) found.push_back(entry);
  });
  return found;
}

// The key "dawn" or "level_2" is its level's name, as "tiles" is not.
bool is_title(std::string_view key) {
  if (meaning_of(key) != Meaning::other || is_listed(key, " data input ")) return false;
  return !is_grid_name(key) || std::ranges::any_of(key, is_digit);
}

class LevelFinder {
 public:
  explicit LevelFinder(std::size_t line) : line_(line) {}

  std::vector<Level> find(Value root, std::string_view key) && {
    root.is(Kind::block) ? visit_members(root, true) : visit(root, key);
    for (Level& level : levels_) name_arguments(level, tested_call_);
    return std::move(levels_);
  }

 private:
  std::span<Level> levels_from(std::size_t first) { return std::span(levels_).subspan(first); }

  void visit(Value value, std::string_view key) {
    if (value.is(Kind::block) || (value.is(Kind::object) && !visit_record(value))) visit_members(value);
    if (value.is(Kind::list)) visit_list(value, key);
    if (value.is(Kind::call)) visit_call(value);
    if (value.is_bare() && !known_call(value.text()).empty()) tested_call_ = known_call(value.text());
    if (value.is_quoted() && value.text().size() > 3 && is_grid_name(key)) add(value, Standing::unjudged);
  }

  Level& add(Value grid, Standing standing) {
    const CodeInGrid code = code_in(grid);
    if (standing == Standing::unjudged && (code.has_names || is_other_table(grid)))
      standing = Standing::scrap;
    if (standing == Standing::unjudged && code.fault && has_rows(grid)) standing = Standing::likely;
    if (standing != Standing::example && code.is_computed) standing = Standing::scrap;
    levels_.push_back({.line = std::max(line_, grid.line()), .standing = standing, .fault = code.fault});
    levels_.back().keys.set({Meaning::grid, grid});
    return levels_.back();
  }

  void visit_list(Value list, std::string_view key) {
    std::size_t containers = 0;
    std::size_t values = 0;
    for (const Value item : list) {
      containers += item.is_scalar() ? 0 : 1;
      values += item.is(Kind::sign) ? 0 : 1;
    }
    // Each item under "levels" is one, however flat. The items under "rows" never are.
    const bool is_pack = is_listed(plain_name(key), " levels puzzles boards grids stages ");
    if (is_pack && (has_rows(list) || (containers == 0 && list.size() > 0 && list.begin().is_quoted()))) {
      for (const Value item : list) visit(item, "grid");
    } else if (containers == 0 || key == "rows" || has_rows(list) || has_lists_as_cells(list)) {
      // "levels": [1, 2, 3] and "tiles": ["sand", "water"] only list some things.
      const bool is_catalog =
          containers == 0 && key.ends_with('s') && values > 0 &&
          (list.begin().is(Kind::number) ? values < 16 : has_lower_case(list.begin().text()));
      const bool is_named = values > 0 && (key == "rows" || (is_grid_name(key) && !is_catalog));
      Level& level = add(list, is_named ? Standing::likely : Standing::unjudged);
      if (meaning_of(key) == Meaning::answer || key == "palette" || key == "edges")
        level.standing = Standing::scrap;
      if (key == "edges") level.fault = coded("not-a-board", std::string(kEdgesAreNoBoard));
    } else if (values == containers || !visit_test_case(list)) {
      // Several grids in a list are a pack. One may just have the double braces of C++.
      if (values > 1) key = "grid";
      for (const Value item : list) visit(item, has_rows(item) ? key : "");
    }
  }

  // ("corner", [[...], [...]], "R", 3)
  bool visit_test_case(Value items) {
    Value grid = items.begin();
    while (grid != items.end() && grid.is_scalar()) ++grid;
    if (!grid.is(Kind::list) || grid.size() == 0 || !(has_rows(grid) || grid.begin().is_quoted()))
      return false;
    Level& level = add(grid, Standing::likely);
    for (const Value item : items) {
      const bool is_name =
          item.is(Kind::string) && !is_one_cell(item.text()) && (item < grid || contains(item.text(), " "));
      if (is_name) level.keys.offer({Meaning::name, item});
      if (!is_name && (item > grid || item.is(Kind::string))) level.arguments.push_back(entry_of(item));
    }
    return true;
  }

  // An object with a "grid", or with a graph, is one level, whatever else it holds.
  bool visit_record(Value object) {
    Keys keys(object);
    const std::optional<Value> grid = keys[Meaning::grid];
    if (grid ? !grid->is(Kind::list) || (grid->size() > 0 && grid->begin().is(Kind::object))
             : !keys[Meaning::edges] || (!keys[Meaning::colors] && !keys[Meaning::nodes]))
      return false;
    for_each_member(object, [&](std::string_view key, Value value) {
      for (const Keys::Entry& entry : nested_settings(key, value)) {
        if (keys.offer(entry)) std::erase(keys.ignored, key);
      }
    });
    const bool is_own = !grid || keys.entry(Meaning::grid).is_own;
    Level& level =
        grid ? add(*grid, Standing::likely) : levels_.emplace_back(Level{{}, line_, Standing::likely});
    level.keys = std::move(keys);
    level.is_as_written = is_own;
    return true;
  }

  // A value, or what its variable holds.
  Keys::Entry entry_of(Value value, std::string_view key = {}) const {
    const auto known = value.is_bare() ? variables_.find(value.text()) : variables_.end();
    if (known == variables_.end()) return {Meaning::other, value, key};
    return {Meaning::other, known->second, key, false, value.text()};
  }

  // The settings of one object or block.
  struct Scope {
    std::size_t start;  // Its first level.
    bool is_code;
    Keys coming;
    std::map<Meaning, std::size_t> offered;  // Up to which level.
  };

  // A setting speaks of the grids above it that lack it, and of those to come. In code, not of both.
  void say(const Keys::Entry& entry, Scope& scope) {
    const auto first = std::max(scope.start, std::exchange(scope.offered[entry.meaning], levels_.size()));
    const bool fits = entry.meaning > Meaning::meta || levels_.size() == first + 1;  // A name is for one.
    bool is_taken = false;
    for (Level& level : levels_from(first)) {
      if (!fits || level.standing == Standing::example || !level.keys.offer(entry)) continue;
      is_taken |=
          level.standing == Standing::likely || (level.standing > Standing::scrap && has_rows(level.grid()));
    }
    if (!is_taken || !scope.is_code) scope.coming.set(entry);
  }

  // The grids from `first` on take what was said above them. The item `after` them may undo them.
  void settle(std::size_t first, const Scope& scope, Value after, bool is_undone) {
    const bool is_stray = is_undone && after.text() == "]";  // "[[1,2]],[3,4]]" breaks the grid before too.
    for (Level& level : levels_from(is_stray && first > scope.start ? first - 1 : first)) {
      if (is_undone) level.fault = fault_of(after);
      if (is_undone && !is_stray) level.standing = Standing::scrap;
      if (level.is_as_written && level.standing == Standing::example) continue;
      level.keys.inherit(scope.coming, levels_.size() == first + 1);
    }
  }

  void visit_members(Value parent, bool is_root = false) {
    Scope scope = {levels_.size(), !parent.is(Kind::object)};
    bool has_named = false;
    for (Value item = parent.begin(); item != parent.end();) {
      const Value head = item;
      const std::string_view key = head.is(Kind::key) ? head.text() : "";
      const Value value = unwrapped(head.is(Kind::key) ? ++item : item);
      const bool is_undone = is_undone_by(value, ++item, parent.end());
      Keys::Entry entry = entry_of(is_undone ? item : value, key);
      entry.meaning = meaning_of(scope.is_code ? plain_name(key) : std::string(key), entry.value);
      if (scope.is_code && !entry.value.is_bare()) variables_.insert_or_assign(key, entry.value);
      const std::size_t first = levels_.size();
      is_setting(entry, scope.is_code) ? say(entry, scope) : visit(value, key);
      if (levels_.size() == first) {
        for (const Keys::Entry& inner : nested_settings(key, value)) say(inner, scope);
        continue;
      }
      const bool is_one = levels_.size() == first + 1;
      if (is_one && !scope.is_code && is_title(key)) levels_.back().keys.offer({Meaning::name, head});
      settle(first, scope, item, is_undone);
      if (!is_one || levels_.back().keys[Meaning::grid] != value) continue;
      if (scope.is_code) item = take_variable(key, is_root && head.starts_line(), item, parent);
      has_named = has_named || (!scope.is_code && levels_.back().standing == Standing::likely);
    }
    // In an object, the lists beside a grid that is named as one are not boards.
    for (Level& level : levels_from(scope.start)) {
      if (has_named && level.standing == Standing::unjudged) level.standing = Standing::scrap;
    }
  }

  // What the last grid's variable says about it, and the values from `item` on: those of `solve(grid, "R")`,
  // or of LeetCode's console, which has each on a line of its own. Returns the first item that is left.
  Value take_variable(std::string_view name, bool starts_top_line, Value item, Value block) {
    Level& level = levels_.back();
    grids_[name] = levels_.size() - 1;
    if (name.empty() && starts_top_line && level.standing == Standing::unjudged && has_rows(level.grid()))
      level.standing = Standing::likely;
    for (int count = 0; item != block.end(); ++item) {
      Keys::Entry entry = entry_of(item);
      const Value value = entry.value;
      const bool is_plain = value.is(Kind::number) || value.is_quoted();
      const bool is_alone = item.starts_line() && block.is(Kind::block);
      if (is_alone ? !is_plain || (item.end() != block.end() && !item.end().starts_line())
                   : !is_plain && !is_pair_of_counts(value))
        break;
      entry.meaning = value.is(Kind::number) ? Meaning::k : Meaning::target;
      (is_alone && count++ == 0) ? level.keys.set(entry) : level.arguments.push_back(entry);
    }
    return item;
  }

  void visit_call(Value call) {
    const std::size_t first = levels_.size();
    const bool is_example = call.begin().text() == kExampleCall;
    const std::string_view name = known_call(call.begin().text());
    if (name.empty() && visit_assertion(call)) return;
    name.empty() ? visit_members(call) : visit_known_call(call, tested_call_ = name);
    // LeetCode gives a row as `s = "0100"`.
    if (const auto row = is_example && levels_.size() == first ? find_member(call, "s") : std::nullopt)
      add(*row, Standing::example);
    if (levels_.size() == first) return;
    Level& level = levels_[first];
    if (is_example) level.standing = Standing::example, level.is_as_written = true;
    for_each_member(call, [&](std::string_view key, Value value) {
      if (meaning_of(key) == Meaning::answer) level.keys.set({Meaning::answer, entry_of(value).value});
    });
  }

  // In `assertEqual(bucketFill(...), 3)`, the other argument is the answer.
  bool visit_assertion(Value call) {
    const std::string name = plain_name(call.begin().text());
    if (call.size() < 3 || (!contains(name, "assert") && !contains(name, "eq"))) return false;
    Value tested = call.begin().end();
    Value answer = tested.end();
    if (!tested.is(Kind::call)) std::swap(tested, answer);
    if (!tested.is(Kind::call) || known_call(tested.begin().text()).empty()) return false;
    const std::size_t first = levels_.size();
    visit_call(tested);
    for (Level& level : levels_from(first)) level.keys.offer({Meaning::answer, entry_of(answer).value});
    return true;
  }

  // Its grid is written out, or is a variable; perhaps within a call such as `copy(grid)`.
  void visit_known_call(Value call, std::string_view name) {
    std::optional<Value> given;
    std::vector<Keys::Entry> arguments;
    for_each_member(call, [&](std::string_view key, Value value) {
      const Meaning meaning = meaning_of(key);
      if (value == call.begin() || meaning == Meaning::answer) return;
      const bool is_grid = !given && (meaning == Meaning::other || meaning == Meaning::grid);
      is_grid ? void(given = value) : arguments.push_back(entry_of(value));
    });
    Value grid = unwrapped(given.value_or(call.begin()));
    while (grid.is(Kind::call) && grid.size() > 1) grid = unwrapped(grid.begin().end());
    if (grid.is_bare() && grids_.contains(grid.text())) {
      levels_[grids_[grid.text()]].standing = Standing::scrap;
      levels_.push_back(levels_[grids_[grid.text()]]);
    } else if (grid.is(Kind::list) || grid.is_quoted()) {
      add(grid, Standing::example);
    } else if (grid.is_bare() && arguments.size() == 1 && arguments[0].value.is_quoted() &&
               arguments[0].variable.empty()) {
      add(grid, Standing::example).fault = coded_at(
          call.line(), "no-board", "the call is on {}, but no grid has that name", quote(grid.text()));
    } else {
      visit_members(call);  // It only passes its parameters on.
      return;
    }
    levels_.back().standing = Standing::example;
    levels_.back().arguments = std::move(arguments);
    name_arguments(levels_.back(), name);
  }

  std::size_t line_;
  std::vector<Level> levels_;
  std::map<std::string_view, Value> variables_;
  std::map<std::string_view, std::size_t> grids_;  // Each variable's level.
  std::string_view tested_call_;                   // The last that the text names.
};

}  // namespace

std::vector<Level> find_levels(Value value, std::string_view key, std::size_t line) {
  return LevelFinder(line).find(value, key);
}

}  // namespace minpaint::formats
