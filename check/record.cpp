// A record may say in words and names what a certificate says in numbers.
#include "record.hpp"

namespace minpaint::check {
namespace {

// These change neither the board nor the rule.
constexpr std::array kOtherKeys = {"game", "limit",   "notes",  "max_moves", "shape",
                                   "mask", "palette", "differ", "k"};

Json take(Json& record, const char* key) {
  Json value = std::move(record[key]);
  record.erase(key);
  return value;
}

Json cell_named(const Json& origin, const Json& grid) {
  const std::size_t rows = list(grid).size();
  const std::size_t cols = list(grid.at(0)).size();
  if (origin == "top-right") return {0, cols - 1};
  if (origin == "bottom-left") return {rows - 1, 0};
  if (origin == "bottom-right") return {rows - 1, cols - 1};
  return origin == "center" ? Json{rows / 2, cols / 2} : origin;
}

Json vertex_named(const Json& name, const std::map<std::string, int>& vertices) {
  if (vertices.contains(name_of(name))) return vertices.at(name_of(name));
  // A game's corner is the first vertex.
  if (name == Json{0, 0}) return 0;
  if (name.is_array() && name.size() == 2 && name[0] == 0) return vertex_named(name[1], vertices);
  require(vertices.empty(), "no vertex has that name");
  return name;
}

}  // namespace

Board position_of(Json record) {
  for (const char* key : kOtherKeys) record.erase(key);
  const bool is_grid = record.contains("grid");
  std::map<std::string, int> vertices;
  for (const Json& name : take(record, "vertex_names"))
    require(vertices.emplace(name_of(name), vertices.size()).second, "two vertices have one name");
  Json moves = take(record, "moves");
  // A vertex may be named "best".
  const bool is_named = record.contains("origin") && vertices.contains(name_of(record.at("origin")));
  Json& origin = record.emplace("origin", "any").first.value();
  if (is_named || (origin != "any" && origin != "best"))
    origin = is_grid ? cell_named(origin, record.at("grid")) : vertex_named(origin, vertices);
  for (Json& move : moves) {
    if (!move.is_object()) {
      move = is_grid ? Json{{"row", origin.at(0)}, {"col", origin.at(1)}, {"color", move}}
                     : Json{{"vertex", origin}, {"color", move}};
    } else if (!is_grid) {
      move["vertex"] = vertex_named(move.value("vertex", Json{move["row"], move["col"]}), vertices);
    }
    // The first move chooses it.
    if (origin == "best") origin = is_grid ? Json{move.at("row"), move.at("col")} : move.at("vertex");
  }
  Board board(record);
  if (!moves.is_null()) board.play(moves);
  return board;
}

}  // namespace minpaint::check
