#include "screenshot/read.hpp"

#include <utility>

#include "screenshot/board_search.hpp"
#include "screenshot/cells/pixel_art.hpp"
#include "screenshot/colors/color_groups.hpp"
#include "screenshot/views/views.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

// The part of a piece of pixel art that a board covers.
constexpr double kLeastShareOfArt = 0.25;
constexpr double kShareWithoutMargin = 0.98;
constexpr int kLeastBlockWithGaps = 3;

std::string dimensions(int first, int second) {
  return std::to_string(first) + "x" + std::to_string(second);
}

void require_usable(const Image& image, const Hints& hints, Box box) {
  require_picture_size(image.width, image.height);
  if (image.rgba.size() != image.offset(0, image.height))
    throw InputError("the pixels do not fill the picture");
  if (box.x < 0 || box.y < 0 || box.width <= 0 || box.height <= 0 || box.width > image.width - box.x ||
      box.height > image.height - box.y)
    fail("{} must lie within the picture, which is {}x{} pixels", option("crop"), image.width, image.height);
  if (hints.tiling == Tiling::graph)
    fail("a graph is not found in a picture: for that {}, type the board", option("tiling"));
  if (hints.colors && (*hints.colors < 1 || *hints.colors > ColorGroups::kMost))
    fail("{} must be from 1 to {} for a picture", option("colors"), ColorGroups::kMost);
  if (hints.size && (hints.size->rows < 1 || hints.size->cols < 1 || hints.size->rows > box.height ||
                     hints.size->cols > box.width)) {
    fail("{} does not fit a picture {} pixels high and {} wide",
         option("size", dimensions(hints.size->rows, hints.size->cols)), box.height, box.width);
  }
}

std::optional<PixelArt> pixel_art_in(const Image& image, Box box, const Hints& hints) {
  if (hints.tiling.value_or(Tiling::square) != Tiling::square) return std::nullopt;
  std::optional<PixelArt> art = hints.crop
                                    ? read_pixel_art(resampled(image, box, box.width, box.height), hints)
                                    : read_pixel_art(image, hints);
  if (!art) return std::nullopt;
  if (hints.colors && *hints.colors != std::ssize(art->reading.screen_colors)) return std::nullopt;
  art->reading.lattice = View{.area = box}.to_screen(art->reading.lattice);
  art->reading.is_pixel_art = true;
  return art;
}

bool is_inset(const Lattice& inner, const Lattice& outer) {
  const auto is_within = [](const Axis& part, const Axis& whole) {
    return part.start > whole.at(0.5) && part.end() < whole.at(whole.count - 0.5);
  };
  return is_within(inner.x, outer.x) && is_within(inner.y, outer.y);
}

// Pixel art is exact, so a lattice overrules it only by finding a margin or gaps around a clear board.
bool overrules(const Reading& reading, const PixelArt& art) {
  const auto area = [](const Lattice& lattice) { return lattice.x.length() * lattice.y.length(); };
  const double share = area(reading.lattice) / area(art.reading.lattice);
  if (share < kLeastShareOfArt) return false;
  if (reading.lattice.tiling == Tiling::hex) return true;
  // A marker is finer than the cells, which makes the blocks of the art too small.
  if (reading.marked_cell && reading.doubts.empty()) return true;
  if (reading.lattice.gap > 0) return reading.doubts.empty() || art.block < kLeastBlockWithGaps;
  // Where each block is a cell, a plain band along only one or two sides belongs to the art.
  const bool has_band =
      reading.lattice.x.pitch < 2 * art.block && !is_inset(reading.lattice, art.reading.lattice);
  return reading.doubts.empty() && share < kShareWithoutMargin && !has_band;
}

}  // namespace

Reading read_board(const Image& image, const Hints& hints) {
  const Box box = hints.crop.value_or(Box{0, 0, image.width, image.height});
  require_usable(image, hints, box);
  std::optional<PixelArt> art = pixel_art_in(image, box, hints);
  if (art && hints.size) return std::move(art->reading);
  BoardSearch search(image, hints);
  std::optional<Reading> reading = search.read(box, !art);
  if (reading && (!art || overrules(*reading, *art))) return std::move(*reading);
  if (!art) search.refuse();
  return std::move(art->reading);
}

}  // namespace minpaint::screenshot
