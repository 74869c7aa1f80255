#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

namespace minpaint {

/// A color as the user spelled it. Colors with the same name are the same color; `is_number` only
/// records that it should come back as a number.
struct Color {
  std::string name;
  bool is_number = false;

  Color() = default;
  Color(std::string text, bool number = false) : name(std::move(text)), is_number(number) {}
  Color(const char* text) : name(text) {}
  Color(char letter) : name(1, letter) {}
  template <std::integral Integer>
  Color(Integer number) : name(std::to_string(number)), is_number(true) {}

  friend bool operator==(const Color& a, const Color& b) { return a.name == b.name; }
};

/// A position in a board's palette.
using ColorId = std::uint32_t;

/// Stands for a color where a board has no cell.
inline constexpr ColorId kHole = std::numeric_limits<ColorId>::max();

}  // namespace minpaint
