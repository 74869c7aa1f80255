#include <algorithm>
#include <cmath>

#include "screenshot/locate/board_bounds.hpp"
#include "screenshot/locate/line_fit.hpp"
#include "screenshot/locate/locate.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr int kSquarePitchesTried = 6;
constexpr double kLeastSquarePitch = 6;
constexpr double kHopelessShare = 0.2;  // Of the best merit so far.
constexpr double kNearlySquare = 0.2;
constexpr double kMostCellElongation = 1.8;  // Of a cell.
// For a board that has few edges within it.
constexpr float kFaintLine = 0.8;
constexpr std::size_t kFewestInnerLines = 3;
constexpr double kLeastSubdividedPitch = 10;
constexpr double kLineSlack = 1.5;  // In pixels.
constexpr double kMostlyExplained = 0.6;
constexpr double kWhollyExplained = 0.92;

// A fit settles on one edge of each gap. This moves its lines to the middle.
Lattice centered(Axis x, Axis y, const EdgeProfile& columns, const EdgeProfile& rows) {
  const double x_offset = second_edge_offset(columns, x);
  const double y_offset = second_edge_offset(rows, y);
  const double gap = (std::abs(x_offset) + std::abs(y_offset)) / 2;
  if (x_offset == 0 || y_offset == 0 || std::abs(std::abs(x_offset) - gap) > 1 + gap / 4)
    return {Tiling::square, x, y};
  x.start += x_offset / 2;
  y.start += y_offset / 2;
  return {Tiling::square, x, y, gap};
}

std::vector<Lattice> square_seeds(const IntegralImage& picture, const EdgeProfile& columns,
                                  const EdgeProfile& rows) {
  const auto [shorter, longer] = std::minmax({picture.width(), picture.height()});
  const std::vector<double> pitches = pitches_within(longer, kLeastSquarePitch, shorter / 2.0 + 1);
  const std::vector<LineFit> xs = best_line_fits(columns, pitches);
  const std::vector<LineFit> ys = best_line_fits(rows, pitches);
  std::vector<double> scores(pitches.size());
  for (std::size_t i = 0; i < pitches.size(); ++i) scores[i] = std::sqrt(xs[i].score * ys[i].score);
  std::vector<Lattice> seeds;
  for (const int i : best_peaks(pitches, scores, kSquarePitchesTried))
    seeds.push_back(centered(xs[i].axis, ys[i].axis, columns, rows));
  if (seeds.empty()) return seeds;

  // Cells need not be as high as they are wide.
  const Axis x = std::ranges::max(xs, {}, &LineFit::score).axis;
  const Axis y = std::ranges::max(ys, {}, &LineFit::score).axis;
  if (std::max(x.pitch, y.pitch) < kMostCellElongation * std::min(x.pitch, y.pitch))
    seeds.push_back(centered(x, y, columns, rows));
  // Nor need the strongest lines in both directions be the board's. A terminal's cells are just short of
  // square.
  const auto best_near = [](const std::vector<LineFit>& fits, double pitch) {
    return std::ranges::max(fits, {},
                            [&](const LineFit& fit) {
                              return std::abs(fit.axis.pitch / pitch - 1) < kNearlySquare ? fit.score : -1;
                            })
        .axis;
  };
  if (x.pitch > y.pitch * (1 + kNearlySquare))
    seeds.push_back(centered(x, best_near(ys, x.pitch), columns, rows));
  if (y.pitch > x.pitch * (1 + kNearlySquare))
    seeds.push_back(centered(best_near(xs, y.pitch), y, columns, rows));
  return seeds;
}

struct InnerLine {
  double place;
  double weight;
};

std::vector<InnerLine> inner_lines(const EdgeProfile& profile, const Axis& axis) {
  std::vector<InnerLine> lines;
  for (auto line = static_cast<int>(axis.start + kLeastSquarePitch); line < axis.end() - kLeastSquarePitch;
       ++line) {
    const float weight = profile.at(line);
    if (weight > kFaintLine && weight > profile.at(line - 1) && weight >= profile.at(line + 1))
      lines.push_back({1.0 * line, weight});
  }
  return lines;
}

double weight_of(const std::vector<InnerLine>& lines) {
  double sum = 0;
  for (const InnerLine& line : lines) sum += line.weight;
  return sum;
}

double weight_on(std::vector<InnerLine> lines, const Axis& axis) {
  std::erase_if(lines, [&](const InnerLine& line) {
    return std::abs(std::remainder(line.place - axis.start, axis.pitch)) >
           std::max(kLineSlack, axis.pitch * kSideSlack);
  });
  return weight_of(lines);
}

class SquareFinder {
 public:
  SquareFinder(const IntegralImage& picture, const Edges& vertical, std::optional<Size> size)
      : picture_(picture), vertical_(vertical), horizontal_(picture, Direction::horizontal), size_(size) {}

  std::optional<Location> find() {
    for (const Lattice& seed : square_seeds(picture_, vertical_.profile(), horizontal_.profile()))
      consider_near(seed);
    if (size_) consider_near(filling(picture_, *size_));
    if (!best_) return std::nullopt;
    const auto& [evidence, window, merit] = *best_;
    const Lattice lattice = evidence.lattice_of(window);
    Location location =
        size_ ? Location{.lattice = lattice, .unsure = cells_at_unsure_sides(picture_, lattice, true)}
              : settle_bounds(picture_, evidence, window);
    if (!size_ && location.screen == GameScreen::unknown &&
        location.lattice.rows() * location.lattice.cols() < lattice.rows() * lattice.cols())
      location = refitted(location);
    if (!size_ && location.screen == GameScreen::unknown) location = subdivided(location).value_or(location);
    location.merit = merit;
    return location;
  }

 private:
  struct Candidate {
    LatticeEvidence evidence;
    Window window;
    double merit;
  };

  // Returns the best window, if it is worth a closer fit.
  std::optional<Lattice> consider(const Lattice& lattice) {
    const LatticeEvidence evidence(picture_, lattice);
    const std::optional<Window> window =
        size_ ? evidence.best_window(size_->rows, size_->cols) : evidence.best_window();
    if (!window) return std::nullopt;
    const double merit = merit_of(evidence, *window);
    if (!best_ || merit > best_->merit) best_ = {evidence, *window, merit};
    if (merit < kHopelessShare * best_->merit && !size_) return std::nullopt;
    return evidence.lattice_of(*window);
  }

  // The furniture pulls a lattice off a little, so it is fitted again to the edges within its own cells.
  Lattice fitted_within(const Lattice& rough) const {
    const EdgeProfile columns = vertical_.profile(rough.y.start, rough.y.end());
    const EdgeProfile rows = horizontal_.profile(rough.x.start, rough.x.end());
    const Lattice fine{Tiling::square, refined(columns, rough.x, rough.gap),
                       refined(rows, rough.y, rough.gap), rough.gap};
    return rough.gap == 0 ? centered(fine.x, fine.y, columns, rows) : fine;
  }

  void consider_near(const Lattice& seed) {
    if (const std::optional<Lattice> rough = consider(seed)) consider(fitted_within(*rough));
  }

  // Furniture that was cut off has had a say in the pitch, and may even have halved it.
  Location refitted(const Location& rough) const {
    std::optional<Candidate> best;
    for (const int factor : {1, 2, 3}) {
      const auto& [tiling, x, y, gap, is_transposed] = rough.lattice;
      if (x.count % factor != 0 || y.count % factor != 0 || std::min(x.count, y.count) < 2 * factor) continue;
      const auto coarser = [&](const Axis& axis) {
        return Axis{axis.start, axis.pitch * factor, axis.count / factor};
      };
      const Lattice lattice = fitted_within({tiling, coarser(x), coarser(y), gap});
      const LatticeEvidence evidence(picture_, lattice);
      const Window window = evidence.window_of(lattice);
      const double merit = merit_of(evidence, window);
      if (!best || merit > best->merit) best = {evidence, window, merit};
    }
    const std::optional<Window> window = best ? best->evidence.best_window() : std::nullopt;
    return window ? settle_bounds(picture_, best->evidence, *window) : rough;
  }

  // Late in a game a board is mostly its outline, which fits any lattice. The last few cells tell the pitch.
  std::optional<Location> subdivided(const Location& rough) const {
    const auto& [tiling, x, y, gap, is_transposed] = rough.lattice;
    if (gap > 0) return std::nullopt;
    const std::vector<InnerLine> columns = inner_lines(vertical_.profile(y.start, y.end()), x);
    const std::vector<InnerLine> rows = inner_lines(horizontal_.profile(x.start, x.end()), y);
    const double all = weight_of(columns) + weight_of(rows);
    const auto explained = [&](const Lattice& lattice) {
      return weight_on(columns, lattice.x) + weight_on(rows, lattice.y);
    };
    if (columns.size() + rows.size() < kFewestInnerLines || explained(rough.lattice) > kMostlyExplained * all)
      return std::nullopt;
    for (int cols = 3; x.length() / cols >= kLeastSubdividedPitch; ++cols) {
      const auto count = static_cast<int>(std::lround(y.length() / x.length() * cols));
      const Lattice lattice{
          tiling, {x.start, x.length() / cols, cols}, {y.start, y.length() / std::max(1, count), count}};
      if (cols > x.count && std::abs(lattice.y.pitch / lattice.x.pitch - 1) < kNearlySquare / 4 &&
          explained(lattice) > kWhollyExplained * all)
        return Location{.lattice = lattice, .unsure = cells_at_unsure_sides(picture_, lattice)};
    }
    return std::nullopt;
  }

  const IntegralImage& picture_;
  const Edges& vertical_;
  Edges horizontal_;
  std::optional<Size> size_;
  std::optional<Candidate> best_;
};

}  // namespace

Lattice filling(const IntegralImage& picture, Size size) {
  return {Tiling::square,
          {0, 1.0 * picture.width() / size.cols, size.cols},
          {0, 1.0 * picture.height() / size.rows, size.rows}};
}

std::optional<Location> locate_squares(const IntegralImage& picture, const Edges& vertical,
                                       std::optional<Size> size) {
  return SquareFinder(picture, vertical, size).find();
}

}  // namespace minpaint::screenshot
