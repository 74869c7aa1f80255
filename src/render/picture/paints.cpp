#include "render/picture/paints.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

#include "graphics/color_vector.hpp"
#include "render/picture/drawing.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::render {
namespace {

struct NamedFill {
  std::string_view names;
  Rgb fill;
};

// Colors without a meaning take these in turn, so the first few are the easiest to tell apart.
constexpr std::array<NamedFill, 17> kFills = {{
    {"r red 红 红色 🟥 🔴", {218, 60, 58}},
    {"b blue 蓝 蓝色 🟦 🔵", {48, 110, 222}},
    {"y yellow 黄 黄色 🟨 🟡", {247, 212, 66}},
    {"g green 绿 绿色 🟩 🟢", {70, 176, 96}},
    {"p purple violet 紫 紫色 🟪 🟣", {130, 66, 180}},
    {"o orange 橙 橙色 🟧 🟠", {246, 146, 48}},
    {"c cyan 青 青色", {88, 212, 230}},
    {"pink 粉 粉色", {246, 156, 200}},
    {"n brown 棕 棕色 🟫 🟤", {132, 86, 48}},
    {"w white 白 白色 ⬜ ⚪", {244, 244, 240}},
    {"m magenta", {214, 56, 196}},
    {"t teal", {16, 128, 132}},
    {"l lime", {168, 222, 60}},
    {"gray grey 灰 灰色", {146, 150, 156}},
    {"cream beige", {232, 214, 172}},
    {"k black 黑 黑色 ⬛ ⚫", {34, 34, 38}},
    {"olive", {122, 124, 40}},
}};

std::optional<Rgb> hex_fill(std::string_view digits) {
  unsigned rgb = 0;
  const std::string text(digits);
  const char* const end = text.data() + text.size();
  if ((text.size() != 3 && text.size() != 6) || std::from_chars(text.data(), end, rgb, 16).ptr != end)
    return std::nullopt;
  const std::size_t bits = digits.size() / 3 * 4;
  const unsigned most = (1U << bits) - 1;
  const auto channel = [&](int place) {
    return static_cast<std::uint8_t>((rgb >> (bits * place) & most) * 255 / most);
  };
  return Rgb{channel(2), channel(1), channel(0)};
}

// "rgb(255, 0, 0)", or the three numbers in brackets alone.
std::optional<Rgb> decimal_fill(std::string_view name) {
  const std::vector<std::string_view> parts = split(name.substr(name.find('(')), "(), ");
  std::array<std::uint8_t, 3> channels{};
  if (parts.size() < channels.size()) return std::nullopt;
  for (std::size_t i = 0; i < channels.size(); ++i) {
    if (std::from_chars(std::to_address(parts[i].begin()), std::to_address(parts[i].end()), channels[i]).ec !=
        std::errc())
      return std::nullopt;
  }
  return Rgb{channels[0], channels[1], channels[2]};
}

}  // namespace

std::optional<Rgb> fill_named(std::string_view name) {
  if (name.starts_with('(') || name.starts_with("rgb(") || name.starts_with("rgba("))
    return decimal_fill(name);
  if (name.starts_with('#')) return hex_fill(name.substr(1));
  const bool dark = name.starts_with("dark ");
  const bool light = name.starts_with("light ");
  if (dark || light) name.remove_prefix(name.find(' ') + 1);
  for (const auto& [names, fill] : kFills) {
    if (std::ranges::count(split(names, " "), name) == 0) continue;
    if (dark) return to_rgb(to_vector(fill) * 0.55);
    return light ? to_rgb((to_vector(fill) + to_vector(kPaper)) * 0.5) : fill;
  }
  return std::nullopt;
}

namespace {

// The named fills, then a stride through all of sRGB that is odd, and so never repeats.
Rgb spare_fill(std::size_t index) {
  if (index < kFills.size()) return kFills[index].fill;
  const std::size_t rgb = index * 0x9E5FC3;
  return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
          static_cast<std::uint8_t>(rgb)};
}

bool is_own_symbol(std::string_view name) {
  return name.size() <= 2 && std::ranges::all_of(name, [](char c) { return c > ' ' && c < 0x7F; });
}

// A, B... Z, AA, AB...
std::string spare_symbol(std::size_t index) {
  const auto letter = static_cast<char>('A' + index % 26);
  return index < 26 ? std::string(1, letter) : spare_symbol(index / 26 - 1) + letter;
}

}  // namespace

// Short names stand for themselves. Others take their initial if it is free, or else a later letter.
std::vector<std::string> symbols_for(const std::vector<Color>& palette) {
  std::vector<std::string> symbols(palette.size());
  std::set<std::string> taken;
  const auto offer = [&](std::size_t color, const std::string& symbol) {
    if (symbols[color].empty() && taken.insert(symbol).second) symbols[color] = symbol;
  };
  for (std::size_t i = 0; i < palette.size(); ++i) {
    if (is_own_symbol(palette[i].name)) offer(i, palette[i].name);
  }
  for (std::size_t place = 0; place < 8; ++place) {
    for (std::size_t i = 0; i < palette.size(); ++i) {
      const std::string& name = palette[i].name;
      if (place < name.size() && is_letter(name[place]) && name[0] != '#')
        offer(i, {static_cast<char>(name[place] & ~0x20)});
    }
  }
  std::size_t spare = 0;
  for (std::size_t i = 0; i < palette.size(); ++i) {
    while (symbols[i].empty()) offer(i, spare_symbol(spare++));
  }
  return symbols;
}

std::vector<Rgb> fills_for(const std::vector<Color>& palette, const ScreenColors& screen_colors) {
  std::vector<std::optional<Rgb>> own;
  std::set<Rgb> taken;
  for (const Color& color : palette) {
    const auto look = screen_colors.find(color.name);
    const std::optional<Rgb> fill =
        look != screen_colors.end() ? look->second : fill_named(fold_case(color.name));
    own.push_back(fill && taken.insert(*fill).second ? fill : std::nullopt);
  }
  std::vector<Rgb> fills;
  std::size_t spare = 0;
  for (std::optional<Rgb> fill : own) {
    for (; !fill; ++spare) {
      if (!taken.contains(spare_fill(spare))) fill = spare_fill(spare);
    }
    fills.push_back(*fill);
  }
  return fills;
}

std::map<std::string, Paint> paints_for(const std::vector<Color>& palette,
                                        const ScreenColors& screen_colors) {
  const std::vector<Rgb> fills = fills_for(palette, screen_colors);
  const std::vector<std::string> symbols = symbols_for(palette);
  std::map<std::string, Paint> paints;
  for (std::size_t i = 0; i < palette.size(); ++i)
    paints[palette[i].name] = {
        fills[i], to_oklab(to_vector(fills[i])).x > kLightestUnderWhiteInk ? kInk : kPaper, symbols[i]};
  return paints;
}

}  // namespace minpaint::render
