#include "render/picture/raster.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "text/reading_watch.hpp"

namespace minpaint::render {
namespace {

constexpr int kScansAPixel = 4;
constexpr std::size_t kPixelsAStep = 16;

double distance_to(const Segment& segment, Point point) {
  const Point along = segment.to - segment.from;
  const Point offset = point - segment.from;
  const double squared = along.x * along.x + along.y * along.y;
  const double part =
      squared == 0 ? 0 : std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0);
  const Point rest = offset - along * part;
  return std::sqrt(rest.x * rest.x + rest.y * rest.y);
}

// Where a level line enters and leaves a convex polygon. The first is the greater if it misses.
std::pair<double, double> crossing(const Polygon& polygon, double y) {
  double left = std::numeric_limits<double>::max();
  double right = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point a = polygon[i];
    const Point b = polygon[(i + 1) % polygon.size()];
    if ((a.y <= y) == (b.y <= y)) continue;
    const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
    left = std::min(left, x);
    right = std::max(right, x);
  }
  return {left, right};
}

// Gathers how much of each pixel a figure covers, then lays its color on once, so that its parts join
// cleanly.
class Rasterizer {
 public:
  Rasterizer(Point size, double scale, const Font& font)
      : font_(font),
        image_(Image::filled(std::llround(size.x * scale), std::llround(size.y * scale), kPaper)),
        scale_(scale),
        cover_(image_.rgba.size() / 4) {}

  Image take() && { return std::move(image_); }

  void operator()(const Fill& fill) {
    for (Polygon polygon : fill.polygons) {
      for (Point& corner : polygon) corner = corner * scale_;
      cover_polygon(polygon);
    }
    paint(fill.color);
  }

  void operator()(const Lines& lines) {
    for (const auto& [from, to] : lines.segments)
      cover_line({from * scale_, to * scale_}, lines.width * scale_ / 2);
    paint(lines.color);
  }

  void operator()(const Disc& disc) {
    (*this)(Lines{{{disc.center, disc.center}}, disc.color, 2 * disc.radius});
  }

  void operator()(const Text& text) {
    const auto& [box, inked] = lettering_of(text);
    const auto left =
        static_cast<int>(std::lround(text.anchor.x * scale_ - (text.centered ? box.width / 2.0 : -box.x)));
    const auto top =
        static_cast<int>(std::lround((text.anchor.y + Text::kHalfCapital * text.size) * scale_)) + box.y;
    for (int y = std::max(0, -top); y < std::min(box.height, image_.height - top); ++y) {
      for (int x = std::max(0, -left); x < std::min(box.width, image_.width - left); ++x) {
        if (const std::uint8_t cover = inked[y * box.width + x]; cover > 0)
          cover_at(left + x, top + y) = cover;
      }
    }
    paint(text.color);
  }

  void operator()(const Photo& photo) {
    const auto pixels = [&](double length) { return static_cast<int>(std::lround(length * scale_)); };
    const Image source = resampled(photo.image, {0, 0, photo.image.width, photo.image.height},
                                   pixels(photo.size.x), pixels(photo.size.y));
    const int left = pixels(photo.top_left.x);
    const int top = pixels(photo.top_left.y);
    for (int y = 0; y < std::min(source.height, image_.height - top); ++y) {
      for (int x = 0; x < std::min(source.width, image_.width - left); ++x) {
        if (!source.is_clear(x, y)) image_.set(left + x, top + y, source.at(x, y));
      }
    }
  }

 private:
  static int within(double position, int length) {
    return static_cast<int>(std::clamp<double>(position, 0, length - 1));
  }

  // A board repeats a few symbols many times. A line of wide letters is made smaller, to keep to its room.
  const Lettering& lettering_of(const Text& text) {
    const auto [known, is_new] = letterings_.try_emplace({text.text, text.size});
    if (!is_new) return known->second;
    const auto set = [&](double size) {
      std::optional<Lettering> lettering = font_(text.text, size);
      return lettering ? *lettering : font_(text.fallback, size).value_or(Lettering{});
    };
    const double size = text.size * scale_;
    const double room = size * Text::kAdvance * static_cast<double>(text.text.size());
    known->second = set(size);
    if (!text.centered && known->second.box.width > room)
      known->second = set(size * room / known->second.box.width);
    return known->second;
  }

  // Returns the pixel's cover so far, and notes the pixel for `paint`.
  std::uint8_t& cover_at(int x, int y) {
    const std::size_t pixel = image_.offset(x, y) / 4;
    if (cover_[pixel] == 0) touched_.push_back(pixel);
    return cover_[pixel];
  }

  void cover_polygon(const Polygon& polygon) {
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &Point::y);
    for (int scan = within(top.y, image_.height) * kScansAPixel;
         scan < (within(bottom.y, image_.height) + 1) * kScansAPixel; ++scan) {
      const auto [left, right] = crossing(polygon, (scan + 0.5) / kScansAPixel);
      for (int x = within(left, image_.width); x <= within(right, image_.width); ++x) {
        const double part = std::min(right, x + 1.0) - std::max(left, 1.0 * x);
        if (part <= 0) continue;
        std::uint8_t& cover = cover_at(x, scan / kScansAPixel);
        cover = static_cast<std::uint8_t>(std::min(255.0, cover + std::ceil(part * 256 / kScansAPixel)));
      }
    }
  }

  void cover_line(const Segment& segment, double radius) {
    const auto [left, right] = std::minmax(segment.from.x, segment.to.x);
    const auto [top, bottom] = std::minmax(segment.from.y, segment.to.y);
    for (int y = within(top - radius - 1, image_.height); y <= within(bottom + radius + 1, image_.height);
         ++y) {
      for (int x = within(left - radius - 1, image_.width); x <= within(right + radius + 1, image_.width);
           ++x) {
        const double part = std::min(1.0, radius + 0.5 - distance_to(segment, {x + 0.5, y + 0.5}));
        if (part <= 0) continue;
        std::uint8_t& cover = cover_at(x, y);
        cover = std::max(cover, static_cast<std::uint8_t>(std::ceil(part * 255)));
      }
    }
  }

  void paint(Rgb color) {
    ReadingWatch::step(touched_.size() / kPixelsAStep);
    for (const std::size_t pixel : touched_) {
      const int cover = std::exchange(cover_[pixel], 0);
      std::uint8_t* channel = &image_.rgba[pixel * 4];
      for (const int value : {color.r, color.g, color.b}) {
        *channel = static_cast<std::uint8_t>((value * cover + *channel * (255 - cover) + 127) / 255);
        ++channel;
      }
    }
    touched_.clear();
  }

  const Font& font_;
  std::map<std::pair<std::string, double>, Lettering> letterings_;
  Image image_;
  double scale_;
  std::vector<std::uint8_t> cover_;
  std::vector<std::size_t> touched_;
};

}  // namespace

Image rasterized(const Drawing& drawing, double scale, const Font& font) {
  Rasterizer rasterizer(drawing.size, scale, font);
  for (const Figure& figure : drawing.figures) std::visit(rasterizer, figure);
  return std::move(rasterizer).take();
}

Image rasterized(const Drawing& drawing, const Font& font, std::size_t bytes) {
  constexpr double kBytesPerDoubledPixel = 40;
  const double most_pixels = std::min(3e6, static_cast<double>(bytes) / kBytesPerDoubledPixel);
  return rasterized(drawing, drawing.size.x * drawing.size.y < most_pixels ? 2 : 1, font);
}

}  // namespace minpaint::render
