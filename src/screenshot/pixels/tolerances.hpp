#pragma once

// What every stage takes for the same color or the same line.
namespace minpaint::screenshot {

// Distances in sRGB.
constexpr float kSameColor = 14;     ///< What JPEG and paper leave between two cells of one color.
constexpr float kLikeColor = 20;     ///< The same, between single points, or cells that lie far apart.
constexpr float kKindredColor = 24;  ///< The same, where the lattice may still be a little off.
constexpr float kSecondColor = 55;   ///< Plainly not the same, under any shading.

// In cell widths.
constexpr double kSideSlack = 0.05;    ///< How far the edge along a side may lie from its line.
constexpr double kJustOutside = 0.75;  ///< From a slot's center.

}  // namespace minpaint::screenshot
