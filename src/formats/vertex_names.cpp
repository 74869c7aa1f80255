#include "formats/vertex_names.hpp"

#include "formats/json/parser.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {

VertexNames::VertexNames(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (!vertices_.emplace(bare_name(name), static_cast<int>(vertices_.size())).second)
      fail("two vertices are named {}", quote(bare_name(name)));
  }
}

std::optional<int> VertexNames::find(std::string_view name) const {
  const auto found = vertices_.find(bare_name(name));
  return found == vertices_.end() ? std::nullopt : std::optional(found->second);
}

std::string bare_name(std::string_view name) {
  if (!name.starts_with('"')) return std::string(name);
  return std::string(contains(name, "\\") ? parse_json(name).root().text() : name.substr(1, name.size() - 2));
}

}  // namespace minpaint::formats
