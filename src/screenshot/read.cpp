#include "screenshot/read.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "screenshot/cells/pixel_art.hpp"
#include "screenshot/cells/read_cells.hpp"
#include "screenshot/colors/color_groups.hpp"
#include "screenshot/games/overflowing_palette.hpp"
#include "screenshot/locate/locate.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kWorkingPixels = 1.5e6;  // A larger picture is shrunk by a whole factor.
constexpr double kWorkingSide = 4096;
constexpr int kLeastSide = 24;  // A smaller one has no room for a lattice.
// The part of the picture that a board covers.
constexpr double kLeastShare = 0.02;
constexpr double kNearlyWholeShare = 0.8;
constexpr double kLeastShareOfArt = 0.25;
constexpr double kShareWithoutMargin = 0.98;
constexpr int kLeastCellsAcross = 3;
constexpr double kMostBoardElongation = 5;
constexpr int kEnoughInnerSides = 8;
constexpr int kCellsPerDoubt = 30;  // In a reading that is nearly sure.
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
  if (hints.tiling && hints.tiling != Tiling::square && hints.tiling != Tiling::triangle)
    fail("only squares and triangles are found in a picture: for another {}, type the board",
         option("tiling"));
  if (hints.colors && (*hints.colors < 1 || *hints.colors > ColorGroups::kMost))
    fail("{} must be from 1 to {} for a picture", option("colors"), ColorGroups::kMost);
  if (hints.size && (hints.size->rows < 1 || hints.size->cols < 1 || hints.size->rows > box.height ||
                     hints.size->cols > box.width)) {
    fail("{} does not fit a picture {} pixels high and {} wide",
         option("size", dimensions(hints.size->rows, hints.size->cols)), box.height, box.width);
  }
}

// A few edges line up by chance in any picture. With a size, the user vouches that there is a board.
bool is_plausible(const IntegralImage& picture, const Location& location, const Hints& hints) {
  const Lattice& lattice = location.lattice;
  if (hints.size) return true;
  const double share = lattice.x.length() * lattice.y.length() / picture.width() / picture.height();
  const double longer = std::max(lattice.x.length(), lattice.y.length());
  const double shorter = std::min(lattice.x.length(), lattice.y.length());
  // A plain rectangle earns its outline. A board has edges within, though few of them late in a game.
  const double outline = 2 * (longer + shorter) * std::log(lattice.x.pitch);
  const double within =
      std::min(outline / 4, kEnoughInnerSides * lattice.x.pitch * std::log(lattice.x.pitch));
  if (share > kNearlyWholeShare) return location.merit > outline / 4;
  return share > kLeastShare && lattice.rows() >= kLeastCellsAcross && lattice.cols() >= kLeastCellsAcross &&
         longer < kMostBoardElongation * shorter && location.merit > outline + within;
}

std::optional<Location> best_location(const IntegralImage& picture, const Edges& vertical,
                                      const Hints& hints) {
  std::optional<Location> best;
  if (hints.tiling != Tiling::triangle) best = locate_squares(picture, vertical, hints.size);
  if (hints.tiling != Tiling::square && (!hints.size || hints.size->rows > 1)) {
    std::optional<Location> triangles = locate_triangles(picture, vertical, hints.size);
    if (triangles && (!best || triangles->merit > std::max(0.0, best->merit))) best = std::move(triangles);
  }
  return best && is_plausible(picture, *best, hints) ? best : std::nullopt;
}

// A size that the picture shows anyway must not spoil the reading, as a search for that size alone can.
std::optional<Location> locate(const IntegralImage& picture, const Hints& hints) {
  const Edges vertical(picture, Direction::vertical);
  std::optional<Location> found = best_location(picture, vertical, {.tiling = hints.tiling});
  if (!hints.size) return found;
  if (!found || found->lattice.rows() != hints.size->rows || found->lattice.cols() != hints.size->cols)
    return best_location(picture, vertical, hints);
  if (!found->unsure.empty()) found->unsure = cells_at_unsure_sides(picture, found->lattice, true);
  found->may_be_margin.clear();
  return found;
}

// From the pixels of `box`, shrunk by `scale`, to those of the whole picture.
Lattice placed(const Lattice& lattice, Box box, double scale) {
  const auto& [tiling, x, y, gap] = lattice;
  return {tiling,
          {box.x + x.start * scale, x.pitch * scale, x.count},
          {box.y + y.start * scale, y.pitch * scale, y.count},
          gap * scale};
}

int working_scale(Box box) {
  const double for_area = std::sqrt(1.0 * box.width * box.height / kWorkingPixels);
  return static_cast<int>(std::ceil(std::max(for_area, std::max(box.width, box.height) / kWorkingSide)));
}

IntegralImage shrunk(const Image& image, Box box, int scale) {
  const int width = std::max(1, box.width / scale);
  const int height = std::max(1, box.height / scale);
  return IntegralImage(resampled(
      image, {box.x, box.y, std::min(box.width, width * scale), std::min(box.height, height * scale)}, width,
      height));
}

Surroundings surroundings_of(const IntegralImage& picture, const Location& location, const Hints& hints) {
  if (location.layout != Layout::unknown) return {};
  return {find_swatches(picture, location.lattice),
          location.is_unknown_squares()
              ? find_palette_frame(picture, location.lattice, hints.has_locked_tiles)
              : std::nullopt};
}

// A crop says where the board is. The buttons and the frame that it leaves out are evidence all the same.
Surroundings surroundings_beyond_crop(const Image& image, Location location, Box crop, int crop_scale,
                                      const Hints& hints) {
  const Box whole{0, 0, image.width, image.height};
  const int scale = working_scale(whole);
  location.lattice = placed(placed(location.lattice, crop, crop_scale), whole, 1.0 / scale);
  return surroundings_of(shrunk(image, whole, scale), location, hints);
}

Reading read_shrunk(const Image& image, Box box, const Hints& hints, int scale) {
  const int width = box.width / scale;
  const int height = box.height / scale;
  const bool has_room = hints.size ? width >= 2 * hints.size->cols && height >= 2 * hints.size->rows
                                   : std::min(width, height) >= kLeastSide;
  if (has_room) {
    const IntegralImage picture = shrunk(image, box, scale);
    if (const std::optional<Location> location = locate(picture, hints)) {
      const Surroundings surroundings = hints.crop
                                            ? surroundings_beyond_crop(image, *location, box, scale, hints)
                                            : surroundings_of(picture, *location, hints);
      Reading reading = read_cells(picture, *location, surroundings, hints);
      reading.lattice = placed(reading.lattice, box, scale);
      reading.is_on_paper = location->layout != Layout::unknown;
      return reading;
    }
  }
  if (!hints.size)
    fail("found no board in the picture: try {} around it, with {}", option("crop"), option("size"));
  fail("found no board of {}x{} in the picture: try {} around it", hints.size->rows, hints.size->cols,
       option("crop"));
}

// For a second try, which counts only if it is nearly sure.
std::optional<Reading> read_if_clear(const Image& image, Box box, const Hints& hints, int scale) {
  try {
    Reading reading = read_shrunk(image, box, hints, scale);
    if (reading.doubtful().size() * kCellsPerDoubt <= reading.board.cells().size()) return reading;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Reading read_lattice(const Image& image, Box box, const Hints& hints) {
  const int scale = working_scale(box);
  try {
    return read_shrunk(image, box, hints, scale);
  } catch (const InputError&) {
    // Enlarged dithering is a lattice of its own until it is shrunk away, and tiny cells need every pixel.
    std::optional<Reading> reading = read_if_clear(image, box, hints, scale * 2);
    if (!reading && scale == 2) reading = read_if_clear(image, box, hints, 1);
    if (!reading) throw;
    return std::move(*reading);
  }
}

std::optional<PixelArt> pixel_art_in(const Image& image, Box box, const Hints& hints) {
  if (hints.tiling == Tiling::triangle) return std::nullopt;
  std::optional<PixelArt> art = hints.crop
                                    ? read_pixel_art(resampled(image, box, box.width, box.height), hints.size)
                                    : read_pixel_art(image, hints.size);
  if (!art || !(hints.size || art->is_likely)) return std::nullopt;
  if (hints.colors && *hints.colors != std::ssize(art->reading.screen_colors)) return std::nullopt;
  art->reading.lattice = placed(art->reading.lattice, box, 1);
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
  if (!art) return read_lattice(image, box, hints);
  if (hints.size) return std::move(art->reading);
  try {
    Reading reading = read_shrunk(image, box, hints, working_scale(box));
    return overrules(reading, *art) ? std::move(reading) : std::move(art->reading);
  } catch (const InputError&) {
    return std::move(art->reading);
  }
}

}  // namespace minpaint::screenshot
