#include "formats/json/saved_moves.hpp"

#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/move_text.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

std::optional<std::vector<GivenMove>> moves_in(std::string_view json, std::size_t line) {
  const Tree tree = parse_json(json, line);
  if (!tree.root().is(Kind::object)) return clicks_of(tree.root());
  std::optional<std::vector<GivenMove>> clicks;
  for_each_member(tree.root(), [&](std::string_view key, Value value) {
    if (key == "moves") clicks = at_line(line, [&] { return clicks_of(value); });
  });
  return clicks;
}

}  // namespace

MoveLists read_moves(Source source, const std::string& encoding) {
  Input input(std::move(source), encoding);
  const std::string_view text = trim(input.take_all());
  if (!text.starts_with('{') && !text.starts_with('[')) return {parse_clicks(text, "the list")};
  MoveLists results;
  if (text.starts_with('{') && contains(text, "}\n{")) {
    for (const std::string_view line : split(text, "\n"))
      results.push_back(moves_in(line, results.size() + 1));
    return results;
  }
  results.push_back(moves_in(text, 1));
  if (!results.front()) fail("the saved result has no \"moves\"");
  return results;
}

}  // namespace minpaint::formats
