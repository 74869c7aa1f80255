#pragma once

#include <utility>
#include <vector>

#include "screenshot/colors/surroundings.hpp"
#include "screenshot/locate/locate.hpp"
#include "screenshot/pixels/segments.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {

/// The board may go on past the cells that were found.
class OpenSide : public Refusal {
 public:
  using Refusal::Refusal;
};

/// What was read as a color may be walls or holes.
class HolesInDoubt : public Refusal {
 public:
  HolesInDoubt(Diagnostic diagnostic, std::vector<Place> cells)
      : Refusal(std::move(diagnostic)), cells_(std::move(cells)) {}
  const std::vector<Place>& cells() const { return cells_; }

 private:
  std::vector<Place> cells_;
};

/// Reads the colors and holes at `location`, and says which cells are in doubt.
/// Throws `InputError` if what lies there is no board, or if too much of it is in doubt.
Reading read_cells(const IntegralImage& picture, const std::vector<EdgeSegment>& segments,
                   const Location& location, Surroundings surroundings, const Hints& hints);

}  // namespace minpaint::screenshot
