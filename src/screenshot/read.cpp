#include "screenshot/read.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "screenshot/cells/pixel_art.hpp"
#include "screenshot/cells/read_cells.hpp"
#include "screenshot/colors/color_groups.hpp"
#include "screenshot/games/overflowing_palette.hpp"
#include "screenshot/locate/by_lines.hpp"
#include "screenshot/locate/enclosure.hpp"
#include "screenshot/locate/honeycomb.hpp"
#include "screenshot/views/views.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

constexpr int kLeastSide = 24;  // A smaller picture has no room for a lattice.
constexpr double kLargeCell = 16;  // In pixels.
constexpr double kScreenWide = 0.9;  // Of the picture.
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
  if (hints.tiling == Tiling::graph) fail("a graph is not found in a picture: for that {}, type the board", option("tiling"));
  if (hints.colors && (*hints.colors < 1 || *hints.colors > ColorGroups::kMost))
    fail("{} must be from 1 to {} for a picture", option("colors"), ColorGroups::kMost);
  if (hints.size && (hints.size->rows < 1 || hints.size->cols < 1 || hints.size->rows > box.height ||
                     hints.size->cols > box.width)) {
    fail("{} does not fit a picture {} pixels high and {} wide",
         option("size", dimensions(hints.size->rows, hints.size->cols)), box.height, box.width);
  }
}

Surroundings surroundings_of(const IntegralImage& picture, const Lattice& lattice, const Hints& hints) {
  return {find_swatches(picture, lattice),
          lattice.tiling == Tiling::square ? find_palette_frame(picture, lattice, hints.has_locked_tiles) : std::nullopt};
}

// Tries each place where the board may be, in each view, until a reading explains the picture.
class BoardSearch {
 public:
  BoardSearch(const Image& image, const Hints& hints) : image_(image), hints_(hints) {}

  std::optional<Reading> read(Box box, bool tries_other_views) {
    const View plain = plain_view(box);
    const IntegralImage pixels = plain.pixels_of(image_);
    if (!has_room(pixels)) return std::nullopt;
    const Contours contours = find_contours(pixels);
    is_noisy_ = has_camera_noise(pixels);
    for (const View& view : tries_other_views ? views_of(plain, pixels, contours.segments) : std::vector{plain}) {
      if (view.is_for_small_cells && has_large_cells_) continue;
      std::optional<Reading> reading = view == plain ? read_view(view, pixels, contours) : read_view(view);
      if (reading) return reading;
    }
    return std::nullopt;
  }

  // With the fault of the likeliest reading.
  [[noreturn]] void refuse() const {
    if (fault_) throw Refusal(*fault_);
    if (!hints_.size) fail("found no board in the picture: try {} around it, with {}", option("crop"), option("size"));
    fail("found no board of {}x{} in the picture: try {} around it", hints_.size->rows, hints_.size->cols, option("crop"));
  }

 private:
  bool has_room(const IntegralImage& pixels) const {
    return hints_.size ? pixels.width() >= 2 * hints_.size->cols && pixels.height() >= 2 * hints_.size->rows
                       : std::min(pixels.width(), pixels.height()) >= kLeastSide;
  }

  std::optional<Reading> read_view(const View& view) {
    const IntegralImage pixels = view.pixels_of(image_);
    return has_room(pixels) ? read_view(view, pixels, find_contours(pixels)) : std::nullopt;
  }

  std::optional<Reading> read_view(const View& view, const IntegralImage& pixels, const Contours& contours) {
    std::vector<Location> lined;
    if (hints_.tiling != Tiling::hex) lined = locate_by_lines(pixels, contours.points, hints_);
    // A level of KAMI 2 may well be drawn in hexagons.
    if (hints_.tiling != Tiling::square && (lined.empty() || lined.front().layout == Layout::unknown)) {
      const std::optional<Honeycomb> honeycomb = find_honeycomb(contours, {1.0 * pixels.width(), 1.0 * pixels.height()});
      if (honeycomb && hints_.tiling.value_or(honeycomb->lattice.tiling) == honeycomb->lattice.tiling) {
        std::optional<Reading> reading = read_enclosed(view, pixels, contours.segments, honeycomb->lattice);
        if (reading || honeycomb->rules_out_squares) return reading;
      }
    }
    for (const Location& location : lined) {
      if (std::optional<Reading> reading = read_at(view, pixels, contours.segments, location, false)) return reading;
    }
    return std::nullopt;
  }

  std::optional<Reading> read_enclosed(const View& view, const IntegralImage& pixels, std::vector<EdgeSegment> segments, Lattice lattice) {
    const bool is_transposed = std::exchange(lattice.is_transposed, false);
    const IntegralImage turned = is_transposed ? pixels.transposed() : pixels;
    const std::optional<Location> location = locate_enclosed(turned, lattice);
    if (!location) return std::nullopt;
    const Size size{location->lattice.rows(), location->lattice.cols()};
    const Lattice turning{.is_transposed = is_transposed};
    for (EdgeSegment& segment : segments) {
      segment.center = turning.turned(segment.center);
      segment.heading = turning.turned(segment.heading);
    }
    if (hints_.size.value_or(size) == size) return read_at(view, turned, segments, *location, is_transposed);
    fault_ = fault_.value_or(fmt::format("found {} cells in the picture: try it without {}", dimensions(size.rows, size.cols), option("size")));
    return std::nullopt;
  }

  // A crop says where the board is. The buttons and the frame that it leaves out are evidence all the same.
  Surroundings surroundings_in(const View& view, const IntegralImage& pixels, const Location& location, bool is_transposed) const {
    if (location.layout != Layout::unknown) return {};
    if (is_transposed || (!hints_.crop && !view.is_excerpt)) return surroundings_of(pixels, location.lattice, hints_);
    const View wide = view.widened(image_);
    return surroundings_of(wide.pixels_of(image_), wide.from_screen(view.to_screen(location.lattice)), hints_);
  }

  std::optional<Reading> read_at(const View& view, const IntegralImage& pixels, const std::vector<EdgeSegment>& segments, const Location& location, bool is_transposed) {
    // A side that was open in one view is not closed by the luck of another.
    const Size size{location.lattice.rows(), location.lattice.cols()};
    if (!hints_.size && std::ranges::count(open_sizes_, std::pair(size, view.is_straightened())) > 0) return std::nullopt;
    try {
      Surroundings surroundings = surroundings_in(view, pixels, location, is_transposed);
      // KAMI's paper has a grain of its own, but fills the width of a screenshot.
      const bool may_be_paper = location.layout != Layout::unknown && location.lattice.x.length() > kScreenWide * pixels.width();
      surroundings.is_photograph = view.is_straightened() || (is_noisy_ && !may_be_paper);
      surroundings.is_excerpt = view.is_excerpt;
      Reading reading = read_cells(pixels, segments, location, std::move(surroundings), hints_);
      reading.lattice.is_transposed = is_transposed;
      reading.lattice = view.to_screen(reading.lattice);
      reading.to_picture = view.to_picture;
      reading.is_on_paper = location.layout != Layout::unknown;
      return reading;
    } catch (const Refusal& refusal) {
      const bool is_open = dynamic_cast<const OpenSide*>(&refusal) != nullptr;
      if (view.is_straightened() && location.lattice.x.pitch > kLargeCell && (is_open || refusal.diagnostic().option != "crop")) has_large_cells_ = true;
      if (is_open) open_sizes_.emplace_back(size, view.is_straightened());
      // A reading that got as far as its colors has found the board.
      if (!fault_ || (fault_->option == "crop" && refusal.diagnostic().option != "crop")) fault_ = refusal.diagnostic();
      return std::nullopt;
    }
  }

  const Image& image_;
  const Hints& hints_;
  bool is_noisy_ = false;
  bool has_large_cells_ = false;  // A reading has found them, and failed for another reason.
  std::optional<Diagnostic> fault_;
  std::vector<std::pair<Size, bool>> open_sizes_;  // With whether the view was straightened.
};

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
