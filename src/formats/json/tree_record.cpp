// From a level to its record: each key is used, noted or refused.
#include <algorithm>

#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "formats/rows/reading.hpp"
#include "formats/typed_values.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

// Refuses keys that are mistakes, and notes those that are ignored.
void check_keys(const Level& level, std::vector<Diagnostic>& notes) {
  constexpr std::string_view kOwn =
      "target origin only_target max_moves colors edges tiling moves shape palette differ";
  if (!level.keys.repeated.empty()) fail("the key {} is given twice", quote(level.keys.repeated));
  std::vector<std::string> list;
  for (const std::string_view key : level.keys.ignored) {
    for (const auto meant : split(level.is_as_written ? kOwn : "target targetcolor origin", " ")) {
      if (is_one_slip(fold_case(key), meant) && meaning_of(key) == Meaning::other)
        fail("unknown key {}: did you mean \"{}\"?", quote(key), meant);
    }
    if (list.size() <= 8) list.push_back(list.size() < 8 ? quote(key) : "and more");
  }
  if (!list.empty())
    notes.push_back(coded_at(0, "ignored", R"(ignored {}; what is under "meta" comes back in the result)",
                             joined(list, ", ")));
}

Board board_in(const Level& level, const ReadOptions& options) {
  const auto colors = level.keys[Meaning::colors];
  const auto edges = level.keys[Meaning::edges];
  const auto nodes = level.keys[Meaning::nodes];
  if (level.keys[Meaning::grid] && colors && edges)
    fail(R"(a record has "grid", or "colors" and "edges"; not both)");
  if (level.keys[Meaning::grid]) return grid_in(level, options);
  if ((!colors && !nodes) || !edges)
    fail_as("no-board", R"(no grid was found: a record needs "grid", or "edges" with "colors" or "nodes")");
  if (level.keys[Meaning::tiling]) fail("a graph has no \"tiling\"");
  return colors ? graph_of(*colors, *edges, level.keys[Meaning::vertex_names])
                : node_link_graph(*nodes, *edges);
}

// With "colors": ["red", "blue"] beside a board of their numbers, the target "blue" is 1. In code, a name
// such as RED means what it does in the grid.
Color target_in(const Keys& keys, const Board& board) {
  const Keys::Entry& entry = keys.entry(Meaning::target);
  const Value value = entry.value;
  if (const auto id = board.find_color(std::string(value.is_bare() ? value.text() : entry.variable)))
    return board.palette()[*id];
  if (value.text() == "." && board.find_color(std::string(kDotColor))) return std::string(kDotColor);
  const bool is_variable = value.is_bare() && !is_color_name(value.text()) && !is_hex_color(value.text()) &&
                           (has_lower_case(value.text()) || !is_one_character(value.text()));
  if (is_variable || value.is(Kind::sign) || value.is(Kind::call)) fail("it is code, which is never run");
  Color target = color_of(value, "the target");
  const std::optional<Value> names = keys[Meaning::colors] ? keys[Meaning::colors] : keys[Meaning::palette];
  if (!names || keys[Meaning::edges] || !std::ranges::all_of(board.palette(), &Color::is_number))
    return target;
  for (int index = 0; const Value name : *names) {
    if (name.is(Kind::string) && name.text() == target.name && !board.find_color(target)) return index;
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
  if (is_pair_of_counts(value)) return {OriginChoice::Kind::cell, pair_of(value, "\"origin\"")};
  if (value.is(Kind::list)) return {OriginChoice::Kind::vertex, {}, value.json()};
  return parse_origin(text_of(value, "\"origin\""), "\"origin\"");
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
void take_setting(const Keys& keys, Meaning meaning, std::string_view name, bool is_given,
                  const Read& read) try {
  if (keys[meaning] && (keys.entry(meaning).is_own || !is_given)) read();
} catch (const InputError& error) {
  if (keys.entry(meaning).is_own) throw;
  fail_as("unused-setting", "{} cannot be read: {}. Give {}",
          quote(keys.entry(meaning).key.empty() ? name : keys.entry(meaning).key),
          diagnostic_of(error).message, option(name));
}

void take_flood_settings(const Keys& keys, const ReadOptions& options, Record& record) {
  using enum Meaning;
  Settings& settings = record.settings;
  if (const auto value = keys[game]) settings.game = value->text();
  take_setting(keys, target, "target", options.has_target,
               [&] { settings.target = target_in(keys, record.board); });
  take_setting(keys, origin, "origin", options.has_origin, [&] {
    settings.origin = origin_in(keys.at(origin), record.board);
    // Refuses a place that is not there.
    if (!settings.origin->name.empty() || !keys.entry(origin).is_own) flood_options(record);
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
  return has_rows(value) ? cells_json(grid_of(value)) : "";
} catch (const InputError&) {
  return "";
}

// A run that writes records leaves such a line for each that it could not write, so that the indexes hold.
std::optional<Diagnostic> gap_in(Value object) {
  const std::string_view status = text_at(object, "status");
  if (!find_member(object, "index") || find_member(object, "lower_bound") ||
      !is_listed(status, " unknown error "))
    return std::nullopt;
  return coded_at(0, "no-board", "no {} here: the run that wrote this file {}",
                  status == "error" ? "board was written" : "level was made",
                  status == "error" ? "had an error" : "gave up on it");
}

Record checked_record(const Level& level, const ReadOptions& options, std::optional<Board> board) {
  const Keys& keys = level.keys;
  if (level.fault) throw Refusal(*level.fault);
  if (board && (keys[Meaning::grid] || keys[Meaning::edges])) fail("settings cannot hold a board");
  std::vector<Diagnostic> notes = level.notes;
  check_keys(level, notes);
  Record record = {.board = board ? std::move(*board) : board_in(level, options),
                   .notes = std::move(notes),
                   .clues = {.game = level.game}};
  if (options.dots_are_colors && !options.dots_are_holes) record.board = with_dots_as_color(record.board);
  if (level.unread && !options.has_target && !options.has_origin)
    fail_as("unused-setting", "{} beside the grid may be a setting, but cannot be read: give {} or {}",
            quote(level.unread->json()), option("target"), option("origin"));
  if (const auto tiling = keys[Meaning::tiling])
    fit(record.board, {}, parse_name<Tiling>(text_of(*tiling, "\"tiling\""), "\"tiling\""));
  take_flood_settings(keys, options, record);
  for (const std::string& remark : level.remarks) {
    const std::string_view name = setting_spoken_of(remark, record.board.palette());
    if (name == "target" ? !options.has_target : !name.empty() && !options.has_origin)
      fail_as("unused-setting", "{} speaks of a setting that cannot be read: give {}", quote(remark),
              option(name));
  }
  take_other_settings(keys, record);
  if (const auto answer = keys[Meaning::answer]) record.clues.stated_answer = stated_answer(*answer);
  return record;
}

}  // namespace

Record record_of(const Level& level, const ReadOptions& options, std::optional<Board> board) {
  Identity identity;
  if (const auto meta = level.keys[Meaning::meta]) identity.meta = meta->json();
  if (const auto name = level.keys[Meaning::name]) identity.name = name->text();
  try {
    Record record = at_line(level.line, [&] { return checked_record(level, options, std::move(board)); });
    record.identity = std::move(identity);
    return record;
  } catch (const InputError& error) {
    std::throw_with_nested(RecordError(error, identity));
  }
}

std::vector<Level> levels_in(Value value, std::size_t line) {
  if (value.is(Kind::block)) value = value.begin();
  if (value.is_scalar())
    return {{.line = line, .fault = "expected a record or a grid, not " + quote(value.json())}};
  const bool is_list = value.is(Kind::list);
  std::vector<Level> levels = find_levels(value, "grid", line);
  if (is_list && levels.size() == 1) levels.front().is_as_written = true;
  if (!is_list || levels.size() > 1) keep_boards(levels);
  if (!levels.empty() && (is_list || levels.front().standing > Level::Standing::scrap)) return levels;
  // As a record, it is refused by its cause.
  Level level = {.keys = is_list ? Keys() : Keys(value), .line = line, .fault = gap_in(value)};
  if (is_list) level.keys.set({Meaning::grid, value});
  return {level};
}

Record record_of(Value value, std::size_t line, const ReadOptions& options) {
  const std::vector<Level> levels = levels_in(value, line);
  if (levels.size() > 1) fail_at(line, "one board was expected here, but there are {}", levels.size());
  return record_of(levels.front(), options);
}

std::vector<Entry> entries_of(std::vector<Level> levels, const std::shared_ptr<const void>& tree,
                              std::size_t bytes, const ReadOptions& options) {
  std::vector<Entry> entries;
  for (Level& level : levels) {
    const std::size_t line = level.line;
    entries.push_back({[level = std::move(level), tree, options] { return record_of(level, options); },
                       bytes / levels.size(), line});
  }
  return entries;
}

}  // namespace minpaint::formats
