// A line of JSON from a stranger. Nothing here knows of the game.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "graph.hpp"

namespace minpaint::check {

using Json = nlohmann::json;

inline constexpr std::size_t kLongestLine = std::size_t{1} << 28;

struct Line {
  /// Rejects text that two readers might take differently. What came before the fault is still in `json`.
  void read(const std::string& text);

  /// Whether a fraction or a huge number becomes a string, rather than be rounded.
  bool keeps_digits = false;
  Json json = Json::object();
  /// A claim's `needed` may have millions of numbers. They are kept here, two lists to a set, and `json` has
  /// only their place.
  std::vector<Lists> needed;
};

/// Rejects all but a whole number from `least` to `most`.
int integer(const Json& value, int least, int most, const char* reason);
/// Rejects all but a list.
const Json::array_t& list(const Json& value);
/// A string's own text, and the JSON of anything else: `1` and `"1"` name the same color, or the same vertex.
std::string name_of(const Json& value);

}  // namespace minpaint::check
