#include "formats/json/tree.hpp"

#include <algorithm>

#include "formats/input.hpp"
#include "text/json.hpp"

namespace minpaint::formats {

void Tree::add(Kind kind, std::string_view text, bool is_bare) {
  if (text_.size() + text.size() > kMostBytes || nodes_.size() > kMostCells)
    fail_as("too-large", "a board may have at most {} values in {} MiB", kMostCells, kMostBytes >> 20);
  if (!open_.empty()) ++nodes_[open_.back()].size;
  nodes_.push_back({kind, std::exchange(starts_line_, false), is_bare,
                    static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(text.size())});
  text_ += text;
}

void Tree::set_line(std::size_t line) {
  if (lines_.empty() || lines_.back().second != line) lines_.emplace_back(nodes_.size(), line);
}

void Tree::open() {
  if (open_.size() == kMostNesting) fail_as("too-large", "brackets are nested over {} deep", kMostNesting);
  add(Kind::list, {});
  open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
}

void Tree::close(Kind kind) {
  nodes_[open_.back()].kind = kind;
  nodes_[open_.back()].at = static_cast<std::uint32_t>(nodes_.size());
  open_.pop_back();
}

Value Tree::root() const {
  return {*this, 0};
}

std::size_t Value::line() const {
  const auto after =
      std::ranges::upper_bound(tree_->lines_, std::pair<std::uint32_t, std::size_t>(index_, SIZE_MAX));
  return after == tree_->lines_.begin() ? 0 : std::prev(after)->second;
}

std::string Value::json() const {
  if (is(Kind::null)) return "null";
  if (is(Kind::number) || is(Kind::boolean)) return std::string(text());
  if (is_scalar()) return json_string(text());
  if (!is(Kind::object)) return json_list(*this, [](Value item) { return item.json(); });
  JsonObject object;
  for_each_member(*this,
                  [&](std::string_view key, Value value) { object.raw_under_any_key(key, value.json()); });
  return object.close();
}

}  // namespace minpaint::formats
