#include "formats/json/tree_record.hpp"

#include <algorithm>
#include <array>

#include "formats/json/node_link.hpp"
#include "formats/json/values.hpp"
#include "formats/names.hpp"
#include "formats/position.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::array<std::string_view, 18> kKeys = {
    "only_target", "name",  "grid", "colors",  "edges",  "tiling", "target", "origin",       "max_moves",
    "moves",       "shape", "mask", "palette", "differ", "k",      "meta",   "vertex_names", "game"};

// Other programs' words for a key. One counts only where the key itself is absent.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kAliases = {
    {{"targetColor", "target"}, {"target_color", "target"}, {"board", "grid"}, {"links", "edges"}}};

// What node-link data has besides its nodes and links. Cells touch both ways, whatever it says.
constexpr std::array<std::string_view, 3> kNodeLinkKeys = {"directed", "multigraph", "graph"};

// One letter added, dropped or changed, or two swapped.
bool is_one_slip(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
  return a.size() <= 1 && b.size() <= 1;
}

void refuse_slip(std::string_view key) {
  const std::string folded = fold_case(key);
  for (const std::string_view known : kKeys) {
    if (folded == known || (known.size() >= 5 && is_one_slip(folded, known)))
      fail("unknown key {}: did you mean \"{}\"?", quote(key), known);
  }
}

// The known members of a record. One that is null counts as absent.
class Members {
 public:
  explicit Members(Value object) {
    for_each_member(object, [&](std::string_view key, Value value) {
      if (std::ranges::count(kKeys, key) == 0) {
        unknown_.emplace_back(key, value);
        return;
      }
      if (slot(key)) repeated_ = key;
      slot(key) = value;
    });
    if (!slot("grid") && !slot("colors")) nodes_ = take("nodes");
    for (const auto& [alias, key] : kAliases) {
      const bool is_wanted = key == "grid" ? !slot("colors") && !nodes_ : key != "edges" || nodes_;
      if (is_wanted && !(*this)[key]) slot(key) = take(alias);
    }
    for (const std::string_view key : kNodeLinkKeys) {
      if (nodes_) take(key);
    }
  }

  std::optional<Value> nodes() const { return nodes_; }

  std::optional<Value> operator[](std::string_view key) const {
    const std::optional<Value>& value = values_.at(std::ranges::find(kKeys, key) - kKeys.begin());
    return value && !value->is(Kind::null) ? value : std::nullopt;
  }

  // Refuses keys that are mistakes, and returns a note on those that are ignored.
  std::vector<Diagnostic> check() const {
    if (!repeated_.empty()) fail("the key {} is given twice", quote(repeated_));
    if (unknown_.empty()) return {};
    std::string list;
    for (std::size_t i = 0; i < unknown_.size(); ++i) {
      refuse_slip(unknown_[i].first);
      if (i < 8) list.append(i > 0 ? ", " : "").append(quote(unknown_[i].first));
    }
    return {fmt::format("ignored {}{}; what is under \"meta\" comes back in the result", list,
                        unknown_.size() > 8 ? " and more" : "")};
  }

 private:
  using Member = std::pair<std::string_view, Value>;

  std::optional<Value>& slot(std::string_view key) {
    return values_.at(std::ranges::find(kKeys, key) - kKeys.begin());
  }

  std::optional<Value> take(std::string_view key) {
    const auto found = std::ranges::find(unknown_, key, &Member::first);
    if (found == unknown_.end()) return std::nullopt;
    const Value value = found->second;
    unknown_.erase(found);
    return value;
  }

  std::array<std::optional<Value>, kKeys.size()> values_;
  std::optional<Value> nodes_;
  std::vector<Member> unknown_;
  std::string_view repeated_;
};

Tiling tiling_of(const Members& members) {
  const auto tiling = members["tiling"];
  return tiling ? parse_name<Tiling>(text_of(*tiling, "\"tiling\""), "\"tiling\"") : Tiling::square;
}

Board board_of(const Members& members) {
  const auto grid = members["grid"];
  const auto colors = members["colors"];
  const auto edges = members["edges"];
  if (grid && (colors || edges)) fail(R"(a record has "grid", or "colors" and "edges"; not both)");
  if (grid) return grid_of(list_of(*grid, "\"grid\""), tiling_of(members));
  const auto nodes = members.nodes();
  if (nodes && !edges) fail(R"(a graph with "nodes" needs "links" or "edges")");
  if ((!colors && !nodes) || !edges) fail(R"(a record needs "grid", or "colors" and "edges")");
  if (members["tiling"]) fail("a graph has no \"tiling\"");
  return nodes ? node_link_graph(*nodes, *edges) : graph_of(*colors, *edges, members["vertex_names"]);
}

// A vertex may have any name, even "best".
OriginChoice origin_on(const Board& board, Value value) {
  if (std::ranges::count(board.vertex_names(), value.json()) > 0)
    return {OriginChoice::Kind::vertex, {}, value.json()};
  return origin_of(value, "\"origin\"");
}

Settings settings_of(const Members& members, const Board& board) {
  Settings settings;
  if (const auto value = members["game"]) settings.game = text_of(*value, "\"game\"");
  if (const auto value = members["target"]) settings.target = color_of(*value, "\"target\"");
  if (const auto value = members["only_target"]) settings.only_target = flag_of(*value, "\"only_target\"");
  if (const auto value = members["origin"]) settings.origin = origin_on(board, *value);
  if (const auto value = members["max_moves"]) settings.max_moves = count_of(*value, "\"max_moves\"");
  if (const auto value = members["moves"]) settings.moves = clicks_of(*value);
  if (const auto value = members["shape"])
    settings.shape = parse_name<Shape>(text_of(*value, "\"shape\""), "\"shape\"");
  if (const auto value = members["mask"]) settings.mask = mask_of(*value, "\"mask\"");
  if (settings.shape && settings.mask) fail(R"(a record has "shape" or "mask", not both)");
  if (const auto value = members["palette"]) settings.palette = colors_of(*value, "\"palette\"");
  if (const auto value = members["differ"])
    settings.differ = parse_name<Differ>(text_of(*value, "\"differ\""), "\"differ\"");
  if (const auto value = members["k"])
    settings.k = parse_integer(text_of(*value, "\"k\""), "\"k\"", INT64_MIN, INT64_MAX);
  return settings;
}

template <class MakeBoard>
Record record_around(Value object, std::size_t line, const MakeBoard& make_board) {
  const Members members(object);
  Identity identity;
  try {
    return at_line(line, [&]() -> Record {
      if (const auto meta = members["meta"]) identity.meta = meta->json();
      if (const auto name = members["name"]) identity.name = text_of(*name, "\"name\"");
      std::vector<Diagnostic> notes = members.check();
      Record record = {make_board(members), {}, identity, std::nullopt, std::move(notes)};
      record.settings = settings_of(members, record.board);
      const auto& origin = record.settings.origin;
      if (origin && !origin->name.empty()) flood_options(record);  // Refuses a name that no vertex has.
      return record;
    });
  } catch (const InputError& error) {
    std::throw_with_nested(RecordError(error, identity));
  }
}

// A run that writes records leaves such a line for each that it could not write, so that the indexes hold.
void refuse_gap(Value object, std::size_t line) {
  const std::optional<Value> status = find_member(object, "status");
  if (!status || !find_member(object, "index") || find_member(object, "lower_bound") ||
      find_member(object, "grid") || find_member(object, "colors"))
    return;
  if (status->text() == "unknown")
    throw Refusal(
        coded("no-board", "no level was made here: the run that wrote this file gave up on it", line));
  if (status->text() == "error")
    throw Refusal(
        coded("no-board", "no board was written here: the run that wrote this file had an error", line));
}

}  // namespace

Record record_of(Value value, std::size_t line) {
  refuse_gap(value, line);
  if (value.is(Kind::object)) return record_around(value, line, board_of);
  if (value.is_scalar()) fail_at(line, "expected a record or a grid, not {}", quote(value.json()));
  return at_line(line, [&] { return Record{grid_of(value, Tiling::square)}; });
}

Record record_of(Value settings, Board board, std::size_t line) {
  return record_around(settings, line, [&](const Members& members) {
    if (members["grid"] || members["colors"] || members["edges"]) fail("settings cannot hold a board");
    if (!members["tiling"]) return std::move(board);
    return Board(board.rows(), board.cols(), board.palette(), board.cells(), tiling_of(members));
  });
}

}  // namespace minpaint::formats
