#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/code/sighting.hpp"

// What follows a grid in a call or a test: the other arguments, and the answer that is expected.
namespace minpaint::formats {

/// The variables that hold a string or a number.
using Scalars = std::map<std::string_view, Color, std::less<>>;

/// In lower case and without underscores or a qualifier, so that one test serves every naming style.
std::string plain_name(std::string_view word);
/// Whether a plain name is that of a problem's function.
bool is_known_call(std::string_view name);

/// A string or a number. The cursor moves only if there is one.
std::optional<Color> take_scalar(CodeCursor& cursor);

/// From just after the grid of a known call, to the call's end. Returns false, and takes nothing, if the
/// arguments cannot be read.
bool take_known_arguments(CodeCursor& cursor, std::string_view call, const Scalars& scalars,
                          Sighting& sighting);
/// From just after any other grid: a target in quotes, or a `k` on a line of its own. Others get a note.
void take_other_arguments(CodeCursor& cursor, Sighting& sighting);

/// A count or a grid, as JSON; or empty.
std::string take_answer(CodeCursor& cursor);
/// The same from just after a call, where "== 3", "should return 3" or the like follows. Within an assertion,
/// so may ", 3".
std::string take_expectation(CodeCursor& cursor, bool is_in_assertion);

}  // namespace minpaint::formats
