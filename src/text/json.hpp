#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "text/escape.hpp"

// All JSON is written through these. They make text with no document in between, because a result may hold
// millions of edits, and a record's `meta` must come back untouched.
namespace minpaint {

/// Rounded to `places` after the point.
std::string json_decimal(double value, int places);

class JsonObject {
 public:
  /// To add members to one that was closed.
  static JsonObject reopened(std::string json) {
    JsonObject object;
    (object.text_ = std::move(json)).pop_back();
    return object;
  }

  /// `key` is one of the program's own, and needs no escapes.
  JsonObject& raw(std::string_view key, std::string_view json);
  JsonObject& raw_under_any_key(std::string_view key, std::string_view json);
  JsonObject& string(std::string_view key, std::string_view text) { return raw(key, json_string(text)); }
  JsonObject& integer(std::string_view key, std::integral auto value) {
    return raw(key, std::to_string(value));
  }
  /// Leaves out one that is empty.
  template <std::integral Integer>
  JsonObject& integer(std::string_view key, const std::optional<Integer>& value) {
    return value ? integer(key, *value) : *this;
  }
  JsonObject& decimal(std::string_view key, double value, int places) {
    return raw(key, json_decimal(value, places));
  }
  JsonObject& boolean(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }

  std::string close() { return std::move(text_ += '}'); }

 private:
  std::string text_ = "{";
};

/// A list of the JSON that `write` makes of each item.
template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  std::string json = "[";
  for (const auto& item : items) json.append(json.size() > 1 ? "," : "").append(write(item));
  json += ']';
  return json;
}

/// The same, for the numbers below `count`.
template <class Write>
std::string json_list_to(std::size_t count, const Write& write) {
  std::string json = "[";
  for (std::size_t i = 0; i < count; ++i) json.append(i > 0 ? "," : "").append(write(i));
  json += ']';
  return json;
}

inline std::string json_pair(const std::string& first, const std::string& second) {
  return '[' + first + ',' + second + ']';
}

}  // namespace minpaint
