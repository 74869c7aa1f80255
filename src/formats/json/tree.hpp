#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace minpaint::formats {

enum class Kind : std::uint8_t {
  null,
  boolean,
  number,
  string,
  key,   ///< Names the item after it.
  sign,  ///< In code, what is no value. It is empty for a missing closer, and a space for a missing comma.
  list,
  object,
  block,  ///< In code, statements. Only some have keys.
  call,   ///< A block that starts with a function's name.
};

class Value;

/// Nested data, from JSON or from pasted code. It is stored flat, at 12 bytes a value, because a grid may
/// have millions; and numbers stay as text, so that none is rounded.
class Tree {
 public:
  void add(Kind kind, std::string_view text, bool is_bare = false);
  /// The next value is the first on its line.
  void start_line() { starts_line_ = true; }
  /// The values from here on are on this line.
  void set_line(std::size_t line);
  /// Starts a container. Its kind may be left until its end.
  void open();
  void close(Kind kind);

  Value root() const;

 private:
  friend class Value;

  struct Node {
    Kind kind;
    bool starts_line;
    bool is_bare;
    std::uint32_t at;    // A scalar's place in `text_`; the index of the node that follows a container.
    std::uint32_t size;  // Of the text, or in items.
  };

  std::vector<Node> nodes_;
  std::string text_;
  std::vector<std::uint32_t> open_;
  std::vector<std::pair<std::uint32_t, std::size_t>> lines_;  // Each with its first node.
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
  /// Whether it is a word without quotes, which may be a variable.
  bool is_bare() const { return node().is_bare; }
  bool is_quoted() const { return is(Kind::string) && !is_bare(); }
  /// 0 if the tree was not told.
  std::size_t line() const;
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

/// Calls `visit(key, value)` for each member of an object. In a block, some keys are empty.
template <class Visit>
void for_each_member(Value object, const Visit& visit) {
  for (Value item = object.begin(); item != object.end(); ++item) {
    const std::string_view key = item.is(Kind::key) ? item.text() : "";
    visit(key, item.is(Kind::key) ? ++item : item);
  }
}

/// Nothing if it is absent or, unless that counts, null.
inline std::optional<Value> find_member(Value object, std::string_view key, bool counts_null = false) {
  std::optional<Value> found;
  for_each_member(object, [&](std::string_view name, Value value) {
    if (name == key && (counts_null || !value.is(Kind::null))) found = value;
  });
  return found;
}

/// Empty unless the member is there, and is no container.
inline std::string_view text_at(Value object, std::string_view key) {
  const std::optional<Value> value = find_member(object, key);
  return value ? value->text() : "";
}

}  // namespace minpaint::formats
