#pragma once

#include <cstddef>
#include <functional>
#include <string>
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
    if (2 * colors_.size() >= slots_.size()) grow();
    ColorId& id = slot_of(color.name);
    if (id == kHole) {
      id = static_cast<ColorId>(colors_.size());
      colors_.push_back(color);
    }
    return id;
  }

  const std::vector<Color>& colors() const { return colors_; }
  std::vector<Color> take() && { return std::move(colors_); }

 private:
  ColorId& slot_of(const std::string& name) {
    for (std::size_t place = std::hash<std::string>()(name);; ++place) {
      ColorId& id = slots_[place & (slots_.size() - 1)];
      if (id == kHole || colors_[id].name == name) return id;
    }
  }

  void grow() {
    slots_.assign(slots_.empty() ? 32 : 4 * slots_.size(), kHole);
    for (ColorId id = 0; id < colors_.size(); ++id) slot_of(colors_[id].name) = id;
  }

  std::vector<Color> colors_;
  // A flat hash table: freeing a million nodes of a standard one would overrun a time limit.
  std::vector<ColorId> slots_;
};

}  // namespace minpaint
