// Hexagons have no long lines to fit. But their edges come in three waves, one across the rows and two at a
// slant, whatever gaps or outlines the game draws. The centers of the cells lie where all three are lowest.
// Triangles make the same waves, which are then all highest at the corners.
#include "screenshot/locate/honeycomb.hpp"

#include <algorithm>
#include <complex>

#include "screenshot/locate/line_fit.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

using Wave = std::complex<double>;

constexpr double kTurn = 2 * std::numbers::pi;
constexpr double kLeastRowPitch = 8;
constexpr int kFewestRows = 4;
constexpr int kRowPitchesTried = 5;
// The distance between rows over the width of a cell. It is 0.87 for a regular one.
constexpr double kLeastRise = 0.68;
constexpr double kMostRise = 1.08;
// The part of all edges that the weakest wave accounts for. It is 0.41 if there is nothing but hexagons.
constexpr double kLeastStrength = 0.05;
// Thin lines also make waves that are several times as short, and about as strong.
constexpr int kHighestOvertone = 5;
constexpr double kOvertone = 0.6;
constexpr double kLeastSlantedLength = 0.2;  // Of all straight edges, among triangles.
constexpr double kLeastAgreement = 0.8;  // The cosine of the phase by which the third wave is off.

template <class Value>
Wave wave_in(const std::vector<Value>& values, double period) {
  ReadingWatch::step(values.size() / 8);
  // Goertzel's recurrence, from the far end.
  const double twice_cosine = 2 * std::cos(kTurn / period);
  Value last{};
  Value before{};
  for (std::size_t i = values.size(); i-- > 0;) before = std::exchange(last, values[i] + twice_cosine * last - before);
  return (Wave(last) - std::polar(1.0, kTurn / period) * before) * std::polar(1.0, -kTurn / period / 2);
}

struct Waves {
  double width = 1;
  double rise = 1;
  Wave across;
  Wave falling;
  Wave rising;
  bool is_transposed = false;

  double strength() const { return std::sqrt(std::min({std::norm(across), std::norm(falling), std::norm(rising)})); }
  // -1 for hexagons, and 1 for triangles.
  double kind() const { return std::cos(std::arg(falling * std::conj(rising * across))); }
  Point where_all_are(double sign) const {
    const double first = -std::arg(falling * sign) / kTurn;
    const double second = -std::arg(rising * sign) / kTurn;
    return {width * (first + second) / 2, rise * (first - second)};
  }
};

Waves strongest_waves(const std::vector<EdgePoint>& points, Point size, bool is_transposed) {
  const auto x = is_transposed ? &Point::y : &Point::x;
  const auto y = is_transposed ? &Point::x : &Point::y;
  std::vector<double> rows(static_cast<std::size_t>(size.*y));
  for (const auto& [place, boldness] : points) rows[static_cast<std::size_t>(place.*y)] += boldness;
  const std::vector<double> rises = pitches_within(static_cast<int>(size.*y), kLeastRowPitch, size.*y / kFewestRows);
  std::vector<double> scores(rises.size());
  // Any furniture makes long waves.
  std::ranges::transform(rises, scores.begin(), [&](double rise) { return std::abs(wave_in(rows, rise)) / std::sqrt(rise); });
  const auto strongest_at = [&](double rise, const std::vector<double>& widths) {
    std::vector<Wave> phases(rows.size());
    for (int row = 0; row < std::ssize(rows); ++row) phases[row] = std::polar(1.0, -kTurn * (row + 0.5) / (2 * rise));
    std::vector<Wave> columns(static_cast<std::size_t>(size.*x));
    for (const auto& [place, boldness] : points)
      columns[static_cast<std::size_t>(place.*x)] += boldness * phases[static_cast<std::size_t>(place.*y)];
    const Wave across = wave_in(rows, rise);
    Waves best;
    for (const double width : widths) {
      const Waves waves{width, rise, across, wave_in(columns, width), std::conj(wave_in(columns, -width)), is_transposed};
      if (waves.strength() > best.strength()) best = waves;
    }
    return best;
  };
  Waves strongest;
  for (const int peak : best_peaks(rises, scores, kRowPitchesTried)) {
    const double rise = rises[peak];
    const std::vector<double> widths = pitches_within(static_cast<int>(size.*x), rise / kMostRise, rise / kLeastRise);
    strongest = std::ranges::max(strongest, strongest_at(rise, widths), {}, &Waves::strength);
  }
  for (int multiple = kHighestOvertone; multiple > 1 && strongest.strength() > 0; --multiple) {
    if (strongest.rise * multiple > size.*y / kFewestRows) continue;
    if (const Waves longer = strongest_at(strongest.rise * multiple, {strongest.width * multiple}); longer.strength() > kOvertone * strongest.strength()) return longer;
  }
  return strongest;
}

// The gaps between squares make the same overtones as triangles do.
bool has_steep_sides(const std::vector<EdgeSegment>& segments) {
  double steep = 0;
  double all = 0;
  for (const EdgeSegment& segment : segments) {
    all += segment.length * segment.boldness;
    if (std::abs(std::abs(segment.heading.x) - 0.5) < 0.15) steep += segment.length * segment.boldness;
  }
  return steep > kLeastSlantedLength * all;
}

// Lines from before 0 until past `length`, one of which is `line`. The first is an even number from it.
Axis covering(double line, double pitch, double length) {
  const double start = line - 2 * pitch * (std::ceil(line / (2 * pitch)) + 1);
  return {start, pitch, static_cast<int>((length - start) / pitch) + 3};
}

}  // namespace

std::optional<Lattice> find_honeycomb(const Contours& contours, Point size) {
  const std::vector<EdgePoint>& points = contours.points;
  double total = 0;
  for (const EdgePoint& point : points) total += point.boldness;
  const Waves waves = std::ranges::max(strongest_waves(points, size, false), strongest_waves(points, size, true), {}, &Waves::strength);
  if (waves.strength() <= kLeastStrength * total) return std::nullopt;
  if (waves.kind() < -kLeastAgreement) {
    const Point center = waves.where_all_are(-1);
    const Point span = waves.is_transposed ? Point{size.y, size.x} : size;
    return Lattice{Tiling::hex, covering(center.x - waves.width / 2, waves.width, span.x),
                   covering(center.y - waves.rise * 2 / 3, waves.rise, span.y), 0, waves.is_transposed};
  }
  if (waves.kind() < kLeastAgreement || waves.is_transposed || !has_steep_sides(contours.segments)) return std::nullopt;
  const Point corner = waves.where_all_are(1);
  return Lattice{Tiling::triangle, covering(corner.y, waves.rise, size.y),
                 covering(corner.x - waves.width / 2, waves.width / 2, size.x), 0, true};
}

}  // namespace minpaint::screenshot
