// The busy core of a window is surely board, and shows which colors cells have. The board grows from it,
// strip by strip, until it meets a strip with no such cell that also looks like furniture.
#include "screenshot/furniture.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/samples.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kQuietShare = 0.3;  // Of the edges within the busiest strip.
constexpr int kCoreRounds = 3;
constexpr int kLeastCoreSide = 2;
constexpr float kSameColor = 24;  // In sRGB.
// How much more of a slot is in a second color than is usual on this board.
constexpr float kLettered = 0.08;
constexpr float kCluttered = 0.2;
constexpr double kClutteredStrip = 0.4;  // The part of its slots.
constexpr double kFrameShare = 0.75;     // Of the slots round the board, in one color.
constexpr double kJustOutside = 0.75;    // From a slot's center, in cell widths.
constexpr int kLeastLeaks = 2;

class Trimmer {
 public:
  Trimmer(const IntegralImage& picture, const LatticeEvidence& evidence, Window window)
      : picture_(picture),
        evidence_(evidence),
        all_(evidence.lattice_of(evidence.all())),
        window_(window),
        samples_(sample_cells(picture, evidence.lattice_of(window))),
        board_(window) {
    std::vector<float> mixed(samples_.size());
    std::ranges::transform(samples_, mixed.begin(), &CellSample::mixed_share);
    usual_mixed_share_ = median(std::move(mixed));
  }

  Window trimmed() {
    for (int round = 0; round < kCoreRounds; ++round) {
      for (const Direction direction : {Direction::vertical, Direction::horizontal})
        narrow_to_busiest(direction);
    }
    for (const Place slot : board_.slots()) learn_color(slot);
    while (grow([&](Side side) { return goes_on(next_strip(side)); }) ||
           (!is_framed() && grow([&](Side side) { return !is_furniture(side); }))) {
    }
    return board_;
  }

 private:
  const CellSample& at(Place slot) const {
    return samples_[(slot.row - window_.rows.first) * window_.cols.size() + slot.col - window_.cols.first];
  }
  bool is_mixed(Place slot, float margin) const { return at(slot).mixed_share > usual_mixed_share_ + margin; }
  bool has_cell_color(Place slot) const {
    return std::ranges::any_of(
        colors_, [&](ColorVector color) { return distance(color, at(slot).srgb) < kSameColor; });
  }
  Window next_strip(Side side) const { return side.outermost(side.moved_out(board_, 1)); }
  bool has_room(Side side) const { return !side.between(board_, window_).slots().empty(); }

  bool is_cluttered(Window strip) const {
    const std::vector<Place> slots = strip.slots();
    const auto cluttered =
        std::ranges::count_if(slots, [&](Place slot) { return is_mixed(slot, kCluttered); });
    return static_cast<double>(cluttered) > kClutteredStrip * static_cast<double>(slots.size());
  }

  // Keeps the run of busy strips that has the most edges.
  void narrow_to_busiest(Direction direction) {
    const Side side{direction, false};
    const Span span = side.span(board_);
    std::vector<double> edges;
    for (Window rest = board_; side.span(rest).size() > 0; rest = side.without_outermost(rest))
      edges.push_back(is_cluttered(side.outermost(rest)) ? 0
                                                         : evidence_.mean_edge_within(side.outermost(rest)));
    const double quiet = std::max(0.0, std::ranges::max(edges) * kQuietShare);
    double most = 0;
    double sum = 0;
    for (int first = 0, end = 1; end <= span.size(); ++end) {
      sum += edges[end - 1];
      if (edges[end - 1] <= quiet) {
        first = end;
        sum = 0;
      } else if (sum > most && end - first >= kLeastCoreSide) {
        most = sum;
        side.span(board_) = {span.first + first, span.first + end};
      }
    }
  }

  // A color that is met once may be a marker's.
  void learn_color(Place slot) {
    if (is_mixed(slot, kCluttered) || has_cell_color(slot)) return;
    const auto alike = std::ranges::count_if(
        board_.slots(), [&](Place other) { return distance(at(other).srgb, at(slot).srgb) < kSameColor; });
    if (alike > 1) colors_.push_back(at(slot).srgb);
  }

  template <class Test>
  bool grow(Test takes) {
    const Window before = board_;
    for (const Side side : kSides) {
      if (!has_room(side) || !takes(side)) continue;
      board_ = side.moved_out(board_, 1);
      for (const Place slot : side.outermost(board_).slots()) {
        if (!has_cell_color(slot) && !leaks(at(slot).srgb)) learn_color(slot);
      }
    }
    return board_ != before;
  }

  // One cell is enough, since a board may taper.
  bool goes_on(Window strip) const {
    return !is_cluttered(strip) && std::ranges::any_of(strip.slots(), [&](Place slot) {
      return has_cell_color(slot) && !is_mixed(slot, kLettered);
    });
  }

  bool is_framed() const {
    std::vector<ColorVector> ring;
    for (const Side side : kSides) {
      if (!has_room(side)) return false;
      for (const Place slot : next_strip(side).slots()) ring.push_back(at(slot).srgb);
    }
    return share_near(ring, median(ring), kSameColor) > kFrameShare;
  }

  // Whether `color` runs on out of the window, as no cell's does.
  bool leaks(ColorVector color) const {
    int leaks = 0;
    for (const Side side : kSides) {
      const Point out{side.step().col * all_.x.pitch, side.step().row * all_.y.pitch};
      for (const Place slot : side.outermost(window_).slots()) {
        const Point beyond = at(slot).center + out * kJustOutside;
        if (picture_.contains(beyond) && distance(at(slot).srgb, color) < kSameColor &&
            distance(picture_.around(beyond, 1), color) < kSameColor)
          ++leaks;
      }
    }
    return leaks >= kLeastLeaks;
  }

  // Plain slots in a new color may yet be a region, such as the flooded one late in a game.
  bool is_furniture(Side side) const {
    std::vector<ColorVector> colors;
    for (const Place slot : next_strip(side).slots()) colors.push_back(at(slot).srgb);
    return leaks(median(colors)) ||
           std::ranges::any_of(side.between(board_, window_).slots(),
                               [&](Place slot) { return is_mixed(slot, kLettered); });
  }

  const IntegralImage& picture_;
  const LatticeEvidence& evidence_;
  Lattice all_;
  Window window_;
  std::vector<CellSample> samples_;  // Of `window_`.
  Window board_;
  float usual_mixed_share_ = 0;
  std::vector<ColorVector> colors_;
};

}  // namespace

Window without_furniture(const IntegralImage& picture, const LatticeEvidence& evidence, Window window) {
  return Trimmer(picture, evidence, window).trimmed();
}

}  // namespace minpaint::screenshot
