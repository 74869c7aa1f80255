// The busy core of a window is surely board, and shows which colors cells have. The board grows from it,
// strip by strip, until it meets a strip with no such cell that also looks like furniture.
#include "screenshot/locate/furniture.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/pixels/samples.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kQuietShare = 0.3;  // Of the edges within the busiest strip.
constexpr int kCoreRounds = 3;
constexpr int kLeastCoreSide = 2;
// How much more of a slot is in a second color than is usual on this board.
constexpr float kLettered = 0.08;
constexpr float kCluttered = 0.2;
constexpr double kClutteredStrip = 0.4;  // The part of its slots.
constexpr double kFrameShare = 0.75;     // Of the slots round the board, in one color.
constexpr int kLeastLeaks = 2;
constexpr double kMostOfStrip = 0.6;
constexpr std::size_t kLeastRandomSlots = 16;
constexpr double kRandomChanges = 0.4;  // The part of the neighbors that differ.
constexpr std::size_t kLeastBandLength = 6;
constexpr double kRaggedShore = 0.45;
// The mean edge between slots, where a line runs round every cell and where none does.
constexpr double kRuledEdge = 0.9;
constexpr double kUnruledEdge = 0.45;
constexpr double kFullStrip = 0.75;  // The part of its slots that are cells.

class Trimmer {
 public:
  Trimmer(const IntegralImage& picture, const LatticeEvidence& evidence, Window window)
      : picture_(picture),
        evidence_(evidence),
        all_(evidence.lattice_of(evidence.all())),
        window_(window),
        samples_(sample_cells(picture, evidence.lattice_of(window))),
        board_(window) {
    usual_mixed_share_ = usual_mixed_share(window);
  }

  Window trimmed() {
    for (int round = 0; round < kCoreRounds; ++round) {
      for (const Direction direction : {Direction::vertical, Direction::horizontal})
        narrow_to_busiest(direction);
    }
    for (const Side side : kSides) shed_odd_strip(side);

    for (const Place slot : board_.slots()) learn_color(slot);
    while (grow([&](Side side) { return goes_on(side); }) ||
           (!is_framed() && grow([&](Side side) { return !is_furniture(side); }))) {
    }
    return board_;
  }

  // The plain bands along the picture's border, which nothing tells from a margin, on a board that is dealt
  // at random.
  std::vector<Window> possible_margins() const {
    std::vector<Window> bands;
    Window all = evidence_.all();
    for (const Side side : kSides) {
      Window inner = board_;
      if (side.line(inner) != side.line(all)) continue;
      const ColorVector color = median(colors_in(side.outermost(inner)));
      while (side.span(inner).size() > kLeastCoreSide && share_of_color(side.outermost(inner), color) == 1)
        inner = side.without_outermost(inner);
      if (inner != board_ && starts_abruptly(side, inner) && looks_random(inner))
        bands.push_back(side.between(inner, board_));
    }
    return bands;
  }

 private:
  const CellSample& at(Place slot) const {
    return samples_[(slot.row - window_.rows.first) * window_.cols.size() + slot.col - window_.cols.first];
  }
  bool is_mixed(Place slot, float margin) const { return at(slot).mixed_share > usual_mixed_share_ + margin; }
  bool has_cell_color(Place slot) const {
    return std::ranges::any_of(
        colors_, [&](ColorVector color) { return distance(color, at(slot).srgb) < kKindredColor; });
  }

  Window next_strip(Side side) const { return side.outermost(side.moved_out(board_, 1)); }
  bool has_room(Side side) const { return !side.between(board_, window_).slots().empty(); }

  std::vector<ColorVector> colors_in(Window part) const {
    std::vector<ColorVector> colors;
    for (const Place slot : part.slots()) colors.push_back(at(slot).srgb);
    return colors;
  }

  float usual_mixed_share(Window part) const {
    std::vector<float> shares;
    for (const Place slot : part.slots()) shares.push_back(at(slot).mixed_share);
    return median(std::move(shares));
  }

  bool is_cluttered(Window strip, float leeway = 0) const {
    const std::vector<Place> slots = strip.slots();
    const auto cluttered =
        std::ranges::count_if(slots, [&](Place slot) { return is_mixed(slot, kCluttered + leeway); });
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

  double share_of_color(Window part, ColorVector color) const {
    return share_near(colors_in(part), color, kKindredColor);
  }

  // The letters of a title make a strip busy too.
  void shed_odd_strip(Side side) {
    if (side.span(board_).size() <= kLeastCoreSide) return;
    const ColorVector color = median(colors_in(side.outermost(board_)));
    if (share_of_color(side.outermost(board_), color) > kMostOfStrip &&
        share_of_color(side.without_outermost(board_), color) == 0)
      board_ = side.without_outermost(board_);
  }

  bool looks_random(Window part) const {
    const std::vector<Place> slots =
        Window{{part.rows.first + 1, part.rows.end}, {part.cols.first + 1, part.cols.end}}.slots();
    const auto changes = [&](Place step) {
      return static_cast<double>(std::ranges::count_if(slots, [&](Place slot) {
        return distance(at(slot).srgb, at({slot.row - step.row, slot.col - step.col}).srgb) > kKindredColor;
      }));
    };
    return slots.size() >= kLeastRandomSlots &&
           std::min(changes({1, 0}), changes({0, 1})) > kRandomChanges * static_cast<double>(slots.size());
  }

  // A color that is met once may be a marker's.
  void learn_color(Place slot) {
    if (is_mixed(slot, kCluttered) || has_cell_color(slot)) return;
    const auto alike = std::ranges::count_if(
        board_.slots(), [&](Place other) { return distance(at(other).srgb, at(slot).srgb) < kKindredColor; });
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

  // Whether the strip past `inner` is plain, in a color that few cells beside it have. A flood has a ragged
  // shore.
  bool starts_abruptly(Side side, Window inner) const {
    const std::vector<ColorVector> colors = colors_in(side.outermost(side.moved_out(inner, 1)));
    const ColorVector color = median(colors);
    return colors.size() >= kLeastBandLength && share_near(colors, color, kKindredColor) == 1 &&
           share_of_color(side.outermost(inner), color) < kRaggedShore;
  }

  // One cell is enough, since a board may taper.
  bool goes_on(Side side) const {
    // A lattice that is a little off mixes its cells more and more toward one side.
    const float drift = std::max(0.0F, usual_mixed_share(side.outermost(board_)) - usual_mixed_share_);
    const Window strip = next_strip(side);
    if (starts_abruptly(side, board_) && leaks(median(colors_in(strip)))) return false;
    return !is_cluttered(strip, drift) && std::ranges::any_of(strip.slots(), [&](Place slot) {
      return has_cell_color(slot) && !is_mixed(slot, kLettered + drift);
    });
  }

  bool is_framed() const {
    std::vector<ColorVector> ring;
    for (const Side side : kSides) {
      if (!has_room(side)) return false;
      for (const Place slot : next_strip(side).slots()) ring.push_back(at(slot).srgb);
    }
    return share_near(ring, median(ring), kKindredColor) > kFrameShare;
  }

  // Whether `color` runs on out of the window, as no cell's does.
  bool leaks(ColorVector color) const {
    int leaks = 0;
    for (const Side side : kSides) {
      const Point out{side.step().col * all_.x.pitch, side.step().row * all_.y.pitch};
      for (const Place slot : side.outermost(window_).slots()) {
        const Point beyond = at(slot).center + out * kJustOutside;
        if (picture_.contains(beyond) && distance(at(slot).srgb, color) < kKindredColor &&
            distance(picture_.around(beyond, 1), color) < kKindredColor)
          ++leaks;
      }
    }
    return leaks >= kLeastLeaks;
  }

  // How many strips full of cells lie beyond a side, as they do past a line of walls. Large buttons fill two
  // or three strips alike, which count once.
  int full_strips_beyond(Side side) const {
    int full = 0;
    int distinct = 0;
    for (Window rest = side.between(board_, window_); side.span(rest).size() > 0;
         rest = side.without_outermost(rest)) {
      const std::vector<Place> slots = side.outermost(rest).slots();
      const auto is_full = [&](auto test) {
        return static_cast<double>(std::ranges::count_if(slots, test)) >
               kFullStrip * static_cast<double>(slots.size());
      };
      const auto is_cell = [&](Place slot) { return has_cell_color(slot) && !is_mixed(slot, kCluttered); };
      const auto repeats = [&](Place slot) {
        return distance(at(slot).srgb, at({slot.row - side.step().row, slot.col - side.step().col}).srgb) <
               kKindredColor;
      };
      if (!is_full(is_cell)) continue;
      ++full;
      distinct += is_full(repeats) ? 0 : 1;
    }
    return std::max(distinct, full / 2);
  }

  // Plain slots in a new color may be a region of a designed board. Chance makes none so straight.
  bool is_furniture(Side side) const {
    const ColorVector color = median(colors_in(next_strip(side)));
    const bool is_background = leaks(color);
    Window beyond = side.between(board_, window_);
    // A single full strip is a row of buttons, unless it lies right behind a line of walls.
    const bool may_be_walls =
        !is_background && !is_cluttered(next_strip(side)) && side.span(beyond).size() == 2;
    if (full_strips_beyond(side) > (may_be_walls ? 0 : 1)) return false;
    const bool lacks_lines = evidence_.mean_edge_within(board_) > kRuledEdge &&
                             evidence_.mean_edge_within(next_strip(side)) < kUnruledEdge;
    return looks_random(board_) || lacks_lines || is_background ||
           std::ranges::any_of(beyond.slots(), [&](Place slot) { return is_mixed(slot, kLettered); });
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

Trimmed without_furniture(const IntegralImage& picture, const LatticeEvidence& evidence, Window window) {
  Trimmer trimmer(picture, evidence, window);
  const Window board = trimmer.trimmed();
  return {board, trimmer.possible_margins()};
}

}  // namespace minpaint::screenshot
