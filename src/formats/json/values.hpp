#pragma once

#include <unordered_map>

#include "formats/json/tree.hpp"
#include "formats/record.hpp"

// What a record's keys and a request's options hold. Each function throws `InputError`, naming any `subject`.
namespace minpaint::formats {

bool is_count(Value value);
bool is_pair_of_counts(Value value);

std::string_view text_of(Value value, std::string_view subject);
Value list_of(Value value, std::string_view subject);
bool flag_of(Value value, std::string_view subject);
int count_of(Value value, std::string_view subject);
Place pair_of(Value value, std::string_view subject);
Color color_of(Value value, std::string_view subject);
std::vector<Color> colors_of(Value value, std::string_view subject);
GivenMove click_of(Value move, const std::string& subject);
/// A list of moves, as in a record or a result; or a string of them, as for `parse_clicks`.
std::vector<GivenMove> clicks_of(Value moves);

/// From a list of cells, or a string of them.
Board row_of(Value cells);
/// `may_be_dots` is as for a `BoardBuilder`.
Board grid_of(Value rows, bool may_be_dots = false);
Mask mask_of(Value rows, std::string_view subject);

/// From a record's "colors" and "edges", with its "vertex_names" if it has them.
Board graph_of(Value colors, Value edge_list, std::optional<Value> name_list);
/// From node-link data, as networkx and D3 write it.
Board node_link_graph(Value nodes, Value links);

/// A vertex's name is JSON. Its bare form is a string's text, since typed text cannot tell 7 from "7".
std::string bare_name(std::string_view name);
using VertexNumbers = std::unordered_map<std::string, int>;
/// By their bare names, which must differ.
VertexNumbers vertex_numbers(const std::vector<std::string>& names);

}  // namespace minpaint::formats
