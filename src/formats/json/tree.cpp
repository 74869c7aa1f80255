#include "formats/json/tree.hpp"

#include <utility>

#include "formats/input_limits.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace minpaint::formats {

Value Tree::add(Kind kind, std::string_view text) {
  if (text_.size() + text.size() > kMostBytes || nodes_.size() > kMostCells)
    fail_as("too-large", "a board may have at most {} values in {} MiB", kMostCells, kMostBytes >> 20);
  if (!open_.empty()) ++nodes_[open_.back()].size;
  nodes_.push_back({kind, std::exchange(starts_line_, false), static_cast<std::uint32_t>(text_.size()),
                    static_cast<std::uint32_t>(text.size())});
  text_ += text;
  return {*this, static_cast<std::uint32_t>(nodes_.size() - 1)};
}

void Tree::open(Kind kind) {
  if (open_.size() == kMostNesting) fail_as("too-large", "brackets are nested over {} deep", kMostNesting);
  add(kind, {});
  open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
}

void Tree::close() {
  nodes_[open_.back()].at = static_cast<std::uint32_t>(nodes_.size());
  open_.pop_back();
}

void Tree::add(Value value) {
  if (value.is_scalar()) {
    add(value.kind(), value.text());
    return;
  }
  open(value.kind());
  for (const Value item : value) add(item);
  close();
}

Value Tree::root() const {
  return {*this, 0};
}

std::string Value::json() const {
  if (is(Kind::null)) return "null";
  if (is(Kind::string)) return json_string(text());
  if (is_scalar()) return std::string(text());
  if (is(Kind::list)) return json_list(*this, [](Value item) { return item.json(); });
  JsonObject object;
  for_each_member(*this,
                  [&](std::string_view key, Value value) { object.raw_under_any_key(key, value.json()); });
  return object.close();
}

}  // namespace minpaint::formats
