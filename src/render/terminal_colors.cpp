#include "render/terminal_colors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

#include "formats/text.hpp"

namespace minpaint::render {
namespace {

// A point in the 6x6x6 color cube that every 256-color terminal has.
using Shade = std::array<int, 3>;

struct NamedShade {
  std::string_view names;
  Shade shade;
};

constexpr std::array<NamedShade, 16> kShades = {{
    {"r red 红 红色 🟥 🔴", {4, 0, 0}},
    {"b blue 蓝 蓝色 🟦 🔵", {0, 1, 5}},
    {"y yellow 黄 黄色 🟨 🟡", {5, 5, 0}},
    {"g green 绿 绿色 🟩 🟢", {0, 3, 0}},
    {"p purple violet 紫 紫色 🟪 🟣", {2, 0, 4}},
    {"o orange 橙 橙色 🟧 🟠", {5, 2, 0}},
    {"c cyan 青 青色", {0, 5, 5}},
    {"pink 粉 粉色", {5, 3, 4}},
    {"n brown 棕 棕色 🟫 🟤", {2, 1, 0}},
    {"w white 白 白色 ⬜ ⚪", {5, 5, 5}},
    {"m magenta", {5, 0, 5}},
    {"t teal", {0, 2, 2}},
    {"l lime", {3, 5, 0}},
    {"gray grey 灰 灰色", {2, 2, 2}},
    {"cream beige", {5, 5, 3}},
    {"k black 黑 黑色 ⬛ ⚫", {0, 0, 0}},
}};

std::optional<Shade> hex_shade(std::string_view digits) {
  unsigned rgb = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 3 && digits.size() != 6) return std::nullopt;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), rgb, 16).ptr != end) return std::nullopt;
  const std::size_t bits = digits.size() / 3 * 4;
  const unsigned most = (1U << bits) - 1;
  Shade shade{};
  for (std::size_t i = 0; i < 3; ++i) {
    const int level = static_cast<int>((rgb >> (bits * (2 - i)) & most) * 255 / most);
    shade[i] = level < 48 ? 0 : std::max(1, (level - 35) / 40);  // The cube's levels are 0, 95, 135...
  }
  return shade;
}

std::optional<Shade> shade_named(std::string_view name) {
  if (name.starts_with('#')) return hex_shade(name.substr(1));
  const bool dark = name.starts_with("dark ");
  const bool light = name.starts_with("light ");
  if (dark || light) name.remove_prefix(name.find(' ') + 1);
  for (auto [names, shade] : kShades) {
    if (std::ranges::count(formats::split(names, " "), name) == 0) continue;
    for (int& level : shade) {
      if (dark) level /= 2;
      if (light) level = (level + 6) / 2;
    }
    return shade;
  }
  return std::nullopt;
}

std::string escape_for(Shade shade) {
  const auto [red, green, blue] = shade;
  const bool is_bright = 3 * red + 6 * green + blue >= 18;
  return fmt::format("\x1b[38;5;{};48;5;{}m", is_bright ? 16 : 231, 16 + 36 * red + 6 * green + blue);
}

// The `index`th of an endless round: the named shades, then strides through the cube.
Shade spare_shade(std::size_t index) {
  if (index < kShades.size()) return kShades[index].shade;
  const int point = static_cast<int>(index * 47 % 216);
  return {point / 36, point / 6 % 6, point % 6};
}

}  // namespace

std::vector<std::string> terminal_paints(const std::vector<Color>& palette) {
  std::vector<std::string> paints(palette.size());
  std::vector<Shade> taken;
  const auto is_taken = [&](Shade shade) { return std::ranges::find(taken, shade) != taken.end(); };
  for (std::size_t i = 0; i < palette.size(); ++i) {
    const std::optional<Shade> shade = shade_named(formats::fold_case(palette[i].name));
    if (!shade || is_taken(*shade)) continue;
    taken.push_back(*shade);
    paints[i] = escape_for(*shade);
  }
  std::size_t spare = 0;
  for (std::string& paint : paints) {
    if (!paint.empty()) continue;
    while (spare < 216 && is_taken(spare_shade(spare))) ++spare;
    taken.push_back(spare_shade(spare++));
    paint = escape_for(taken.back());
  }
  return paints;
}

}  // namespace minpaint::render
