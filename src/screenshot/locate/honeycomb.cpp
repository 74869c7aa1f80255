// Hexagons have no long lines to fit. But their edges come in three waves, one across the rows and two at a
// slant, whatever gaps or outlines the game draws. The centers of the cells lie where all three are lowest.
// Triangles make the same waves, which are then all highest at the corners.
#include "screenshot/locate/honeycomb.hpp"

#include <algorithm>
#include <array>
#include <complex>

#include "screenshot/locate/line_fit.hpp"
#include "screenshot/pixels/least_squares.hpp"
#include "screenshot/pixels/waves.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kLeastRowPitch = 8;
constexpr int kFewestRows = 4;
constexpr int kRowPitchesTried = 5;
// The distance between rows over the width of a cell. It is 0.87 for a regular one.
constexpr double kLeastRise = 0.68;
constexpr double kMostRise = 1.08;
// The part of all edges that the weakest wave accounts for. It is 0.41 if there is nothing but hexagons.
constexpr double kLeastStrength = 0.05;
constexpr double kPlainStrength = 0.12;
// Thin lines also make waves that are several times as short, and about as strong.
constexpr int kHighestOvertone = 5;
constexpr double kOvertone = 0.6;
constexpr double kLeastSlantedLength = 0.2;  // Of all straight edges, among triangles.
constexpr std::size_t kMostPointsFitted = 2500;
constexpr std::array kFitReaches{0.5, 0.4, 0.3, 0.3, 0.25, 0.25};  // Round by round, in inradii.
constexpr double kLeastAgreement = 0.8;  // The cosine of the phase by which the third wave is off.

struct Waves {
  double width = 1;
  double rise = 1;
  Wave across;
  Wave falling;
  Wave rising;
  bool is_transposed = false;

  double strength() const {
    return std::sqrt(std::min({std::norm(across), std::norm(falling), std::norm(rising)}));
  }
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
  const std::vector<double> rises =
      pitches_within(static_cast<int>(size.*y), kLeastRowPitch, size.*y / kFewestRows);
  std::vector<double> scores(rises.size());
  // Any furniture makes long waves.
  std::ranges::transform(rises, scores.begin(),
                         [&](double rise) { return std::abs(wave_in(rows, rise)) / std::sqrt(rise); });
  const auto strongest_at = [&](double rise, const std::vector<double>& widths) {
    std::vector<Wave> phases(rows.size());
    for (int row = 0; row < std::ssize(rows); ++row)
      phases[row] = std::polar(1.0, -kTurn * (row + 0.5) / (2 * rise));
    std::vector<Wave> columns(static_cast<std::size_t>(size.*x));
    for (const auto& [place, boldness] : points)
      columns[static_cast<std::size_t>(place.*x)] += boldness * phases[static_cast<std::size_t>(place.*y)];
    const Wave across = wave_in(rows, rise);
    Waves best;
    for (const double width : widths) {
      const Waves waves{
          width, rise, across, wave_in(columns, width), std::conj(wave_in(columns, -width)), is_transposed};
      if (waves.strength() > best.strength()) best = waves;
    }
    return best;
  };
  Waves strongest;
  for (const int peak : best_peaks(rises, scores, kRowPitchesTried)) {
    const double rise = rises[peak];
    const std::vector<double> widths =
        pitches_within(static_cast<int>(size.*x), rise / kMostRise, rise / kLeastRise);
    strongest = std::ranges::max(strongest, strongest_at(rise, widths), {}, &Waves::strength);
  }
  for (int multiple = kHighestOvertone; multiple > 1 && strongest.strength() > 0; --multiple) {
    if (strongest.rise * multiple > size.*y / kFewestRows) continue;
    if (const Waves longer = strongest_at(strongest.rise * multiple, {strongest.width * multiple});
        longer.strength() > kOvertone * strongest.strength())
      return longer;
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

// The waves of a small board place it only roughly. This draws each side toward the edges beside it.
Lattice drawn_to(const std::vector<EdgePoint>& points, Lattice lattice) {
  const bool is_transposed = lattice.is_transposed;
  std::vector<EdgePoint> some;
  for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / kMostPointsFitted)
    some.push_back({lattice.turned(points[i].place), points[i].boldness});
  lattice.is_transposed = false;
  for (const double part : kFitReaches) {
    ReadingWatch::step(16 * some.size());
    const double reach = part * lattice.inradius();
    LeastSquares fit(4, 1e-3);
    for (const auto& [place, boldness] : some) {
      const std::optional<Place> cell = lattice.cell_at(place);
      const Polygon corners = cell ? lattice.outline(*cell) : Polygon{};
      for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point side = corners[(i + 1) % corners.size()] - corners[i];
        const Point normal = Point{-side.y, side.x} * (1 / std::max(1e-9, std::hypot(side.x, side.y)));
        const double off = dot(place - corners[i], normal);
        if (std::abs(off) >= reach) continue;
        const Point line{(place.x - lattice.x.start) / lattice.x.pitch,
                         (place.y - lattice.y.start) / lattice.y.pitch};
        fit.add(std::array{normal.x, normal.x * line.x, normal.y, normal.y * line.y}, off, boldness);
      }
    }
    const std::vector<double> step = std::move(fit).solved();
    if (std::abs(step[1]) > lattice.x.pitch / 10 || std::abs(step[3]) > lattice.y.pitch / 10) break;
    lattice.x = {lattice.x.start + step[0], lattice.x.pitch + step[1], lattice.x.count};
    lattice.y = {lattice.y.start + step[2], lattice.y.pitch + step[3], lattice.y.count};
  }
  lattice.is_transposed = is_transposed;
  return lattice;
}

}  // namespace

std::optional<Honeycomb> find_honeycomb(const Contours& contours, Point size) {
  const std::vector<EdgePoint>& points = contours.points;
  double total = 0;
  for (const EdgePoint& point : points) total += point.boldness;
  const Waves waves = std::ranges::max(strongest_waves(points, size, false),
                                       strongest_waves(points, size, true), {}, &Waves::strength);
  if (waves.strength() <= kLeastStrength * total) return std::nullopt;
  if (waves.kind() < -kLeastAgreement) {
    const Point center = waves.where_all_are(-1);
    const Point span = waves.is_transposed ? Point{size.y, size.x} : size;
    const Lattice rough{Tiling::hex, covering(center.x - waves.width / 2, waves.width, span.x),
                        covering(center.y - waves.rise * 2 / 3, waves.rise, span.y), 0, waves.is_transposed};
    return Honeycomb{drawn_to(points, rough), waves.strength(), waves.strength() > kPlainStrength * total};
  }
  if (waves.kind() < kLeastAgreement || waves.is_transposed || !has_steep_sides(contours.segments))
    return std::nullopt;
  const Point corner = waves.where_all_are(1);
  return Honeycomb{drawn_to(points, {Tiling::triangle, covering(corner.y, waves.rise, size.y),
                                     covering(corner.x - waves.width / 2, waves.width / 2, size.x), 0, true}),
                   waves.strength()};
}

}  // namespace minpaint::screenshot
