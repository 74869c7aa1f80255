#include "screenshot/scene.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "graphics/color_vector.hpp"

namespace minpaint::test_pictures {
namespace {

double row_height(const Scene& scene) {
  if (scene.tiling == Tiling::hex) return scene.pitch * std::numbers::sqrt3 / 2;
  return scene.tiling == Tiling::square ? scene.pitch : scene.pitch / std::numbers::sqrt3;
}

int bands(const Scene& scene) {
  return scene.tiling == Tiling::triangle ? scene.rows - 1 : scene.rows;
}

Rgb lightened(Rgb color, double share) {
  const auto mix = [&](int channel) { return static_cast<std::uint8_t>(channel + (255 - channel) * share); };
  return {mix(color.r), mix(color.g), mix(color.b)};
}

// These take a point in pixels from the board's corner, and give nothing where what lies behind shows.
std::optional<Rgb> hexagon_color(const Scene& scene, double x, double y) {
  const auto band = static_cast<int>(std::floor(y / row_height(scene)));
  for (const int row : {band - 1, band}) {
    const double along = x / scene.pitch - (row % 2 == 0 ? 0 : 0.5);
    const auto col = static_cast<int>(std::floor(along));
    if (row < 0 || row >= scene.rows || col < 0 || col >= scene.cols ||
        scene.cells[row * scene.cols + col] < 0)
      continue;
    const double across = std::abs(along - col - 0.5) * scene.pitch;
    const double down = std::abs(y - (row + 2.0 / 3) * row_height(scene));
    if (std::max(across, (across + down * std::numbers::sqrt3) / 2) <= (scene.pitch - scene.gap) / 2)
      return scene.colors[scene.cells[row * scene.cols + col]];
  }
  return std::nullopt;
}

std::optional<Rgb> cell_color(const Scene& scene, double x, double y) {
  if (scene.tiling == Tiling::hex) return hexagon_color(scene, x, y);
  const double u = x / scene.pitch;
  const double v = y / row_height(scene);
  if (u < 0 || v < 0 || u >= scene.cols || v >= bands(scene)) return std::nullopt;
  const auto col = static_cast<int>(u);
  auto row = static_cast<int>(v);
  const double across = std::abs(u - col - 0.5);
  const double down = std::abs(v - row - 0.5);
  if (scene.tiling == Tiling::triangle) {
    const double from_flat_side = (row + col) % 2 == 0 ? u - col : 1 - (u - col);
    if (from_flat_side + (v - row) > 1) ++row;
  } else if (std::max(across, down) > 0.5 - scene.gap / scene.pitch / 2) {
    return std::nullopt;
  }
  if (scene.marker && scene.marker->place == Place{row, col} &&
      across + down < scene.marker->radius * (1 - scene.gap / scene.pitch))
    return scene.marker->color;
  const int cell = row * scene.cols + col;
  if (scene.cells[cell] == Scene::kWall && scene.walls_are_crossed && std::abs(across - down) < 0.06 &&
      across < 0.3)
    return Rgb{};
  if (scene.cells[cell] == Scene::kWall)
    return lightened(scene.wall_color,
                     scene.walls_are_domed ? std::max(0.0, 0.25 - std::hypot(across, down) / 2) : 0);
  if (scene.cells[cell] < 0 || (scene.has_discs && std::hypot(across, down) > 0.42)) return std::nullopt;
  if (scene.has_discs)
    return lightened(scene.colors[scene.cells[cell]],
                     std::max(0.0, 0.8 - 3 * std::hypot(across, v - row - 0.3)));
  const double shade = 1 - scene.facets * (cell * cell % 7) / 4;
  return lightened(to_rgb(to_vector(scene.colors[scene.cells[cell]]) * shade),
                   std::ranges::count(scene.lit, cell) > 0 ? 0.3 : 0);
}

std::optional<Rgb> frame_color(const Scene& scene, double x, double y) {
  const double sway = scene.has_vine ? scene.pitch * 0.15 * (1 + std::sin(y / scene.pitch * 2)) : 0;
  const double out =
      std::max({-x - sway, x - scene.cols * scene.pitch, -y, y - bands(scene) * row_height(scene)});
  const double inset = scene.has_vine ? scene.pitch * 0.12 : 0;
  return out > inset && out < inset + scene.frame ? std::optional(scene.frame_color) : std::nullopt;
}

std::optional<Rgb> title_color(const Scene& scene, double x, double y) {
  const double up = (-y - scene.frame) / scene.title_bar;
  if (scene.title_bar == 0 || up < 0 || up > 1) return std::nullopt;
  const bool is_letter =
      x > scene.pitch && x < 4 * scene.pitch && std::abs(up - 0.5) < 0.25 && std::fmod(x + y / 3, 5) < 2;
  return is_letter ? Rgb{10, 10, 10} : Rgb{190, 196, 210};
}

std::optional<Rgb> button_color(const Scene& scene, double x, double y) {
  const auto& [count, are_square, line_up, gloss] = scene.buttons;
  if (count == 0) return std::nullopt;
  const double spacing =
      line_up ? scene.pitch : (scene.left + scene.cols * scene.pitch + scene.right) / count;
  const double along = (line_up ? x : x + scene.left) / spacing;
  const double middle =
      line_up ? scene.pitch * (std::ceil(scene.frame / scene.pitch) + 1.5) : (scene.frame + scene.bottom) / 2;
  const double radius =
      line_up ? (scene.pitch - scene.gap) / 2 : std::min(spacing, scene.bottom - scene.frame) * 0.3;
  const double across = (along - std::floor(along) - 0.5) * spacing / radius;
  const double down = (y - bands(scene) * row_height(scene) - middle) / radius;
  if (along < 0 || along >= count ||
      (are_square ? std::max(std::abs(across), std::abs(down)) : std::hypot(across, down)) > 1)
    return std::nullopt;
  return lightened(scene.colors[static_cast<int>(along)], gloss * (1 - down) / 2);
}

std::optional<Rgb> bar_color(const Scene& scene, double x, double y) {
  if (!scene.has_bar || y < bands(scene) * row_height(scene)) return std::nullopt;
  const double along = (x / scene.pitch - 4) / (scene.cols - 4);
  return along < 0 ? Rgb{34, 28, 20}
                   : scene.colors[static_cast<int>(along * (std::ranges::max(scene.cells) + 1))];
}

Rgb furniture_color(const Scene& scene, double x, double y) {
  for (const auto part : {bar_color, frame_color, title_color, button_color}) {
    if (const std::optional<Rgb> color = part(scene, x, y)) return *color;
  }
  return scene.background;
}

}  // namespace

void Scene::fill_at_random(std::mt19937& random, int count, double clumping) {
  cells.clear();
  for (int cell = 0; cell < rows * cols; ++cell) {
    const bool copies = cell >= cols && static_cast<double>(random() % 100) < clumping * 100;
    cells.push_back(copies ? cells[cell - cols] : static_cast<int>(random() % count));
  }
}

std::vector<int> Scene::region_of(int cell) const {
  std::vector<int> region{cell};
  for (std::size_t i = 0; i < region.size(); ++i) {
    for (int other = 0; other < rows * cols; ++other) {
      const int steps = std::abs(other / cols - region[i] / cols) + std::abs(other % cols - region[i] % cols);
      if (steps == 1 && cells[other] == cells[cell] && std::ranges::count(region, other) == 0)
        region.push_back(other);
    }
  }
  return region;
}

Image Scene::paint() const {
  const double overhang = tiling == Tiling::hex ? 1 : 0;
  Image image = Image::filled(left + right + std::lround((cols + overhang / 2) * pitch),
                              top + bottom + std::lround((bands(*this) + overhang / 3) * row_height(*this)),
                              background);
  std::minstd_rand noise(1);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const std::optional<Rgb> cell = cell_color(*this, x + 0.5 - left, y + 0.5 - top);
      const Rgb base = cell ? *cell : furniture_color(*this, x + 0.5 - left, y + 0.5 - top);
      const double light = 1 - drift * (1.0 * x / image.width + 1.0 * y / image.height) / 2;
      const int speck = cell ? static_cast<int>(noise() % (2 * grain + 1)) - grain : 0;
      const auto shaded = [&](int channel) {
        return static_cast<std::uint8_t>(std::clamp(channel * light + speck, 0.0, 255.0));
      };
      image.set(x, y, {shaded(base.r), shaded(base.g), shaded(base.b)});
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
