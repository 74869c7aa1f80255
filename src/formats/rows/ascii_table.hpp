#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace minpaint::formats {

/// A byte for each ASCII character.
using AsciiTable = std::array<std::uint8_t, 128>;

/// Writes the entry for each character of `ascii` to `to`, 32 at a time if the processor has AVX2.
void look_up(const AsciiTable& table, std::string_view ascii, std::uint8_t* to);

}  // namespace minpaint::formats
