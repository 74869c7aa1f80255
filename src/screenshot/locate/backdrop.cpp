#include "screenshot/locate/backdrop.hpp"

#include <algorithm>

#include "screenshot/locate/lattice_evidence.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kFaintEdge = 0.6;
constexpr float kBoldEdge = 0.95;
constexpr double kSlackPixels = 2;
// In sRGB.
constexpr float kSmoothChange = 90;
constexpr double kRuledShare = 0.9;  // Of the sides between cells of one color.
constexpr int kCellsPerRareColor = 50;
constexpr std::size_t kMostCellsCompared = 1000;
constexpr int kLeastRuledSides = 6;
constexpr double kMostBackdrop = 0.75;  // Of the slots.

class BackdropFinder {
 public:
  BackdropFinder(const IntegralImage& picture, const Lattice& lattice, const std::vector<CellSample>& samples,
                 float least_edge)
      : least_edge_(least_edge),
        picture_(picture),
        lattice_(lattice),
        samples_(samples),
        all_(all_cells(lattice)),
        reached_(samples.size()) {}

  Backdrop find() {
    std::vector<std::vector<Place>> areas;
    for (const Side side : kSides) {
      for (const Place slot : side.outermost(all_).slots()) {
        if (!reached_[index(slot)] && opens_outward(slot, side)) areas.push_back(spread_from(slot));
      }
    }
    Backdrop backdrop{std::vector<bool>(samples_.size())};
    if (areas.empty() || static_cast<double>(std::ranges::count(reached_, true)) >
                             kMostBackdrop * static_cast<double>(reached_.size()))
      return backdrop;
    backdrop.is_sure = is_ruled();
    sample_cell_colors();
    for (const std::vector<Place>& area : areas) {
      // The background may have the color of some cells.
      if (2 * std::ranges::count_if(area, [&](Place slot) { return has_cell_color(slot); }) >
          std::ssize(area))
        continue;
      for (const Place slot : area) backdrop.covers[index(slot)] = true;
    }
    if (backdrop.is_sure) cover_scraps(backdrop.covers);
    return backdrop;
  }

 private:
  int index(Place slot) const { return slot.row * lattice_.cols() + slot.col; }
  ColorVector color(Place slot) const { return samples_[index(slot)].srgb; }

  std::optional<Place> neighbor(Place slot, Side side) const {
    const Place next{slot.row + side.step().row, slot.col + side.step().col};
    return all_.contains(next) ? std::optional(next) : std::nullopt;
  }

  bool has_edge(Place slot, Side side) const {
    const auto point = [&](double along) {
      const double across = side.is_far ? 1 : 0;
      return side.direction == Direction::vertical
                 ? Point{lattice_.x.at(slot.col + across), lattice_.y.at(slot.row + along)}
                 : Point{lattice_.x.at(slot.col + along), lattice_.y.at(slot.row + across)};
    };
    const double slack = std::max(kSlackPixels, lattice_.x.pitch * kSideSlack) + lattice_.gap / 2;
    return edge_along(picture_, point(0.2), point(0.8), slack) > least_edge_;
  }

  bool opens_outward(Place slot, Side side) const {
    const Point beyond =
        samples_[index(slot)].center +
        Point{side.step().col * lattice_.x.pitch, side.step().row * lattice_.y.pitch} * kJustOutside;
    return picture_.contains(beyond) && !has_edge(slot, side) &&
           distance(picture_.around(beyond, 1), color(slot)) < kSameColor;
  }

  std::vector<Place> spread_from(Place first) {
    std::vector<Place> area{first};
    reached_[index(first)] = true;
    for (std::size_t i = 0; i < area.size(); ++i) {
      for (const Side side : kSides) {
        const std::optional<Place> next = neighbor(area[i], side);
        if (!next || reached_[index(*next)] || has_edge(area[i], side) ||
            distance(color(*next), color(area[i])) > kSmoothChange)
          continue;
        reached_[index(*next)] = true;
        area.push_back(*next);
      }
    }
    return area;
  }

  // Evenly spread over a large board.
  void sample_cell_colors() {
    const std::size_t stride = 1 + samples_.size() / kMostCellsCompared;
    for (std::size_t cell = 0; cell < samples_.size(); cell += stride) {
      if (!reached_[cell]) cell_colors_.push_back(samples_[cell].srgb);
    }
  }

  bool has_cell_color(Place slot) const {
    const auto alike = std::ranges::count_if(
        cell_colors_, [&](ColorVector other) { return distance(other, color(slot)) < kSameColor; });
    return alike >= std::max<std::ptrdiff_t>(2, std::ssize(cell_colors_) / kCellsPerRareColor);
  }

  bool is_boxed(Place slot) const {
    return std::ranges::all_of(kSides, [&](Side side) { return has_edge(slot, side); });
  }

  // A shadow or a bold edge in the backdrop shuts off a slot here and there.
  void cover_scraps(std::vector<bool>& covers) const {
    std::vector<Place> pending = all_.slots();
    std::erase_if(pending, [&](Place slot) { return !covers[index(slot)]; });
    while (!pending.empty()) {
      const Place slot = pending.back();
      pending.pop_back();
      for (const Side side : kSides) {
        const std::optional<Place> next = neighbor(slot, side);
        if (!next || covers[index(*next)] || is_boxed(*next) || has_cell_color(*next)) continue;
        covers[index(*next)] = true;
        pending.push_back(*next);
      }
    }
  }

  bool is_ruled() const {
    int sides = 0;
    int ruled = 0;
    for (const Place slot : all_.slots()) {
      for (const Side side : kSides) {
        const std::optional<Place> next = neighbor(slot, side);
        if (!side.is_far || !next || reached_[index(slot)] ||
            distance(color(slot), color(*next)) > kSameColor)
          continue;
        ++sides;
        ruled += has_edge(slot, side) ? 1 : 0;
      }
    }
    return sides >= kLeastRuledSides && ruled > kRuledShare * sides;
  }

  float least_edge_;
  const IntegralImage& picture_;
  const Lattice& lattice_;
  const std::vector<CellSample>& samples_;
  Window all_;
  std::vector<bool> reached_;
  std::vector<ColorVector> cell_colors_;
};

}  // namespace

Backdrop find_backdrop(const IntegralImage& picture, const Lattice& lattice,
                       const std::vector<CellSample>& samples) {
  // Bold lines between the cells let it be followed past the fainter edges of a photograph.
  const Backdrop backdrop = BackdropFinder(picture, lattice, samples, kBoldEdge).find();
  return backdrop.is_sure ? backdrop : BackdropFinder(picture, lattice, samples, kFaintEdge).find();
}

}  // namespace minpaint::screenshot
