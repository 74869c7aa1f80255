#include "formats/json/node_link.hpp"

#include "formats/json/values.hpp"
#include "formats/vertex_names.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::formats {
namespace {

std::vector<Color> vertex_colors(Value colors) {
  const Board vertices = row_of(colors, Tiling::graph);
  std::vector<Color> named;
  named.reserve(vertices.cols());
  for (int vertex = 0; vertex < vertices.cols(); ++vertex) {
    const ColorId id = vertices.at({0, vertex});
    named.push_back(id == kHole ? Color(".") : vertices.palette()[id]);
  }
  return named;
}

Value member_of(Value object, std::string_view wanted, std::string_view noun, std::size_t index) {
  std::optional<Value> found;
  if (object.is(Kind::object)) {
    for_each_member(object, [&](std::string_view key, Value value) {
      if (key == wanted) found = value;
    });
  }
  if (!found) fail("{} {} needs a \"{}\", but is {}", noun, index, wanted, quote(object.json()));
  return *found;
}

}  // namespace

Board graph_of(Value colors, Value edge_list, std::optional<Value> name_list) {
  const std::vector<Color> vertices =
      vertex_colors(colors.is(Kind::string) ? colors : list_of(colors, "\"colors\""));
  std::vector<Edge> edges;
  for (const Value edge : list_of(edge_list, "\"edges\"")) {
    const Place ends = pair_of(edge, "each edge");
    edges.emplace_back(ends.row, ends.col);
  }
  if (!name_list) return Board::from_graph(vertices, std::move(edges));
  std::vector<std::string> names;
  for (const Value name : list_of(*name_list, "\"vertex_names\"")) names.push_back(name.json());
  const VertexNames all_distinct(names);
  return Board::from_named_graph(vertices, std::move(edges), std::move(names));
}

Board node_link_graph(Value nodes, Value links) {
  Tree colors;
  std::vector<std::string> names;
  colors.open(Kind::list);
  for (const Value node : list_of(nodes, "\"nodes\"")) {
    colors.add(member_of(node, "color", "node", names.size()));
    names.push_back(member_of(node, "id", "node", names.size()).json());
  }
  colors.close();
  const VertexNames vertices(names);
  std::vector<Edge> edges;
  for (const Value link : list_of(links, "\"links\"")) {
    const auto end = [&](std::string_view key) {
      const std::string name = member_of(link, key, "link", edges.size()).json();
      const std::optional<int> vertex = vertices.find(name);
      if (!vertex)
        fail("link {} has the {} {}, which is no node's \"id\"", edges.size(), key, quote(bare_name(name)));
      return *vertex;
    };
    const int source = end("source");
    edges.emplace_back(source, end("target"));
  }
  return Board::from_named_graph(vertex_colors(colors.root()), std::move(edges), std::move(names));
}

}  // namespace minpaint::formats
