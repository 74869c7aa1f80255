#include "screenshot/read.hpp"

#include <map>
#include <set>
#include <utility>

#include "screenshot/board_search.hpp"
#include "screenshot/cells/pixel_art.hpp"
#include "screenshot/colors/color_groups.hpp"
#include "screenshot/pixels/window.hpp"
#include "screenshot/views/views.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

// The part of a piece of pixel art that a board covers.
constexpr double kLeastShareOfArt = 0.25;
constexpr double kShareWithoutMargin = 0.98;
constexpr int kLeastBlockWithGaps = 3;
constexpr double kLeastBlocksJoined = 1.5;
constexpr double kLatticeSlack = 2;  // In pixels.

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

double share_of_art(const Lattice& lattice, const PixelArt& art) {
  const auto area = [](const Lattice& of) { return of.x.length() * of.y.length(); };
  return area(lattice) / area(art.reading.lattice);
}

// Whether each square of `lattice` is several blocks of one color. One may bear a marker.
bool joins_blocks(const Lattice& lattice, const PixelArt& art) {
  if (lattice.tiling != Tiling::square || lattice.x.pitch < kLeastBlocksJoined * art.block) return false;
  Lattice middles = lattice;
  middles.gap += kLatticeSlack;
  const Board& blocks = art.reading.board;
  std::map<int, ColorId> colors;
  std::set<int> mixed;
  for (const Place block : all_cells(art.reading.lattice).slots()) {
    const std::optional<Place> place = middles.cell_at(art.reading.lattice.center(block));
    if (!place) continue;
    const int cell = place->row * lattice.cols() + place->col;
    if (colors.try_emplace(cell, blocks.at(block)).first->second != blocks.at(block)) mixed.insert(cell);
  }
  return mixed.size() <= 1;
}

// A flat screenshot is pixel art too, to the letter. Its blocks are then not the cells, whatever the doubts
// about their colors.
bool is_screenshot(const Lattice& lattice, const PixelArt& art) {
  return share_of_art(lattice, art) >= kLeastShareOfArt &&
         (lattice.tiling == Tiling::hex || (lattice.gap > 0 && art.block < kLeastBlockWithGaps) ||
          joins_blocks(lattice, art));
}

// Pixel art is exact, so a lattice overrules it only by finding a margin or gaps around a clear board.
bool overrules(const Reading& reading, const PixelArt& art) {
  const double share = share_of_art(reading.lattice, art);
  if (!reading.doubts.empty()) return is_screenshot(reading.lattice, art);
  if (share < kLeastShareOfArt) return false;
  // A marker is finer than the cells, which makes the blocks of the art too small.
  if (reading.lattice.tiling == Tiling::hex || reading.marked_cell || reading.lattice.gap > 0) return true;
  // Where each block is a cell, a plain band along only one or two sides belongs to the art.
  const bool has_band =
      reading.lattice.x.pitch < 2 * art.block && !is_inset(reading.lattice, art.reading.lattice);
  return share < kShareWithoutMargin && !has_band;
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
  const std::optional<Lattice>& doubted = search.doubted_board();
  if (!art || (!reading && doubted && is_screenshot(*doubted, *art))) search.refuse();
  return std::move(art->reading);
}

}  // namespace minpaint::screenshot
