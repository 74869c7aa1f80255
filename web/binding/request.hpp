#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

#include "formats/json/tree.hpp"
#include "formats/record.hpp"
#include "text/json.hpp"

namespace minpaint::web {

/// One call from JavaScript: a JSON object of arguments, and bytes for what JSON holds badly.
/// web/module/commands.ts gives each command's arguments and reply.
class Request {
 public:
  /// `bytes` must outlive the request.
  Request(std::string_view json, std::string_view bytes);

  std::string_view bytes() const { return bytes_; }
  /// Nothing if the argument is absent or null.
  std::optional<formats::Value> find(std::string_view key) const;
  /// Empty if the argument is absent.
  std::string_view text(std::string_view key) const;
  bool flag(std::string_view key) const { return text(key) == "true"; }
  formats::Record record() const;

  /// `parse(text, key)`, unless the argument is absent or empty.
  template <class Parse>
  auto parsed(std::string_view key, Parse parse) const {
    return text(key).empty() ? std::nullopt : std::optional(parse(text(key), key));
  }
  std::optional<int> count(std::string_view key) const;

 private:
  formats::Tree arguments_;
  std::string_view bytes_;
};

/// A JSON list of what `write` makes of each item.
template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  std::string json = "[";
  for (const auto& item : items) json.append(json.size() > 1 ? "," : "").append(write(item));
  return json + "]";
}

}  // namespace minpaint::web
