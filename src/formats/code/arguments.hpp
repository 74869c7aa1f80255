#pragma once

#include <string_view>

#include "formats/code/cursor.hpp"
#include "formats/json/levels.hpp"

// What follows a grid in a call or a test: the other arguments, and the answer that is expected.
namespace minpaint::formats {

/// The plain name of a problem's function, or nothing if `word` is none.
std::string_view known_call(std::string_view word);

/// Turns a level's arguments into keys: by their places in `call`, if that is known, or else by their kinds.
void name_arguments(Level& level, std::string_view call);

/// From just after a call, skips "==", "should return" or the like. Returns whether there was one.
bool skip_to_expectation(CodeCursor& cursor);

}  // namespace minpaint::formats
