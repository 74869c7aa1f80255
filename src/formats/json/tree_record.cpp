#include "formats/json/tree_record.hpp"

#include <algorithm>
#include <array>

#include "formats/cell_kinds.hpp"
#include "formats/code/arguments.hpp"
#include "formats/json/grid.hpp"
#include "formats/json/node_link.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "text/numbers.hpp"

namespace minpaint::formats {
namespace {

// Refuses keys that are mistakes, and notes those that are ignored.
void check_keys(const Level& level, std::vector<Diagnostic>& notes) {
  const Keys& keys = level.keys;
  if (!keys.repeated.empty()) fail("the key {} is given twice", quote(keys.repeated));
  if (keys.ignored.empty()) return;
  const auto known = split(
      level.is_as_written
          ? "target origin only_target max_moves colors edges tiling moves shape palette differ vertex_names"
          : "target targetcolor origin",
      " ");
  std::vector<std::string> list;
  for (const std::string_view key : keys.ignored) {
    for (const std::string_view meant : known) {
      if (is_one_slip(fold_case(key), meant) && meaning_of(key) == Meaning::other)
        fail("unknown key {}: did you mean \"{}\"?", quote(key), meant);
    }
    if (list.size() < 8) list.push_back(quote(key));
  }
  notes.push_back(
      coded("ignored", fmt::format("ignored {}{}; what is under \"meta\" comes back in the result",
                                   joined(list, ", "), keys.ignored.size() > 8 ? " and more" : "")));
}

Board board_in(const Level& level, const ReadOptions& options) {
  const auto colors = level.keys[Meaning::colors];
  const auto edges = level.keys[Meaning::edges];
  const auto nodes = level.keys[Meaning::nodes];
  if (level.keys[Meaning::grid] && colors && edges)
    fail(R"(a record has "grid", or "colors" and "edges"; not both)");
  if (level.keys[Meaning::grid]) return grid_in(level, options);
  if (nodes && !edges) fail(R"(a graph with "nodes" needs "links" or "edges")");
  if ((!colors && !nodes) || !edges)
    fail_as("no-board", R"(no grid was found: a record needs "grid", or "colors" and "edges")");
  if (level.keys[Meaning::tiling]) fail("a graph has no \"tiling\"");
  return colors ? graph_of(*colors, *edges, level.keys[Meaning::vertex_names])
                : node_link_graph(*nodes, *edges);
}

// With "colors": ["red", "blue"] beside a board of their numbers, the target "blue" is 1.
Color target_in(const Keys& keys, Value value, const Board& board) {
  Color target = color_of(value, "the target");
  const std::optional<Value> names = keys[Meaning::colors] ? keys[Meaning::colors] : keys[Meaning::palette];
  if (!names || board.find_color(target) || !std::ranges::all_of(board.palette(), &Color::is_number))
    return target;
  for (int index = 0; const Value name : *names) {
    if (name.is(Kind::string) && name.text() == target.name && names->is(Kind::list) &&
        board.tiling() != Tiling::graph)
      return index;
    ++index;
  }
  return target;
}

// A vertex may have any name, even "best". Other programs write {"row": 1, "col": 2} or {"x": 2, "y": 1}.
OriginChoice origin_in(Value value, const Board& board) {
  if (std::ranges::count(board.vertex_names(), value.json()) > 0)
    return {OriginChoice::Kind::vertex, {}, value.json()};
  for (const auto& [row_key, col_key] :
       {std::pair("row", "col"), {"row", "column"}, {"r", "c"}, {"y", "x"}}) {
    const std::optional<Value> row = find_member(value, row_key);
    const std::optional<Value> col = find_member(value, col_key);
    if (row && col)
      return {OriginChoice::Kind::cell, {count_of(*row, "the row"), count_of(*col, "the column")}};
  }
  return origin_of(value, "\"origin\"");
}

// A reply's "rule" says again what its other keys do. Any other word may be a game's name.
void take_rule(std::string_view rule, Settings& settings, const ReadOptions& options) {
  using Origin = OriginChoice::Kind;
  if (rule == "best" && !settings.origin) settings.origin = {Origin::best};
  if (rule == "only-target") settings.only_target = true;
  const Origin origin = settings.origin ? settings.origin->kind : Origin::any;
  const bool agrees =
      (rule == "free") == (origin == Origin::any) && (rule == "best") == (origin == Origin::best);
  if (rule == "free" || rule == "best" || rule == "fixed") {
    if (!agrees && !options.has_origin && (settings.origin || !settings.game))
      fail_as("unused-setting", R"("rule" is {}, which "origin" does not bear out: give {})", quote(rule),
              option("origin"));
  } else if (!settings.game && !contains(" only-target Y X checker rows columns mask shift pairs ",
                                         fmt::format(" {} ", rule))) {
    settings.game = rule;
  }
}

// An option settles what another program's key leaves unreadable.
template <class Read>
void take_setting(const Keys::Entry* entry, std::string_view name, bool is_given, const Read& read) try {
  if (entry != nullptr && (entry->is_own() || !is_given)) read(entry->value);
} catch (const InputError& error) {
  if (entry->is_own()) throw;
  fail_as("unused-setting", "{} cannot be read: {}. Give {}", quote(entry->key.empty() ? name : entry->key),
          diagnostic_of(error).message, option(name));
}

void take_flood_settings(const Keys& keys, const ReadOptions& options, Record& record) {
  using enum Meaning;
  Settings& settings = record.settings;
  if (const auto value = keys[game]) settings.game = value->text();
  take_setting(keys.find(target), "target", options.has_target,
               [&](Value value) { settings.target = target_in(keys, value, record.board); });
  take_setting(keys.find(origin), "origin", options.has_origin, [&](Value value) {
    settings.origin = origin_in(value, record.board);
    if (!settings.origin->name.empty() || !keys.find(origin)->is_own())
      flood_options(record);  // Refuses a place that is not there.
  });
  if (const auto value = keys[only_target]) settings.only_target = flag_of(*value, "\"only_target\"");
  if (const auto value = keys[max_moves]) settings.max_moves = count_of(*value, "\"max_moves\"");
  if (const auto value = keys[moves]) settings.moves = clicks_of(*value);
  if (const auto value = keys[limit])
    record.move_limit = {count_of(*value, "the limit"),
                         keys[played] ? count_of(keys.at(played), "\"played\"") : 0};
  // LeetCode's "sr", "sc" and "color" are one move. Without the color they are a start, and in a test it
  // alone is a target.
  if (keys[start_row] && keys[start_col]) {
    const Place place = {count_of(keys.at(start_row), "the row"), count_of(keys.at(start_col), "the column")};
    if (keys[fill])
      settings.moves = {{.place = place, .color = color_of(keys.at(fill), "the color to fill with")}};
    if (!keys[fill] && !settings.origin) settings.origin = {OriginChoice::Kind::cell, place};
  } else if ((keys[start_row] || keys[start_col]) && !options.has_origin) {
    fail_as("unused-setting", "only half of a start is given: give {}", option("origin"));
  } else if (const auto value = keys[fill]; value && !settings.target && !options.has_target) {
    if (keys[answer]) settings.target = color_of(*value, "the target");
    if (!keys[answer] && record.board.find_color(std::string(value->text())))
      fail_as("unused-setting", "the color {} beside the grid may be its target: give {}, or remove it",
              quote(value->text()), option("target", value->text()));
  }
  if (const auto value = keys[rule]) take_rule(value->text(), settings, options);
}

void take_other_settings(const Keys& keys, Record& record) {
  using enum Meaning;
  Settings& settings = record.settings;
  if (const auto value = keys[shape])
    settings.shape = parse_name<Shape>(text_of(*value, "\"shape\""), "\"shape\"");
  if (const auto value = keys[mask]) settings.mask = mask_of(*value, "\"mask\"");
  if (settings.shape && settings.mask) fail(R"(a record has "shape" or "mask", not both)");
  if (const auto value = keys[palette]) settings.palette = colors_of(*value, "\"palette\"");
  if (const auto value = keys[differ])
    settings.differ = parse_name<Differ>(text_of(*value, "\"differ\""), "\"differ\"");
  if (const auto value = keys[k])
    settings.k = parse_integer(text_of(*value, "\"k\""), "\"k\"", INT64_MIN, INT64_MAX);
}

// The count or the grid that a test expects.
std::string stated_answer(Value value) try {
  if (value.is(Kind::number)) return value.json();
  return has_rows(value) ? cells_json(grid_of(value, Tiling::square)) : "";
} catch (const InputError&) {
  return "";
}

// A run that writes records leaves such a line for each that it could not write, so that the indexes hold.
void refuse_gap(Value object, std::size_t line) {
  if (!find_member(object, "index") || find_member(object, "lower_bound")) return;
  if (text_at(object, "status") == "unknown")
    throw Refusal(
        coded("no-board", "no level was made here: the run that wrote this file gave up on it", line));
  if (text_at(object, "status") == "error")
    throw Refusal(
        coded("no-board", "no board was written here: the run that wrote this file had an error", line));
}

}  // namespace

Record record_of(const Level& level, const ReadOptions& options, std::optional<Board> board) {
  const Keys& keys = level.keys;
  Identity identity;
  try {
    return at_line(level.line, [&] {
      if (const auto meta = keys[Meaning::meta]) identity.meta = meta->json();
      if (const auto name = keys[Meaning::name]) identity.name = name->text();
      if (level.fault) throw Refusal(*level.fault);
      if (board && (keys[Meaning::grid] || keys[Meaning::edges])) fail("settings cannot hold a board");
      std::vector<Diagnostic> notes = level.notes;
      check_keys(level, notes);
      Record record = {board ? std::move(*board) : board_in(level, options),
                       {},
                       identity,
                       std::nullopt,
                       std::move(notes),
                       {.game = level.game}};
      if (!level.unread.empty() && !options.has_target && !options.has_origin)
        fail_as("unused-setting", "{} beside the grid may be a setting, but cannot be read: give {} or {}",
                quote(level.unread), option("target"), option("origin"));
      if (const auto tiling = keys[Meaning::tiling])
        fit(record.board, {}, parse_name<Tiling>(text_of(*tiling, "\"tiling\""), "\"tiling\""));
      take_flood_settings(keys, options, record);
      take_other_settings(keys, record);
      if (const auto answer = keys[Meaning::answer]) record.clues.stated_answer = stated_answer(*answer);
      return record;
    });
  } catch (const InputError& error) {
    std::throw_with_nested(RecordError(error, identity));
  }
}

std::vector<Level> levels_in(Value value, std::size_t line) {
  if (value.is_scalar()) fail_at(line, "expected a record or a grid, not {}", quote(value.json()));
  std::vector<Level> levels;
  find_levels(value, "grid", line, levels);
  for (Level& level : levels) name_arguments(level, "");
  if (value.is(Kind::list) && levels.size() == 1) levels.front().is_as_written = true;
  if (value.is(Kind::object) || levels.size() > 1) keep_boards(levels);
  if (!levels.empty() && (value.is(Kind::list) || levels.front().standing > Level::Standing::scrap))
    return levels;
  refuse_gap(value, line);
  // As a record, it is refused by its cause.
  Level level = {value.is(Kind::object) ? Keys(value) : Keys(), line};
  if (value.is(Kind::list)) level.keys.add("grid", value);
  return {level};
}

Record record_of(Value value, std::size_t line, const ReadOptions& options) {
  const std::vector<Level> levels = levels_in(value, line);
  if (levels.size() > 1)
    fail_at(line, "one board was expected here, but there are {}: give them as text", levels.size());
  return record_of(levels.front(), options);
}

}  // namespace minpaint::formats
