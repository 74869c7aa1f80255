#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "render/picture/drawing.hpp"
#include "render/picture/paints.hpp"

// What all kinds of sheet share.
namespace minpaint::render {

inline constexpr double kMargin = 20;
inline constexpr double kTextSize = 14;
inline constexpr double kLineHeight = 28;
inline constexpr Rgb kFaintInk{96, 100, 110};
inline constexpr Rgb kWarning{255, 0, 170};

using Paints = std::map<std::string, Paint>;

/// The words over a picture.
struct Heading {
  std::string title;
  std::string detail;
};

/// A page with its heading, and room for `content` at `top_left`.
struct Page {
  Page(const Heading& heading, Point content);

  Drawing drawing;
  Point top_left;
};

/// Panels of one size, in even rows.
class PanelGrid {
 public:
  /// It is no wider than `most_width`, unless one panel is.
  PanelGrid(std::size_t count, Point panel, double most_width);

  Point size() const { return size_; }
  Point offset(std::size_t index) const;

 private:
  Point pitch_;
  std::size_t columns_;
  Point size_;
};

/// A color's swatch and name, after `before` and followed by `after`.
struct ColorLabel {
  std::string before;
  std::optional<Color> color;
  std::string after;

  double width() const;
  void add_to(Drawing& drawing, Point top_left, const Paints& paints) const;
};

double width_of(const std::string& text, double size = kTextSize);
/// Printable, and cut if it is long.
std::string shortened(const std::string& name);
Lattice moved(Lattice lattice, Point top_left);
/// Takes the colors' symbols off the cells, marks and swatches.
void remove_symbols(Drawing& drawing);

}  // namespace minpaint::render
