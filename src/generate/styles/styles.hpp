#pragma once

#include <array>
#include <functional>
#include <vector>

#include "generate/plane.hpp"
#include "generate/random.hpp"

// A style draws a picture that looks right in any colors.
namespace minpaint::design {

/// What lies at a spot. Spots with the same mark take the same color.
using Mark = std::array<int, 3>;
/// It becomes the holes, if the design has any.
inline constexpr Mark kGround = {};
/// Empty if the attempt at it failed.
using Drawing = std::function<Mark(Spot)>;

/// What the levels of a chapter share.
struct Motif {
  Style style = Style::bars;
  Holes holes = Holes::none;
  /// Whether the cells that have no mirror image are left out.
  bool is_trimmed = false;
  /// Whether the two ends have the same colors, as the two sides always do.
  bool has_like_ends = true;
  /// Whether it may be the same only after a half turn. Hexagons would seem to lie sideways.
  bool may_slant = true;
  /// For a small board or a high par: figures may crowd each other and the edge.
  bool is_loose = false;
  /// For a higher par yet: the ground is striped, so that it joins fewer regions.
  bool has_backdrop = false;
  /// A style takes from this what stays, such as its figure, before it draws what varies.
  Random choices = Random(0);

  /// The mirror image that lies in the first half or quarter.
  Spot folded(const Plane& plane, Spot spot) const;
};

Drawing draw_bars(const Plane& plane, Motif motif, Random& random);
Drawing draw_rings(const Plane& plane, Motif motif, Random& random);
Drawing draw_weave(const Plane& plane, Motif motif, Random& random);
Drawing draw_links(const Plane& plane, Motif motif, Random& random);
Drawing draw_tiles(const Plane& plane, Motif motif, Random& random);
Drawing draw_petals(const Plane& plane, Motif motif, Random& random);

struct StyleDefinition {
  Drawing (*draw)(const Plane&, Motif, Random&);
  /// The holes that suit it best, after none. If it lacks islands, they are made by a cut.
  std::array<Holes, 2> holes;
  /// How many single cells may lie between its shapes.
  int most_specks;
};

const StyleDefinition& definition_of(Style style);

/// The first, second... motif to try for the board that the options ask for. Chapters in a row try different
/// styles.
Motif motif_for(const GenerateOptions& options, const Plane& plane, int attempt, bool is_loose = false);

}  // namespace minpaint::design
