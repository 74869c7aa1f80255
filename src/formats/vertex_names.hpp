#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace minpaint::formats {

/// Finds a graph's vertices by their names, which are JSON. 7 and "7" are one name, as typed text cannot tell
/// them apart.
class VertexNames {
 public:
  /// Throws `InputError` if two are the same.
  explicit VertexNames(const std::vector<std::string>& names);

  std::optional<int> find(std::string_view name) const;

 private:
  std::unordered_map<std::string, int> vertices_;
};

/// A string's text, or any other name's JSON.
std::string bare_name(std::string_view name);

}  // namespace minpaint::formats
