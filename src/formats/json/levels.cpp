// {"cols": 10, "worlds": [{"levels": [{"name": "dawn", "tiles": [...], "goal": 2}, ...]}]} holds a level
// wherever it holds a grid. Each has the settings beside it, and those further out that it lacks.
#include "formats/json/levels.hpp"

#include <algorithm>
#include <span>

#include "formats/cell_kinds.hpp"
#include "formats/json/grid.hpp"
#include "formats/json/tree_record.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using Standing = Level::Standing;

// [[[255, 0, 0], [0, 0, 255]], ...] is one grid whose cells are lists, and no list of grids.
bool has_lists_as_cells(Value list) {
  if (list.size() == 0 || !has_rows(list.begin())) return false;
  const Value row = list.begin();
  if (row.begin().size() > 4 || !row.begin().begin().is(Kind::number)) return false;
  const auto is_long = [](std::string_view number) { return number.size() > 2; };
  return (row.begin().size() <= 2 && row.size() != row.begin().size()) ||
         std::ranges::any_of(split(row.json(), "[],"), is_long);
}

class LevelFinder {
 public:
  LevelFinder(std::size_t line, std::vector<Level>& levels) : line_(line), levels_(levels) {}

  void visit(Value value, std::string_view key) {
    if (value.is(Kind::object)) {
      visit_object(value);
      return;
    }
    const bool is_named = is_grid_name(key);
    if (value.is_scalar()) {
      if (is_named && value.is(Kind::string) && value.text().size() > 3) add(value, key, Standing::scrap);
      return;
    }
    std::size_t scalars = 0;
    for (const Value item : value) scalars += item.is_scalar() ? 1 : 0;
    if (scalars == value.size() || has_rows(value) || has_lists_as_cells(value)) {
      // "levels": [1, 2, 3] and "tiles": ["sand", "water"] only list some things.
      const bool is_catalog =
          scalars > 0 && key.ends_with('s') && (!value.begin().is(Kind::number) || value.size() < 16);
      add(value, key, is_named && value.size() > 0 && !is_catalog ? Standing::likely : Standing::scrap);
    } else if (scalars == 0 || !visit_test_case(value)) {
      // Several grids in a list are a pack. One may just have the double braces of C++.
      const std::string_view name = value.size() > 1 ? "grid" : key;
      for (const Value item : value) visit(item, scalars == 0 && has_rows(item) ? name : "");
    }
  }

 private:
  Level& add(Value grid, std::string_view key, Standing standing) {
    levels_.push_back({.line = line_, .standing = standing});
    levels_.back().keys.set({Meaning::grid, key, grid});
    return levels_.back();
  }

  // ("corner", [[...], [...]], "R", 3)
  bool visit_test_case(Value items) {
    Value grid = items.begin();
    while (grid != items.end() && grid.is_scalar()) ++grid;
    if (!grid.is(Kind::list) || grid.size() == 0 || !(has_rows(grid) || grid.begin().is(Kind::string)))
      return false;
    Level& level = add(grid, "", Standing::likely);
    bool is_before = true;
    for (const Value item : items) {
      is_before = is_before && item != grid;
      const bool is_title =
          item.is(Kind::string) && !is_one_cell(item.text()) && (is_before || contains(item.text(), " "));
      if (is_title) level.keys.add("name", item);
      if (!is_title && item != grid && (!is_before || item.is(Kind::string))) level.arguments.push_back(item);
    }
    return true;
  }

  void visit_object(Value object) {
    Keys keys(object);
    const std::optional<Value> grid = keys[Meaning::grid];
    if (grid ? grid->is(Kind::list) && (grid->size() == 0 || !grid->begin().is(Kind::object))
             : keys[Meaning::edges] && (keys[Meaning::colors] || keys[Meaning::nodes])) {
      add_nested_settings(object, keys);
      const bool is_own = !grid || keys.find(Meaning::grid)->is_own();
      levels_.push_back({std::move(keys), line_, Standing::likely, is_own});
      return;
    }
    const std::size_t first = levels_.size();
    visit_members(object);
    add_nested_settings(object, keys);
    for (Level& level : std::span(levels_).subspan(first))
      level.keys.inherit(keys, levels_.size() == first + 1);
  }

  // Beside a grid that is named as one, other lists are not boards. A key that is no such name is a level's
  // own.
  void visit_members(Value object) {
    const std::size_t first = levels_.size();
    std::size_t named = 0;
    for (Value key = object.begin(); key != object.end(); ++ ++key) {
      using enum Meaning;
      const Meaning meaning = meaning_of(key.text());
      if (meaning != other && meaning != grid && meaning != rows && meaning != game && meaning != colors)
        continue;
      const std::size_t start = levels_.size();
      const Value value = key.end();
      visit(value, meaning == rows && !contains(key.text(), ".") ? "grid" : key.text());
      if (levels_.size() != start + 1) continue;
      Level& level = levels_.back();
      named += level.standing == Standing::likely && level.keys[grid] == value ? 1 : 0;
      const bool is_title = !is_grid_name(key.text()) || std::ranges::any_of(key.text(), is_digit);
      if (is_title && meaning == other && !level.keys[name] && key.text() != "data" && key.text() != "input")
        level.keys.set({name, "", key});
    }
    if (named == 0) return;
    const auto rest =
        std::ranges::remove(std::span(levels_).subspan(first), Standing::scrap, &Level::standing);
    levels_.resize(levels_.size() - rest.size());
  }

  // "config": {"targetColor": 1} and "size": {"rows": 8, "cols": 10} speak of the grid beside them.
  static void add_nested_settings(Value object, Keys& keys) {
    for_each_member(object, [&](std::string_view key, Value value) {
      const Meaning meaning = value.is(Kind::object) ? meaning_of(key) : Meaning::meta;
      if (meaning != Meaning::size && meaning != Meaning::other) return;
      for (const Value item : value) {
        if (item.size() > 2 || has_rows(item) ||
            (item.is(Kind::list) && item.size() > 0 && !item.begin().is(Kind::number)))
          return;  // It may hold a level.
      }
      const bool is_settings =
          meaning == Meaning::size || is_listed(key, " config settings options rules params ");
      const Keys inner(value);
      for (const Keys::Entry& entry : inner.entries()) {
        const bool is_rule = entry.meaning == Meaning::target || entry.meaning == Meaning::origin;
        if ((!is_settings && !is_rule) || keys[entry.meaning] || inner[Meaning::grid]) continue;
        keys.set({entry.meaning, "", entry.value});
        std::erase(keys.ignored, key);
      }
    });
  }

  std::size_t line_;
  std::vector<Level>& levels_;
};

// [[0, 1], [1, 0], [0, -1], [-1, 0]]: the steps to a cell's neighbors, which every solution has a table of.
bool is_directions(Value grid) {
  if (grid.size() == 0 || grid.size() > 9) return false;
  const std::string json = grid.json();
  return grid.begin().size() <= 2 && contains(json, "-1") &&
         json.find_first_not_of("[],-01") == std::string::npos;
}

// Without a name to say so, a board is known by its looks.
Standing standing_of(const Level& level) {
  if (level.standing >= Standing::likely || level.fault) return level.standing;
  const Value grid = level.keys.at(Meaning::grid);
  if (level.has_variables || is_directions(grid)) return Standing::scrap;
  try {
    const Board board = grid_in(level, {});
    if (std::min(board.rows(), board.cols()) == 1)
      return level.keys[Meaning::target] ? Standing::possible : Standing::scrap;
    if (3 * board.palette().size() <= 2 * board.cells().size() && board.palette().size() > 1)
      return Standing::likely;
    const auto is_cell = [](const Color& color) {
      return color.is_number || (is_one_cell(color.name) && has_substance(color.name));
    };
    const bool has_string_rows = !has_rows(grid) && !board.palette().front().is_number;
    return !has_string_rows && std::ranges::all_of(board.palette(), is_cell) ? Standing::possible
                                                                             : Standing::scrap;
  } catch (const InputError&) {
    const Value first = has_rows(grid) ? grid.begin() : grid;
    return grid.size() > 1 && first.size() > 0 && is_one_cell(first.begin().text()) ? Standing::possible
                                                                                    : Standing::scrap;
  }
}

}  // namespace

bool has_rows(Value value) {
  if (!value.is(Kind::list) || value.size() == 0) return false;
  const Value row = value.begin();
  if (!row.is(Kind::list) || (row.size() > 0 && !row.begin().is_scalar())) return false;
  for (const Value cell : row) {
    if (!cell.is_scalar()) return false;  // A test case that starts with its title.
  }
  // Nor is it a test case that gives its rows as strings, and goes on with a count.
  return value.size() == 1 || !row.end().is_scalar() || row.size() == 0 || !row.begin().is(Kind::string) ||
         is_one_cell(row.begin().text());
}

void find_levels(Value value, std::string_view key, std::size_t line, std::vector<Level>& levels) {
  LevelFinder(line, levels).visit(value, key);
}

void keep_boards(std::vector<Level>& levels) {
  Standing best = Standing::scrap;
  for (Level& level : levels) best = std::max(best, level.standing = standing_of(level));
  const auto is_left_out = [&](const Level& level) {
    return level.standing < best && level.standing > Standing::scrap;
  };
  if (const auto other = std::ranges::find_if(levels, is_left_out); other != levels.end()) {
    std::ranges::find(levels, best, &Level::standing)
        ->notes.push_back(coded("set-aside",
                                best == Standing::example
                                    ? "this grid was left out: it is not one of the examples"
                                    : "a grid that is unlike a board was left out",
                                other->line));
  }
  std::erase_if(levels, [&](const Level& level) { return level.standing < best; });
}

std::deque<Entry> entries_of(std::vector<Level> levels, const std::shared_ptr<const void>& trees,
                             std::size_t bytes, const ReadOptions& options) {
  std::deque<Entry> entries;
  for (Level& level : levels) {
    const std::size_t line = level.line;
    entries.push_back({[level = std::move(level), trees, options] { return record_of(level, options); },
                       bytes / levels.size(), line});
  }
  return entries;
}

}  // namespace minpaint::formats
