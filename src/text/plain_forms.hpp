#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace minpaint {

enum class Tidy : std::uint8_t { all, punctuation };

/// Replaces full-width forms, and the spaces and quotes of word processors, and drops invisible marks.
/// With `all`, full-width letters and digits are replaced too, and accents are composed.
std::string tidied(std::string_view text, Tidy what);

}  // namespace minpaint
