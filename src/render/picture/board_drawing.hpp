#pragma once

#include <map>
#include <string>
#include <vector>

#include "render/picture/drawing.hpp"
#include "render/picture/paints.hpp"

namespace minpaint::render {

/// Where the cells of `board` go if its longer side is to be about `length`: more, if symbols need the room.
Lattice lattice_for(const Board& board, double length);

/// The most that one panel of a sheet takes for this board: as figures, and then as pixels or as SVG.
std::size_t bytes_to_draw(const Board& board);

/// Adds the parts of one board to a drawing. Its arguments must outlive it.
class BoardDrawing {
 public:
  BoardDrawing(Drawing& drawing, const Board& board, const Lattice& lattice)
      : figures_(drawing.figures), board_(board), lattice_(lattice), inradius_(lattice.inradius()) {}

  /// Every cell with its symbol. Holes are left blank.
  void add_cells(const std::map<std::string, Paint>& paints);
  /// A bold line around the `chosen` places, which are flagged in row order.
  void add_outline(const std::vector<bool>& chosen, Rgb color);
  /// A disc in the color that the cell is to take. It bears any `sign`, or else the symbol.
  void add_mark(Place place, const Paint& paint, const std::string& sign);

 private:
  template <class Kind>
  std::vector<Segment> borders_between(Kind kind_of) const;
  double symbol_size(const std::string& symbol) const;

  std::vector<Figure>& figures_;
  const Board& board_;
  const Lattice& lattice_;
  double inradius_;
};

}  // namespace minpaint::render
