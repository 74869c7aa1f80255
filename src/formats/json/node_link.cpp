// Graphs in JSON.
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

Value member_of(Value object, std::string_view key, std::string_view noun, std::size_t index) {
  const std::optional<Value> found = find_member(object, key, /*counts_null=*/key == "color");
  if (!found) fail("{} {} needs a \"{}\", but is {}", noun, index, key, quote(object.json()));
  return *found;
}

}  // namespace

std::string bare_name(std::string_view name) {
  if (!name.starts_with('"')) return std::string(name);
  return std::string(contains(name, "\\") ? parse_json(name).root().text() : name.substr(1, name.size() - 2));
}

VertexNumbers vertex_numbers(const std::vector<std::string>& names) {
  VertexNumbers numbers;
  for (const std::string& name : names) {
    if (!numbers.emplace(bare_name(name), numbers.size()).second)
      fail("two vertices are named {}", quote(bare_name(name)));
  }
  return numbers;
}

Board graph_of(Value colors, Value edge_list, std::optional<Value> name_list) {
  const Board row = row_of(colors.is(Kind::string) ? colors : list_of(colors, "\"colors\""));
  std::vector<Edge> edges;
  for (const Value edge : list_of(edge_list, "\"edges\"")) {
    const Place ends = pair_of(edge, "each edge");
    edges.emplace_back(ends.row, ends.col);
  }
  const std::vector<Color> blanks(row.cols(), 0);
  if (!name_list) return Board::from_graph(blanks, std::move(edges)).repainted(row.palette(), row.cells());
  std::vector<std::string> names;
  for (const Value name : list_of(*name_list, "\"vertex_names\"")) names.push_back(name.json());
  vertex_numbers(names);  // Refuses two of one name.
  return Board::from_named_graph(blanks, std::move(edges), std::move(names))
      .repainted(row.palette(), row.cells());
}

Board node_link_graph(Value nodes, Value links) {
  std::vector<Color> colors;
  std::vector<std::string> names;
  for (const Value node : list_of(nodes, "\"nodes\"")) {
    const Value color = member_of(node, "color", "node", names.size());
    colors.push_back(color.is(Kind::null) || color.text() == "." ? "." : color_of(color, "a node's color"));
    names.push_back(member_of(node, "id", "node", names.size()).json());
  }
  const VertexNumbers numbers = vertex_numbers(names);
  std::vector<Edge> edges;
  for (const Value link : list_of(links, "\"links\"")) {
    const auto end = [&](std::string_view key) {
      const std::string name = bare_name(member_of(link, key, "link", edges.size()).json());
      if (!numbers.contains(name))
        fail("link {} has the {} {}, which is no node's \"id\"", edges.size(), key, quote(name));
      return numbers.at(name);
    };
    const int source = end("source");
    edges.emplace_back(source, end("target"));
  }
  return Board::from_named_graph(colors, std::move(edges), std::move(names));
}

}  // namespace minpaint::formats
