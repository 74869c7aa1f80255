// For photographs, and for screenshots that were turned. Lines that are parallel on the screen meet at a
// vanishing point in the picture, and two such points fix the projection. Each guess at them is refined until
// its edges line up, and the one that lines up the most edge is kept.
//
// Points are measured from the middle of the picture, in its longer side.
#include "screenshot/views/straighten.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>

#include "screenshot/pixels/least_squares.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::size_t kMostSegments = 1200;
constexpr std::size_t kSegmentsPaired = 36;
constexpr double kMostTurn = 16;           // In degrees, of a line through the middle.
constexpr double kMostConvergence = 0.65;  // One over the distance of a vanishing point.
constexpr double kAngleSlack = 0.004;      // In radians.
// In pixels.
constexpr double kEndSlack = 0.8;
constexpr double kLineWidth = 1.2;

constexpr double kLeastSlantedShare = 0.2;  // Of the edge that lines up, on a board that has no squares.
constexpr double kUsualFocalLength = 1.1;
constexpr int kTilesAcross = 32;

// The directions of the screen's lines, in degrees: those of squares, and then any slanted ones.
using Directions = std::vector<double>;
const std::array<Directions, 3> kDirectionSets{{{0, 90}, {0, 90, 30, -30}, {0, 90, 60, -60}}};

// A point that may lie at infinity, or a line.
struct Homogeneous {
  double x;
  double y;
  double w;

  Homogeneous operator*(double factor) const { return {x * factor, y * factor, w * factor}; }
  Homogeneous operator+(Homogeneous other) const { return {x + other.x, y + other.y, w + other.w}; }
  double dot(Homogeneous other) const { return x * other.x + y * other.y + w * other.w; }
  Homogeneous cross(Homogeneous other) const {
    return {y * other.w - w * other.y, w * other.x - x * other.w, x * other.y - y * other.x};
  }
};

// Takes the points at infinity along the x and y axes to these two.
Projection with_axes(Homogeneous x, Homogeneous y) {
  return {{x.x, y.x, 0, x.y, y.y, 0, x.w, y.w, 1}};
}

double sine_between(Point a, Point b) {
  return cross(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

struct Stroke {
  Point from;
  Point to;
  double weight;
  double slack;  // How far its direction may be off, in radians.

  Homogeneous line() const { return Homogeneous{from.x, from.y, 1}.cross({to.x, to.y, 1}); }
  // From 0 to 1.
  double agreement(double sine, double leeway = 1) const {
    return std::max(0.0, 1 - sine * sine / (slack * slack * leeway * leeway));
  }
  double agreement(Homogeneous vanishing) const {
    return agreement(
        sine_between(to - from, Point{vanishing.x, vanishing.y} - (from + to) * (vanishing.w / 2)));
  }
};

// The grain of a desk and the slats of a blind run one way. On a board, edges of two directions meet.
std::vector<Stroke> strokes_of(const std::vector<EdgeSegment>& segments, Point size) {
  const double side = std::max(size.x, size.y);
  const auto tiles_of = [&](const EdgeSegment& segment) {
    const int steps = 1 + static_cast<int>(segment.length / side * kTilesAcross);
    std::vector<int> tiles;
    for (int step = 0; step <= steps; ++step) {
      const Point at =
          (segment.end(-1) + segment.heading * (segment.length * step / steps)) * (kTilesAcross / side);
      const auto tile = [](double place) { return std::clamp(static_cast<int>(place), 0, kTilesAcross - 1); };
      tiles.push_back(tile(at.y) * kTilesAcross + tile(at.x));
    }
    return tiles;
  };
  std::vector<std::vector<const EdgeSegment*>> in_tile(kTilesAcross * kTilesAcross);
  for (const EdgeSegment& segment : segments) {
    for (const int tile : tiles_of(segment)) in_tile[tile].push_back(&segment);
  }
  std::vector<Stroke> strokes;
  for (const EdgeSegment& segment : segments) {
    const auto crosses = [&](const EdgeSegment* other) {
      return std::abs(cross(other->heading, segment.heading)) > 0.5;
    };
    const std::vector<int> tiles = tiles_of(segment);
    const auto crossed =
        std::ranges::count_if(tiles, [&](int tile) { return std::ranges::any_of(in_tile[tile], crosses); });
    const double share = static_cast<double>(crossed) / static_cast<double>(tiles.size());
    const double worth = segment.boldness * std::max(segment.boldness, share);
    strokes.push_back({(segment.end(-1) - size * 0.5) * (1 / side),
                       (segment.end(1) - size * 0.5) * (1 / side), segment.length * worth,
                       kAngleSlack + 2 * kEndSlack / segment.length});
  }
  std::ranges::sort(strokes, {}, [](const Stroke& stroke) {
    return std::tuple(-stroke.weight, stroke.from.x, stroke.from.y);
  });
  strokes.resize(std::min(strokes.size(), kMostSegments));
  return strokes;
}

// The best one for the lines that run at about `degrees`, scaled to be one unit that way.
Homogeneous vanishing_point(const std::vector<Stroke>& strokes, double degrees) {
  const Point heading = heading_at(degrees);
  const double most_sine = heading_at(kMostTurn).y;
  std::vector<Stroke> near;
  std::ranges::copy_if(strokes, std::back_inserter(near), [&](const Stroke& stroke) {
    return std::abs(sine_between(stroke.to - stroke.from, heading)) < 1.6 * most_sine;
  });
  Homogeneous best{heading.x, heading.y, 0};
  double most = 0;
  const auto consider = [&](Homogeneous point) {
    const Point way{point.x, point.y};
    if (dot(way, way) == 0) return;
    point = point * std::copysign(1 / std::sqrt(dot(way, way)), dot(way, heading));
    if (std::abs(sine_between(way, heading)) > most_sine || std::abs(point.w) > kMostConvergence) return;
    ReadingWatch::step(near.size());
    double support = 0;
    for (const Stroke& stroke : near) support += stroke.weight * stroke.agreement(point);
    if (support <= most) return;
    most = support;
    best = point;
  };
  for (std::size_t a = 0; a < std::min(near.size(), kSegmentsPaired); ++a) {
    consider(near[a].line().cross({0, 0, 1}));
    for (std::size_t b = 0; b < a; ++b) consider(near[a].line().cross(near[b].line()));
  }
  return best;
}

// From the three families of lines between triangles, for a picture that shows no horizontal ones.
Projection through_triangles(Homogeneous vertical, Homogeneous falling, Homogeneous rising) {
  LeastSquares fit(2, 1e-9);
  for (const auto part : {&Homogeneous::x, &Homogeneous::y, &Homogeneous::w})
    fit.add(std::array{falling.*part, -(rising.*part)}, vertical.*part, 1);
  const std::vector<double> shares = std::move(fit).solved();
  return with_axes((falling * shares[0] + rising * shares[1]) * std::numbers::inv_sqrt3, vertical);
}

class Straightener {
 public:
  Straightener(const std::vector<EdgeSegment>& segments, Point size)
      : strokes_(strokes_of(segments, size)), size_(size), side_(std::max(size.x, size.y)) {}

  std::vector<Straightening> find() const {
    const Homogeneous vertical = vanishing_point(strokes_, 90);
    const Projection squarely = true_to_shape(with_axes(vanishing_point(strokes_, 0), vertical)).inverse();
    Guess squares = refined({squarely, kDirectionSets.data()});
    std::vector<Guess> slanted{
        {through_triangles(vertical, vanishing_point(strokes_, 30), vanishing_point(strokes_, -30)).inverse(),
         &kDirectionSets[1]},
        stretched_to_fit({squares.to_screen, &kDirectionSets[1]}),
        stretched_to_fit({squares.to_screen, &kDirectionSets[2]})};
    for (Guess& guess : slanted) guess = refined(guess);
    const Guess best = std::ranges::max(
        slanted, {}, [&](const Guess& guess) { return is_possible(guess.to_screen) ? support(guess) : 0; });
    std::vector<Straightening> found;
    if (is_possible(best.to_screen) && support(best) * (1 - kLeastSlantedShare) > support(squares))
      found.push_back(outcome_of(best));
    // The rims of discs run in every direction.
    squares.to_screen = true_to_shape(squares.to_screen.inverse()).inverse();
    found.push_back(is_possible(squares.to_screen) ? outcome_of(squares) : Straightening{});
    return found;
  }

 private:
  struct Guess {
    Projection to_screen;
    const Directions* directions;
  };

  // A stroke on the screen that runs in one of the directions.
  struct Aligned {
    Point from;
    Point to;
    double weight;
    int direction;
    double offset;  // Of its line.
  };

  std::vector<Aligned> aligned(const Guess& guess, double leeway = 1) const {
    std::vector<Aligned> found;
    for (int direction = 0; direction < std::ssize(*guess.directions); ++direction) {
      const Point heading = heading_at((*guess.directions)[direction]);
      for (const Stroke& stroke : strokes_) {
        const Point from = guess.to_screen(stroke.from);
        const Point to = guess.to_screen(stroke.to);
        const double weight = stroke.weight * stroke.agreement(sine_between(to - from, heading), leeway);
        if (weight > 0) found.push_back({from, to, weight, direction, cross(heading, from + to) / 2});
      }
    }
    return found;
  }

  double support(const Guess& guess) const {
    double sum = 0;
    for (const Aligned& stroke : aligned(guess)) sum += stroke.weight;
    return sum;
  }

  Guess stretched_to_fit(const Guess& rough) const {
    Guess best = rough;
    double most = 0;
    for (int percent = -10; percent <= 10; ++percent) {
      const Guess guess{Projection::scaling({1, 1 + percent / 100.0}) * rough.to_screen, rough.directions};
      const double sum = support(guess);
      if (sum > most) best = guess;
      most = std::max(most, sum);
    }
    return best;
  }

  // Asks that the ends of all the strokes of `line` have one offset. The unknowns are two shears, two
  // leanings and a stretch.
  static void add_line(LeastSquares& fit, std::span<const Aligned> line, Point heading, bool may_stretch) {
    using Terms = std::array<double, 6>;  // The offset comes last.
    const auto terms_at = [&](Point p) -> Terms {
      const double offset = cross(heading, p);
      return {-heading.y * p.y,
              heading.x * p.x,
              -offset * p.x,
              -offset * p.y,
              may_stretch ? heading.x * p.y : 0,
              offset};
    };
    Terms mean{};
    double total = 0;
    for (const Aligned& stroke : line) total += 2 * stroke.weight;
    const auto for_each_end = [&](auto use) {
      for (const Aligned& stroke : line) {
        for (const Point end : {stroke.from, stroke.to}) use(terms_at(end), stroke.weight);
      }
    };
    for_each_end([&](const Terms& terms, double weight) {
      for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += terms[i] * weight / total;
    });
    for_each_end([&](Terms terms, double weight) {
      for (std::size_t i = 0; i < mean.size(); ++i) terms[i] -= mean[i];
      fit.add(std::span(terms).first(5), -terms.back(), weight);
    });
  }

  // One short stroke says little about its direction. Those that lie on one line say much more together.
  Guess refined(Guess guess) const {
    constexpr int kRounds = 7;
    constexpr int kRoundsApart = 3;
    for (int round = 0; round < kRounds; ++round) {
      std::vector<Aligned> strokes = aligned(guess, round < 2 ? 3 - round : 1);
      std::ranges::sort(strokes, {},
                        [](const Aligned& stroke) { return std::pair(stroke.direction, stroke.offset); });
      LeastSquares fit(5, 1e-4);
      for (std::size_t first = 0, end = 1; first < strokes.size(); first = end++) {
        while (round >= kRoundsApart && end < strokes.size() &&
               strokes[end].direction == strokes[first].direction &&
               (strokes[end].offset - strokes[end - 1].offset) * side_ < kLineWidth / 2 &&
               (strokes[end].offset - strokes[first].offset) * side_ < 2 * kLineWidth)
          ++end;
        add_line(fit, std::span(strokes).subspan(first, end - first),
                 heading_at((*guess.directions)[strokes[first].direction]), guess.directions->size() > 2);
      }
      const std::vector<double> step = std::move(fit).solved();
      guess.to_screen =
          Projection{{1, step[0], 0, step[1], 1 + step[4], 0, step[2], step[3], 1}} * guess.to_screen;
    }
    return guess;
  }

  // Vanishing points leave the screen's proportions open. They follow from the camera's focal length, which
  // is the one that puts the screen's axes at right angles, as far as the picture tells.
  static Projection true_to_shape(const Projection& to_picture) {
    const auto axis = [&](int col, double focal) {
      return Homogeneous{to_picture.matrix[col], to_picture.matrix[3 + col],
                         to_picture.matrix[6 + col] * focal};
    };
    const auto cost = [&](double focal) {
      return std::hypot(axis(0, focal).dot(axis(1, focal)), 0.02 * std::log(focal / kUsualFocalLength));
    };
    double focal = kUsualFocalLength;
    for (int twentieths = 12; twentieths <= 50; ++twentieths) {
      if (cost(twentieths / 20.0) < cost(focal)) focal = twentieths / 20.0;
    }
    const auto unit = [&](int col) { return 1 / std::sqrt(axis(col, focal).dot(axis(col, focal))); };
    return to_picture * Projection::scaling({unit(0), unit(1)});
  }

  // Few edges can lead a fit anywhere.
  static bool is_possible(const Projection& to_screen) {
    const auto& m = to_screen.matrix;
    const auto is_near = [&](int i, double usual, double reach) {
      return std::abs(m[i] / m[8] - usual) < reach;
    };
    return is_near(0, 1, 0.5) && is_near(4, 1, 0.5) && is_near(1, 0, 0.4) && is_near(3, 0, 0.4) &&
           is_near(6, 0, kMostConvergence) && is_near(7, 0, kMostConvergence);
  }

  Straightening outcome_of(const Guess& guess) const {
    const double gain = support(guess) / (1 + support({{}, guess.directions}));
    if (gain <= 1) return {};
    const Projection to_pixels = Projection::scaling({side_, side_});
    Polygon ends;
    const std::vector<Aligned> strokes = aligned(guess);
    const double faint = std::min(4.0, std::ranges::max(strokes, {}, &Aligned::weight).weight / 2);
    for (const Aligned& stroke : strokes) {
      if (stroke.weight > faint) ends.insert(ends.end(), {to_pixels(stroke.from), to_pixels(stroke.to)});
    }
    Straightening result{
        to_pixels * guess.to_screen * Projection::scaling({1 / side_, 1 / side_}, size_ * (-0.5 / side_)),
        box_around(ends)};
    result.gain = gain;
    const auto [x, y, width, height] = result.lines;
    const auto corner = [&](int right, int down) {
      return result.to_screen.inverse()({1.0 * x + right * width, 1.0 * y + down * height});
    };
    for (const int far : {0, 1}) {
      result.bend = std::max({result.bend, std::abs(corner(far, 0).x - corner(far, 1).x),
                              std::abs(corner(0, far).y - corner(1, far).y)});
    }
    return result;
  }

  std::vector<Stroke> strokes_;
  Point size_;
  double side_;
};

}  // namespace

std::vector<Straightening> find_straightenings(const std::vector<EdgeSegment>& segments, Point size) {
  return Straightener(segments, size).find();
}

}  // namespace minpaint::screenshot
