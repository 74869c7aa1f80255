#include "request.hpp"

#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/numbers.hpp"

namespace minpaint::web {

Request::Request(std::string_view json, std::string_view bytes)
    : arguments_(formats::parse_json(json)), bytes_(bytes) {}

std::optional<formats::Value> Request::find(std::string_view key) const {
  std::optional<formats::Value> found;
  formats::for_each_member(arguments_.root(), [&](std::string_view name, formats::Value value) {
    if (name == key && !value.is(formats::Kind::null)) found = value;
  });
  return found;
}

std::string_view Request::text(std::string_view key) const {
  const auto value = find(key);
  return value ? value->text() : std::string_view();
}

std::optional<int> Request::count(std::string_view key) const {
  return parsed(key, [](auto digits, auto subject) { return parse_count(digits, subject); });
}

formats::Record Request::record() const {
  const auto value = find("record");
  if (!value) fail("there is no board");
  try {
    return formats::record_of(*value, 1);
  } catch (const formats::LineError& error) {
    // The caller gave an object, which has no lines.
    const std::string_view message = error.what();
    fail("{}", message.substr(message.find(": ") + 2));
  }
}

}  // namespace minpaint::web
