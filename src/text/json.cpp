#include "text/json.hpp"

#include <fmt/format.h>

namespace minpaint {

std::string json_decimal(double value, int places) {
  return fmt::format("{:.{}f}", value, places);
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  text_.append(text_.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(json);
  return *this;
}

JsonObject& JsonObject::raw_under_any_key(std::string_view key, std::string_view json) {
  text_.append(text_.size() > 1 ? "," : "").append(json_string(key)).append(":").append(json);
  return *this;
}

}  // namespace minpaint
