// One medallion: two kinds of figure laid on each other, so that the tips of each cut the next into petals.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/sort_by.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

struct Layer {
  Figure figure;
  int size;  // In lanes.
  bool is_quartered;
  bool is_moat = false;
  std::ptrdiff_t area = 0;
};

}  // namespace

Drawing draw_petals(const Plane& plane, Motif motif, Random& random) {
  std::vector<Figure> figures = {Figure::round, Figure::diamond, Figure::star};
  // Among squares the diamond has the tips, and elsewhere the star.
  std::swap(figures[0], figures[plane.is_square() ? 1 : 2]);
  if (motif.choices.one_in(plane.is_square() ? 2 : 3) == (plane.tiling() != Tiling::triangle))
    std::swap(figures[1], figures[2]);
  // Among squares, all but a diamond may stretch with the board.
  const int stretch =
      plane.is_square() ? random.below(std::max(plane.length() - plane.breadth(), 0) / 2 + 1) * 2 : 0;
  const auto holds = [=, &plane](const Layer& layer, Spot spot) {
    if (plane.is_square() && layer.figure != Figure::diamond)
      spot.lanes[0] = std::max(std::abs(spot[0]) - stretch, 0);
    return plane.size(layer.figure, spot) < 2 * layer.size;
  };

  std::vector<Layer> layers;
  const int count = random.between(2, 2 + plane.length() * 2 / 3);
  for (int drawn = 0; drawn < count; ++drawn) {
    const Figure figure = figures[random.below(2)];
    const int room = plane.room(figure, {}) * (plane.is_square() && figure == Figure::diamond ? 2 : 1);
    const int most = motif.holes == Holes::outline ? room + 1 : room * plane.length() / plane.breadth() + 1;
    Layer layer = {figure, random.between(1, most), random.one_in(5)};
    layer.area = std::ranges::count_if(plane.spots(), [&](Spot spot) { return holds(layer, spot); });
    layers.push_back(layer);
  }
  sort_by(layers, &Layer::area);
  if (motif.holes == Holes::islands) {
    Layer& moat = layers[random.between(count / 2, count - 1)];
    moat.is_moat = true;
  }

  return [=, &plane](Spot spot) -> Mark {
    const auto layer = std::ranges::find_if(layers, [&](const Layer& each) { return holds(each, spot); });
    const int number = 1 + static_cast<int>(layer - layers.begin());
    if (layer == layers.end()) return motif.holes == Holes::islands ? Mark{number} : kGround;
    if (layer->is_moat) return kGround;
    const bool is_side =
        plane.is_square() ? std::abs(spot[0]) - stretch > std::abs(spot[1]) : spot[1] * spot[2] > 0;
    return {number, layer->is_quartered && is_side ? 1 : 0};
  };
}

}  // namespace minpaint::design
