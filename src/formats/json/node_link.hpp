#pragma once

#include <optional>

#include "formats/json/tree.hpp"
#include "minpaint/board.hpp"

// Graphs in JSON. Each function throws `InputError`.
namespace minpaint::formats {

/// From a record's "colors" and "edges", with its "vertex_names" if it has them.
Board graph_of(Value colors, Value edge_list, std::optional<Value> name_list);

/// From node-link data, as networkx and D3 write it: nodes with an "id" and a "color", and links with a
/// "source" and a "target".
Board node_link_graph(Value nodes, Value links);

}  // namespace minpaint::formats
