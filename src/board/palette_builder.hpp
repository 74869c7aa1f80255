#pragma once

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "minpaint/color.hpp"

namespace minpaint {

/// Numbers colors in order of first appearance.
class PaletteBuilder {
 public:
  PaletteBuilder() = default;
  explicit PaletteBuilder(const std::vector<Color>& colors) {
    for (const Color& color : colors) id_of(color);
  }

  ColorId id_of(const Color& color) {
    const auto [entry, is_new] = ids_.try_emplace(color.name, static_cast<ColorId>(colors_.size()));
    if (is_new) colors_.push_back(color);
    return entry->second;
  }

  const std::vector<Color>& colors() const { return colors_; }
  std::vector<Color> take() && { return std::move(colors_); }

 private:
  std::vector<Color> colors_;
  std::unordered_map<std::string, ColorId> ids_;
};

}  // namespace minpaint
