#include "screenshot/cells/pixel_art.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "screenshot/cells/shades.hpp"
#include "screenshot/colors/color_names.hpp"
#include "text/diagnostic.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::size_t kMostColors = 256;
constexpr std::size_t kFewColors = 32;  // Dithering takes more.
constexpr int kSpriteSide = 128;
constexpr int kIconSide = 32;  // Up to it, each pixel is a cell.
constexpr std::size_t kVeryFewColors = 8;

std::optional<Rgb> color_at(const Image& image, int x, int y) {
  return image.is_clear(x, y) ? std::nullopt : std::optional(image.at(x, y));
}

struct Changes {
  int block = 0;  // Divides both sides, and the place of every change of color.
  std::size_t count = 0;
};

Changes changes_in(const Image& image) {
  Changes changes{std::gcd(image.width, image.height)};
  const auto note = [&](int place) {
    if (changes.block > 1) changes.block = std::gcd(changes.block, place);
    ++changes.count;
  };
  for (int y = 0; y < image.height; ++y) {
    ReadingWatch::step(image.width / 8);
    for (int x = 0; x < image.width; ++x) {
      if (x > 0 && color_at(image, x, y) != color_at(image, x - 1, y)) note(x);
      if (y > 0 && color_at(image, x, y) != color_at(image, x, y - 1)) note(y);
    }
  }
  return changes;
}

std::optional<Reading> read_blocks(const Image& image, int block) {
  const int rows = image.height / block;
  const int cols = image.width / block;
  std::map<Rgb, ColorId> ids;
  std::vector<Rgb> screen_colors;
  Cells cells;
  for (int row = 0; row < rows; ++row) {
    ReadingWatch::step(cols / 2);
    for (int col = 0; col < cols; ++col) {
      const std::optional<Rgb> color = color_at(image, col * block, row * block);
      if (color && ids.try_emplace(*color, screen_colors.size()).second) screen_colors.push_back(*color);
      if (screen_colors.size() > kMostColors) return std::nullopt;
      cells.push_back(color ? ids[*color] : kHole);
    }
  }
  const std::vector<std::string> names = name_colors(screen_colors);
  const auto pitch = static_cast<double>(block);
  return Reading{Board(rows, cols, {names.begin(), names.end()}, std::move(cells)),
                 std::move(screen_colors),
                 Lattice{Tiling::square, {0, pitch, cols}, {0, pitch, rows}},
                 {}};
}

std::optional<PixelArt> read_exactly(const Image& image, std::optional<Size> size) {
  const Changes changes = changes_in(image);
  const bool tiny = std::max(image.width, image.height) <= kIconSide;
  int block = tiny ? 1 : changes.block;
  if (size) {
    block = image.width / size->cols;
    if (block * size->cols != image.width || block * size->rows != image.height || changes.block % block != 0)
      return std::nullopt;
  }
  const auto cells = static_cast<std::size_t>(image.width / block) * (image.height / block);
  const bool busy = changes.count / block > cells / 3;
  const bool small = std::max(image.width, image.height) / block <= kSpriteSide;
  std::optional<Reading> reading = size || busy || small ? read_blocks(image, block) : std::nullopt;
  if (!reading) return std::nullopt;
  const std::size_t colors = reading->screen_colors.size();
  const bool few =
      colors <= kFewColors && (tiny || colors > 1) && (colors <= kVeryFewColors || colors * 2 <= cells);
  return size || few ? std::optional(PixelArt{std::move(*reading), block}) : std::nullopt;
}

}  // namespace

std::optional<PixelArt> read_pixel_art(const Image& image, const Hints& hints) {
  const std::optional<std::map<Rgb, Rgb>> shades = noisy_shades(image);
  if (!shades) return std::nullopt;
  if (shades->empty()) return read_exactly(image, hints.size);
  std::optional<PixelArt> art = read_exactly(with_shades_replaced(image, *shades), hints.size);
  const int colors = art ? static_cast<int>(art->reading.screen_colors.size()) : 0;
  if (hints.colors && *hints.colors != colors) return read_exactly(image, hints.size);
  // Its cells may be numbered 0, 1 and 2.
  if (colors == 1 && !hints.colors)
    fail("the picture's colors differ by no more than noise: give their number with {}", option("colors"));
  return art;
}

}  // namespace minpaint::screenshot
