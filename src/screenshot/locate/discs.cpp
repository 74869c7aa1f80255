// For games that draw each cell as a disc. Discs have no straight edges, but the background shows most along
// the lines between them.
#include "screenshot/locate/discs.hpp"

#include <algorithm>
#include <array>

#include "screenshot/locate/line_fit.hpp"
#include "screenshot/pixels/tolerances.hpp"
#include "screenshot/pixels/waves.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

// From a slot's center, in cell widths.
constexpr double kDiscCorner = 0.4;
constexpr double kDiscRing = 0.3;
constexpr float kDiscContrast = 30;  // In sRGB.
constexpr double kLeastDiscPitch = 14;
constexpr double kMostRowStretch = 1.2;
constexpr std::size_t kFewestDiscs = 16;
constexpr double kDiscsInStrip = 0.6;  // A cursor or a line may hide some.
constexpr int kRowPhases = 12;
constexpr double kUsualDiscGap = 0.12;

// Of the mean colors along lines that run in `direction`. Its lines lie on the crests or in the troughs.
Axis strongest_wave(const IntegralImage& picture, Direction direction, double least, double most) {
  const bool vertical = direction == Direction::vertical;
  const int length = vertical ? picture.width() : picture.height();
  const auto mean = [&](double line) {
    return vertical ? picture.mean({line, 0}, {line + 1, 1.0 * picture.height()})
                    : picture.mean({0, line}, {1.0 * picture.width(), line + 1});
  };
  Axis best{0, least};
  double strength = 0;
  for (const auto channel : {&ColorVector::x, &ColorVector::y, &ColorVector::z}) {
    // Slopes are blind to the margins, and a quarter of a wave ahead.
    std::vector<double> slopes(length);
    for (int line = 0; line < length; ++line)
      slopes[line] = mean(line + 2).*channel - mean(line - 2).*channel;
    for (const double pitch : pitches_within(2 * length, least, most)) {
      const Wave wave = wave_in(slopes, pitch);
      const double score = std::abs(wave) * std::sqrt(pitch);
      if (score > strength) best = {(0.25 - std::arg(wave) / kTurn) * pitch, pitch};
      strength = std::max(strength, score);
    }
  }
  return best;
}

// The background shows in all four corners, and nowhere on a ring round the middle.
bool holds_disc(const IntegralImage& picture, const Lattice& lattice, Place slot) {
  const auto at = [&](double right, double down) {
    return picture.around({lattice.x.at(slot.col + 0.5 + right), lattice.y.at(slot.row + 0.5 + down)},
                          lattice.x.pitch / 30);
  };
  const ColorVector ground = at(-kDiscCorner, -kDiscCorner);
  return std::ranges::all_of(std::array<Point, 4>{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}}, [&](Point corner) {
    const auto [right, down] = corner;
    const Point diagonal = Point{right, down} * (kDiscRing / std::numbers::sqrt2);
    const Point straight = Point{right + down, down - right} * (kDiscRing / 2);
    return distance(at(diagonal.x, diagonal.y), ground) >= kDiscContrast &&
           distance(at(straight.x, straight.y), ground) >= kDiscContrast &&
           distance(at(right * kDiscCorner, down * kDiscCorner), ground) <= kLikeColor;
  });
}

struct Discs {
  Lattice lattice;
  std::vector<Place> slots;
};

Discs most_discs(const IntegralImage& picture) {
  const Axis x = strongest_wave(picture, Direction::vertical, kLeastDiscPitch, picture.width() / 4.0);
  const Axis y =
      strongest_wave(picture, Direction::horizontal, x.pitch / kMostRowStretch, x.pitch * kMostRowStretch);
  const Window all{{0, static_cast<int>(picture.height() / y.pitch) + 3},
                   {0, static_cast<int>(picture.width() / x.pitch) + 3}};
  Discs best;
  // Gloss shifts the wave down the rows.
  for (const auto [down, right] : Window{{0, kRowPhases}, {0, 2}}.slots()) {
    Discs tried{
        {Tiling::square, {x.at(right / 2.0 - 1.5), x.pitch}, {y.at(1.0 * down / kRowPhases - 2), y.pitch}},
        all.slots()};
    std::erase_if(tried.slots, [&](Place slot) { return !holds_disc(picture, tried.lattice, slot); });
    if (tried.slots.size() > best.slots.size()) best = std::move(tried);
  }
  return best;
}

}  // namespace

std::optional<Location> locate_discs(const IntegralImage& picture) {
  const Discs discs = most_discs(picture);
  if (discs.slots.size() < kFewestDiscs) return std::nullopt;
  const auto share_in = [&](Window window) {
    const auto count = std::ranges::count_if(discs.slots, [&](Place slot) { return window.contains(slot); });
    return static_cast<double>(count) / (window.rows.size() * window.cols.size());
  };
  const auto [row, col] = discs.slots[discs.slots.size() / 2];
  Window window{{row, row + 1}, {col, col + 1}};
  for (Window before; std::exchange(before, window) != window;) {
    for (const Side side : kSides) {
      if (share_in(side.outermost(side.moved_out(window, 1))) > kDiscsInStrip)
        window = side.moved_out(window, 1);
    }
  }
  const bool is_whole = std::ranges::all_of(
      kSides, [&](Side side) { return share_in(side.outermost(side.moved_out(window, 1))) == 0; });
  if (!is_whole || window.slots().size() < kFewestDiscs ||
      std::min(window.rows.size(), window.cols.size()) < 3)
    return std::nullopt;
  Lattice board = part_of(discs.lattice, window);
  board.gap = kUsualDiscGap * board.x.pitch;
  return Location{.lattice = board};
}

}  // namespace minpaint::screenshot
