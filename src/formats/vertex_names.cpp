#include "formats/vertex_names.hpp"

#include "text/diagnostic.hpp"
#include "text/escape.hpp"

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

std::string_view bare_name(std::string_view name) {
  return name.starts_with('"') ? name.substr(1, name.size() - 2) : name;
}

}  // namespace minpaint::formats
