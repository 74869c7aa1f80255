#include "stencil/spare_colors.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>

namespace minpaint::stencils {
namespace {

enum class Kind : std::uint8_t { number, capital, small_letter, hex, word };

constexpr std::string_view kHexDigits = "0123456789abcdefABCDEF";
constexpr std::array kWords{"red",    "green", "blue", "yellow", "purple",
                            "orange", "cyan",  "pink", "brown",  "gray"};

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

Kind kind_of(const Color& color) {
  const std::string_view name = color.name;
  if (color.is_number || has_only(name, "0123456789")) return Kind::number;
  if (name.size() == 1) return name[0] >= 'a' && name[0] <= 'z' ? Kind::small_letter : Kind::capital;
  if (name.size() > 1 && name[0] == '#' && has_only(name.substr(1), kHexDigits)) return Kind::hex;
  return Kind::word;
}

// An odd step visits all 2^24 colors, and this one puts those that follow each other far apart.
std::string hex_color(std::size_t n) {
  const auto rgb = static_cast<std::uint32_t>(n * 0x9E3779U);
  std::string name = "#";
  for (int shift = 20; shift >= 0; shift -= 4) name += kHexDigits[(rgb >> shift) & 0xFU];
  return name;
}

Color nth_like(const Color& model, std::size_t n) {
  const Kind kind = kind_of(model);
  if (kind == Kind::number) return {std::to_string(n), model.is_number};
  if (kind == Kind::capital && n < 26) return static_cast<char>('A' + n);
  if (kind == Kind::small_letter && n < 26) return static_cast<char>('a' + n);
  if (kind == Kind::hex && n < (1U << 24U)) return hex_color(n);
  if (kind == Kind::word && n < kWords.size()) return kWords[n];
  return "color" + std::to_string(n + 1);
}

// In lower case; a whole number without leading zeros or a fraction of zeros.
std::string plain_spelling(std::string name) {
  for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const std::size_t point = name.find('.');
  if (point != std::string::npos && has_only(std::string_view(name).substr(point + 1), "0"))
    name.resize(point);
  if (!name.empty()) name.erase(0, std::min(name.find_first_not_of('0'), name.size() - 1));
  return name;
}

}  // namespace

std::vector<Color> with_spare_colors(std::vector<Color> colors, std::size_t count) {
  if (colors.size() >= count) return colors;
  std::unordered_set<std::string> taken;
  for (const Color& color : colors) taken.insert(plain_spelling(color.name));
  const Color model = colors.front();
  for (std::size_t n = 0; colors.size() < count; ++n) {
    Color spare = nth_like(model, n);
    if (!taken.contains(plain_spelling(spare.name))) colors.push_back(std::move(spare));
  }
  return colors;
}

}  // namespace minpaint::stencils
