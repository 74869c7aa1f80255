#pragma once

#include <vector>

#include "generate/styles/styles.hpp"

namespace minpaint::design {

/// Where a figure stands.
struct Station {
  Spot center;
  int rings = 1;
  int rank = 0;   ///< Its row's place from the middle, from 0.
  int group = 1;  ///< Those of one group have the same colors. From 1.
  Spot stretch;   ///< A square is drawn out this far each way.

  /// Which of its rings holds `spot`, from 0.
  int ring(const Plane& plane, Figure figure, Spot spot) const;
};

enum class Formation : std::uint8_t {
  column,   ///< One behind the other.
  cluster,  ///< Rows of one and of two in turn.
  stairs,   ///< On a slant.
};

/// Rows of figures along the board, the same after a half turn. They may reach `overhang` rings past its
/// edge.
std::vector<Station> lay_stations(const Plane& plane, const Motif& motif, Figure figure, Formation formation,
                                  int overhang, Random& random);

}  // namespace minpaint::design
