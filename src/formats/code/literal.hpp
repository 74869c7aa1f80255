#pragma once

#include <string_view>

#include "formats/code/cursor.hpp"
#include "formats/json/tree.hpp"

namespace minpaint::formats {

struct Literal {
  Tree tree;
  /// Whether a string in it was a bare word in lower case, which may be a variable.
  bool has_names = false;
};

/// Takes the array, tuple or object that opens at the cursor. Anything that would have to be run to know its
/// value, such as `[0] * 3`, throws `InputError`.
Literal take_literal(CodeCursor& cursor);

/// The value of `text`, if it is all one literal without names.
std::optional<Tree> plain_literal(std::string_view text);

/// Whether `name(a, b)` is the list of a and b, as with `List.of`.
bool makes_list(std::string_view name);
/// Whether the "{" at the cursor is followed by a key and a colon.
bool opens_object(CodeCursor cursor);

}  // namespace minpaint::formats
