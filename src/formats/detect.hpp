#pragma once

#include "formats/input.hpp"
#include "formats/names.hpp"

namespace minpaint::formats {

/// By the start of the input, of which it consumes nothing. Formats that name themselves come first, and
/// typed rows last. Throws `InputError` for one that holds no board that can be read.
Format format_of(Input& input);

}  // namespace minpaint::formats
