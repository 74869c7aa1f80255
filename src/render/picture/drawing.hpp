#pragma once

#include <string>
#include <variant>
#include <vector>

#include "graphics/image.hpp"
#include "graphics/lattice.hpp"

// What a picture shows, apart from its format. Lengths are in CSS pixels.
namespace minpaint::render {

inline constexpr Rgb kPaper{255, 255, 255};
inline constexpr Rgb kInk{28, 30, 36};

/// Convex polygons that do not overlap. No seam shows where they meet.
struct Fill {
  std::vector<Polygon> polygons;
  Rgb color;
};

struct Segment {
  Point from;
  Point to;
};

/// Lines with round ends.
struct Lines {
  std::vector<Segment> segments;
  Rgb color;
  double width = 1;
};

struct Disc {
  Point center;
  double radius = 0;
  Rgb color;
};

/// One line, whose capitals are centered on the height of `anchor`.
struct Text {
  /// Layouts allow a line this part of its size for each byte.
  static constexpr double kAdvance = 0.62;
  static constexpr double kHalfCapital = 0.36;  ///< Of the size: from `anchor` down to the baseline.

  std::string text;
  Point anchor;
  double size = 14;
  Rgb color = kInk;
  bool centered = false;   ///< Otherwise it starts at `anchor`.
  std::string fallback;    ///< What to write with a font that lacks some of `text`.
  bool is_symbol = false;  ///< It only repeats what a fill shows.
};

struct Photo {
  Image image;
  Point top_left;
  Point size;
};

using Figure = std::variant<Fill, Lines, Disc, Text, Photo>;

/// Figures on white, from the back to the front.
struct Drawing {
  Point size;
  std::string title;  ///< For screen readers.
  std::vector<Figure> figures;
};

}  // namespace minpaint::render
