#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minpaint::formats {

enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

class Value;

/// Nested data, from JSON or from pasted code. It is stored flat, at 12 bytes a value, because a grid may
/// have millions; and numbers stay as text, so that none is rounded.
class Tree {
 public:
  Value add(Kind kind, std::string_view text);
  /// The next value is the first on its line.
  void start_line() { starts_line_ = true; }
  /// Starts a list, or an object, whose items are keys and values in turn.
  void open(Kind kind);
  void close();
  /// Adds a copy of a value from another tree.
  void add(Value value);

  /// The first value added.
  Value root() const;

 private:
  friend class Value;

  struct Node {
    Kind kind;
    bool starts_line;
    std::uint32_t at;    // A scalar's place in `text_`; the index of the node that follows a container.
    std::uint32_t size;  // Of the text, or in items.
  };

  std::vector<Node> nodes_;
  std::string text_;
  std::vector<std::uint32_t> open_;
  bool starts_line_ = false;
};

/// A view of one value in a tree. As a range it gives a container's items, and it is its own iterator.
class Value {
 public:
  Value(const Tree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

  Kind kind() const { return node().kind; }
  bool is(Kind wanted) const { return kind() == wanted; }
  bool is_scalar() const { return kind() < Kind::list; }
  bool starts_line() const { return node().starts_line; }
  /// Empty for a container.
  std::string_view text() const {
    return is_scalar() ? std::string_view(tree_->text_).substr(node().at, node().size) : std::string_view();
  }
  /// 0 for a scalar.
  std::size_t size() const { return is_scalar() ? 0 : node().size; }
  std::string json() const;

  Value begin() const { return {*tree_, index_ + 1}; }
  Value end() const { return {*tree_, is_scalar() ? index_ + 1 : node().at}; }
  Value operator*() const { return *this; }
  Value& operator++() { return *this = end(); }
  friend auto operator<=>(const Value&, const Value&) = default;

 private:
  const Tree::Node& node() const { return tree_->nodes_[index_]; }

  const Tree* tree_;
  std::uint32_t index_;
};

/// Calls `visit(key, value)` for each member of an object.
template <class Visit>
void for_each_member(Value object, const Visit& visit) {
  for (Value item = object.begin(); item != object.end(); ++item) {
    const std::string_view key = item.text();
    visit(key, ++item);
  }
}

/// Nothing if it is absent or null, or if `object` is none.
inline std::optional<Value> find_member(Value object, std::string_view key) {
  std::optional<Value> found;
  if (!object.is(Kind::object)) return found;
  for_each_member(object, [&](std::string_view name, Value value) {
    if (name == key && !value.is(Kind::null)) found = value;
  });
  return found;
}

/// Empty unless the member is there, and is no container.
inline std::string_view text_at(Value object, std::string_view key) {
  const std::optional<Value> value = find_member(object, key);
  return value ? value->text() : "";
}

}  // namespace minpaint::formats
