#include "render/terminal/colors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "graphics/color_vector.hpp"

namespace minpaint::render {
namespace {

// Every 256-color terminal has a 6x6x6 cube of colors, from its 16th on.
constexpr int kCubeStart = 16;
constexpr int kCubeSize = 216;
constexpr std::array<float, 6> kCubeLevels = {0, 95, 135, 175, 215, 255};

ColorVector oklab_at(int point) {
  return to_oklab({kCubeLevels[point / 36], kCubeLevels[point / 6 % 6], kCubeLevels[point % 6]});
}

std::string escape_for(int point) {
  const int ink = oklab_at(point).x > kLightestUnderWhiteInk ? 0 : kCubeSize - 1;
  return fmt::format("\x1b[38;5;{};48;5;{}m", kCubeStart + ink, kCubeStart + point);
}

}  // namespace

std::vector<std::string> terminal_paints(const std::vector<Color>& palette,
                                         const ScreenColors& screen_colors) {
  std::vector<std::string> paints;
  std::vector<int> free;
  for (const Rgb fill : fills_for(palette, screen_colors)) {
    if (free.empty()) {
      free.resize(kCubeSize);
      std::iota(free.begin(), free.end(), 0);
    }
    const ColorVector wanted = to_oklab(to_vector(fill));
    const auto nearest =
        std::ranges::min_element(free, {}, [&](int point) { return distance(oklab_at(point), wanted); });
    paints.push_back(escape_for(*nearest));
    free.erase(nearest);
  }
  return paints;
}

}  // namespace minpaint::render
