#pragma once

#include <optional>
#include <string_view>

#include "formats/code/cursor.hpp"
#include "formats/json/tree.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

struct Literal {
  Tree tree;  ///< Of no use if there is a `fault`.
  /// Whether a string in it was a bare word in lower case, which may be a variable.
  bool has_names = false;
  bool has_letters = false;  ///< The same, counting those of one letter.
  std::optional<Diagnostic> fault;
  /// Whether the fault is that it would have to be run to know its value, as with `[0] * 3`.
  bool is_computed = false;
  /// How many numbers, strings and capitals it had within inner brackets.
  std::size_t inner_cells = 0;
  std::size_t depth = 0;  ///< How many brackets were open at the fault.
  bool has_keys = false;
};

/// Takes the array, tuple or object that opens at the cursor; or with a fault, as much as was understood.
Literal take_literal(CodeCursor& cursor);

/// The same; but a flat list takes those that follow it as more rows. `prefix` stands before it on its line.
Literal take_grid(CodeCursor& cursor, std::string_view prefix);
/// From the start of a literal that has a fault, to where something else can start.
CodeCursor past_broken_grid(CodeCursor start);

/// The value of `text`, if it is all one literal without names.
std::optional<Tree> plain_literal(std::string_view text);

/// Whether `name(a, b)` is the list of a and b, as with `List.of`.
bool makes_list(std::string_view name);
/// Whether the sign at the cursor opens a literal, and not a subscript or a block. It follows `before`.
bool opens_literal(CodeCursor cursor, char before);

}  // namespace minpaint::formats
