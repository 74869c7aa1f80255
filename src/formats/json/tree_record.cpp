#include "formats/json/tree_record.hpp"

#include <algorithm>
#include <array>

#include "formats/json/values.hpp"
#include "formats/names.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::array<std::string_view, 16> kKeys = {
    "only_target", "name",  "grid",  "colors", "edges",   "tiling", "target", "origin",
    "max_moves",   "moves", "shape", "mask",   "palette", "differ", "k",      "meta"};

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
      const auto known = std::ranges::find(kKeys, key) - kKeys.begin();
      if (known == std::ssize(kKeys)) {
        unknown_.push_back(key);
        return;
      }
      if (values_[known]) repeated_ = key;
      values_[known] = value;
    });
  }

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
      refuse_slip(unknown_[i]);
      if (i < 8) list.append(i > 0 ? ", " : "").append(quote(unknown_[i]));
    }
    return {fmt::format("ignored {}{}; what is under \"meta\" comes back in the result", list,
                        unknown_.size() > 8 ? " and more" : "")};
  }

 private:
  std::array<std::optional<Value>, kKeys.size()> values_;
  std::vector<std::string_view> unknown_;
  std::string_view repeated_;
};

Board graph_of(Value colors, Value edge_list) {
  const Board vertices =
      row_of(colors.is(Kind::string) ? colors : list_of(colors, "\"colors\""), Tiling::graph);
  std::vector<Color> named;
  named.reserve(vertices.cols());
  for (int vertex = 0; vertex < vertices.cols(); ++vertex) {
    const ColorId id = vertices.at({0, vertex});
    named.push_back(id == kHole ? Color(".") : vertices.palette()[id]);
  }
  std::vector<Edge> edges;
  for (const Value edge : list_of(edge_list, "\"edges\"")) {
    const Place ends = pair_of(edge, "each edge");
    edges.emplace_back(ends.row, ends.col);
  }
  return Board::from_graph(named, std::move(edges));
}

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
  if (!colors || !edges) fail(R"(a record needs "grid", or "colors" and "edges")");
  if (members["tiling"]) fail("a graph has no \"tiling\"");
  return graph_of(*colors, *edges);
}

Settings settings_of(const Members& members) {
  Settings settings;
  if (const auto value = members["target"]) settings.target = color_of(*value, "\"target\"");
  if (const auto value = members["only_target"]) settings.only_target = flag_of(*value, "\"only_target\"");
  if (const auto value = members["origin"]) settings.origin = origin_of(*value, "\"origin\"");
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
      return {make_board(members), settings_of(members), identity, std::nullopt, std::move(notes)};
    });
  } catch (const InputError& error) {
    std::throw_with_nested(RecordError(error, identity));
  }
}

}  // namespace

Record record_of(Value value, std::size_t line) {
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
