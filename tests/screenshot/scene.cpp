#include "screenshot/scene.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace minpaint::test_pictures {
namespace {

double row_height(const Scene& scene) {
  return scene.tiling == Tiling::square ? scene.pitch : scene.pitch / std::numbers::sqrt3;
}

int bands(const Scene& scene) {
  return scene.tiling == Tiling::square ? scene.rows : scene.rows - 1;
}

// The color at a point, measured from the board's corner; -1 where the background shows.
int cell_color(const Scene& scene, double x, double y) {
  const double u = x / scene.pitch;
  const double v = y / row_height(scene);
  if (u < 0 || v < 0 || u >= scene.cols || v >= bands(scene)) return -1;
  const auto col = static_cast<int>(u);
  auto row = static_cast<int>(v);
  if (scene.tiling == Tiling::triangle) {
    const double from_flat_side = (row + col) % 2 == 0 ? u - col : 1 - (u - col);
    if (from_flat_side + (v - row) > 1) ++row;
  } else if (std::max(std::abs(u - col - 0.5), std::abs(v - row - 0.5)) > 0.5 - scene.gap / scene.pitch / 2) {
    return -1;
  }
  return scene.cells[row * scene.cols + col];
}

int button_color(const Scene& scene, double x, double y, const Image& image) {
  const double spacing = image.width / 4.0;
  const auto button = static_cast<int>(x / spacing);
  const double radius = std::min(spacing, 1.0 * scene.bottom) * 0.3;
  return std::hypot(x - (button + 0.5) * spacing, y - (image.height - scene.bottom / 2.0)) < radius ? button
                                                                                                    : -1;
}

}  // namespace

void Scene::fill_at_random(std::mt19937& random, int count, double clumping) {
  cells.clear();
  for (int cell = 0; cell < rows * cols; ++cell) {
    const bool copies = cell >= cols && static_cast<double>(random() % 100) < clumping * 100;
    cells.push_back(copies ? cells[cell - cols] : static_cast<int>(random() % count));
  }
}

Image Scene::paint() const {
  Image image = Image::filled(left + right + std::lround(cols * pitch),
                              top + bottom + std::lround(bands(*this) * row_height(*this)), background);
  std::minstd_rand noise(1);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      int color = cell_color(*this, x + 0.5 - left, y + 0.5 - top);
      if (color < 0 && buttons) color = button_color(*this, x, y, image);
      const Rgb base = color < 0 ? background : colors[color];
      const double light = 1 - drift * (1.0 * x / image.width + 1.0 * y / image.height) / 2;
      const int speck = color < 0 ? 0 : static_cast<int>(noise() % (2 * grain + 1)) - grain;
      const auto lit = [&](int channel) {
        return static_cast<std::uint8_t>(std::clamp(channel * light + speck, 0.0, 255.0));
      };
      image.set(x, y, {lit(base.r), lit(base.g), lit(base.b)});
    }
  }
  return image;
}

std::vector<int> pattern_of(const std::vector<int>& cells) {
  std::map<int, int> numbers;
  std::vector<int> pattern;
  pattern.reserve(cells.size());
  for (const int cell : cells)
    pattern.push_back(cell < 0 ? -1 : numbers.try_emplace(cell, numbers.size()).first->second);
  return pattern;
}

std::vector<int> pattern_of(const Board& board) {
  std::vector<int> cells(board.cells().size());
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = static_cast<int>(board.cells()[i]);
  return pattern_of(cells);
}

}  // namespace minpaint::test_pictures
