#include "formats/tree.hpp"

#include "formats/fail.hpp"
#include "formats/input_limits.hpp"
#include "formats/text.hpp"

namespace minpaint::formats {

void Tree::add(Kind kind, std::string_view text) {
  if (text_.size() + text.size() > kMostBytes || nodes_.size() > kMostCells)
    fail("a board may have at most {} values in {} MiB", kMostCells, kMostBytes >> 20);
  if (!open_.empty()) ++nodes_[open_.back()].size;
  nodes_.push_back({kind, static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(text.size())});
  text_ += text;
}

void Tree::open(Kind kind) {
  if (open_.size() == kMostNesting) fail("brackets are nested over {} deep", kMostNesting);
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
  std::string json(1, is(Kind::list) ? '[' : '{');
  std::size_t count = 0;
  for (const Value item : *this) {
    if (count > 0) json += is(Kind::object) && count % 2 == 1 ? ':' : ',';
    json += item.json();
    ++count;
  }
  json += is(Kind::list) ? ']' : '}';
  return json;
}

}  // namespace minpaint::formats
