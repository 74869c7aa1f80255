// KAMI 2's ten columns are centered on the screen, and a tall phone loses most of the first and the last. The
// board stands on a bar, whose left part is dark. That places it even where its own edges are few.
#include "screenshot/games/kami2_screen.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/games/kami.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kFewestColumnsShown = 8.3;
constexpr double kMostColumnsShown = 10.06;
constexpr double kLeastColumnWidth = 14;  // In pixels.
constexpr double kPitchStep = 0.25;
// In a photograph, the screen's sides are among the outermost long lines.
constexpr std::size_t kSidesTried = 4;
constexpr float kLongLine = 0.3;           // Of the longest.
constexpr double kLeastScreenShare = 0.4;  // Of the picture's width.
constexpr double kLeastFit = 0.5;          // Of the best, which may be that of a lattice twice as fine.
constexpr double kSameScreen = 6;          // In pixels.

constexpr float kDarkBar = 125;  // In any channel of sRGB, under glare.
constexpr double kLeastBarEdge = 0.6;
constexpr double kLeastSlantsPerRow = 0.6;
constexpr double kMostMixture = 0.12;

struct Screen {
  Lattice lattice;  // Its first line is the board's left side.
  double fit = 0;
};

std::vector<double> long_lines(const EdgeProfile& profile) {
  const std::vector<float>& values = profile.values();
  const float least = kLongLine * std::ranges::max(values);
  std::vector<double> lines;
  for (std::size_t x = 1; x + 1 < values.size(); ++x) {
    if (values[x] > least && values[x] > values[x - 1] && values[x] >= values[x + 1])
      lines.push_back(static_cast<double>(x));
  }
  return lines;
}

std::vector<Reach> possible_screens(const IntegralImage& picture, const TriangleLines& lines) {
  std::vector<Reach> screens{{0, 1.0 * picture.width()}};
  const std::vector<double> sides = long_lines(lines.vertical());
  for (std::size_t left = 0; left < std::min(kSidesTried, sides.size()); ++left) {
    for (std::size_t right = 0; right < std::min(kSidesTried, sides.size()); ++right) {
      const Reach reach{sides[left], sides[sides.size() - 1 - right]};
      if (reach.right - reach.left > kLeastScreenShare * picture.width()) screens.push_back(reach);
    }
  }
  return screens;
}

Screen best_lattice_on(Reach reach, const TriangleLines& lines, int height) {
  const double width = reach.right - reach.left;
  const double least = std::max(kLeastColumnWidth, width / kMostColumnsShown);
  const double most = std::min(width / kFewestColumnsShown, height / kRise / kKami2Size.rows);
  Screen best;
  for (int step = 0; least + step * kPitchStep <= most; ++step) {
    const double pitch = least + step * kPitchStep;
    const Lattice lattice = lines.best_phase(pitch, reach.left + (width - kKami2Size.cols * pitch) / 2, 1);
    if (const double fit = lines.fit(lattice); fit > best.fit) best = {lattice, fit};
  }
  return best;
}

// The colors down a line beside the board's lines.
std::vector<ColorVector> colors_down(const IntegralImage& picture, const Lattice& board, double x) {
  std::vector<ColorVector> colors;
  colors.reserve(board.y.count);
  for (int row = 0; row < board.y.count; ++row)
    colors.push_back(picture.around({x, board.y.at(row + 0.5)}, 1));
  return colors;
}

bool is_dark(ColorVector color) {
  return std::max({color.x, color.y, color.z}) < kDarkBar;
}

// Going out from the last whole column, the screen ends where nothing but its dark rim is left.
double screen_side(const IntegralImage& picture, const TriangleLines& lines, const Lattice& board,
                   int outward) {
  const double inner = board.x.at(outward < 0 ? 1 : board.x.count - 1);
  const float least = kLongLine * std::ranges::max(lines.vertical().values());
  for (int out = static_cast<int>(board.x.pitch / 8); out < board.x.pitch; ++out) {
    const double x = inner + outward * out;
    if (!picture.contains({x, 0}) ||
        (lines.vertical().at(x) > least &&
         std::ranges::all_of(colors_down(picture, board, x + outward * 3), is_dark)))
      return x;
  }
  return inner + outward * board.x.pitch;
}

// How plainly the bar starts at the foot of `board`, from 0 to 1.
double bar_below(const IntegralImage& picture, const Lattice& board) {
  const double y = board.y.end();
  const double pitch = board.x.pitch;
  if (y + pitch / 2 > picture.height()) return 0;
  std::vector<ColorVector> buttons;
  for (int eighth = 8; eighth < 24; ++eighth)
    buttons.push_back(picture.around({board.x.at(eighth / 8.0), y + pitch / 6}, 1));
  if (!is_dark(median(buttons))) return 0;
  double edges = 0;
  for (int col = 1; col + 1 < board.cols(); ++col)
    edges += edge_along(picture, {board.x.at(col + 0.2), y}, {board.x.at(col + 0.8), y},
                        std::max(2.0, pitch * kSideSlack));
  return edges / (board.cols() - 2);
}

std::optional<Location> location_at(const IntegralImage& picture, const TriangleLines& lines,
                                    const Lattice& board) {
  // The first and last columns may be cut, so they give no evidence.
  const LatticeEvidence evidence(picture, board);
  const Window window =
      evidence.window_of({board.tiling, {board.x.at(1), board.x.pitch, board.cols() - 2}, board.y});
  if (window.cols.size() != board.cols() - 2 || window.rows.size() != board.y.count) return std::nullopt;
  double slants = 0;
  double mixture = 0;
  for (const auto [row, col] : window.slots()) {
    slants += evidence.slant(row, col) * (1 - evidence.mixture(row, col));
    mixture += evidence.mixture(row, col) / (window.rows.size() * window.cols.size());
  }
  if (slants < kLeastSlantsPerRow * board.y.count || mixture > kMostMixture) return std::nullopt;
  return Location{.lattice = board,
                  .merit = merit_of(evidence, window),
                  .screen = GameScreen::kami2,
                  .shown = {screen_side(picture, lines, board, -1), screen_side(picture, lines, board, 1)}};
}

// The places on the lines of `seed` where a board would stand on a bar.
std::vector<Lattice> boards_on(const IntegralImage& picture, const Lattice& seed) {
  const int rows = Lattice::slot_rows(Tiling::triangle, kKami2Size.rows);
  std::vector<Lattice> boards;
  for (int top = -2; seed.y.at(top + rows) < picture.height(); top += 2) {
    const Lattice board{
        seed.tiling, {seed.x.start, seed.x.pitch, kKami2Size.cols}, {seed.y.at(top), seed.y.pitch, rows}};
    if (board.y.at(0.2) > 0 && bar_below(picture, board) > kLeastBarEdge) boards.push_back(board);
  }
  return boards;
}

}  // namespace

std::optional<Location> locate_kami2_screen(const IntegralImage& picture, const TriangleLines& lines) {
  std::vector<Screen> screens;
  for (const Reach reach : possible_screens(picture, lines))
    screens.push_back(best_lattice_on(reach, lines, picture.height()));
  std::ranges::sort(screens, {},
                    [](const Screen& screen) { return std::pair(-screen.fit, screen.lattice.x.start); });
  std::optional<Location> best;
  std::vector<Axis> tried;
  for (const auto& [seed, fit] : screens) {
    const auto is_same = [&, x = seed.x](const Axis& other) {
      return std::abs(other.start - x.start) + std::abs(other.end() - x.at(other.count)) < kSameScreen;
    };
    if (fit <= kLeastFit * screens.front().fit || std::ranges::any_of(tried, is_same)) continue;
    tried.push_back({seed.x.start, seed.x.pitch, kKami2Size.cols});
    for (const Lattice& board : boards_on(picture, lines.refined(seed))) {
      const std::optional<Location> location = location_at(picture, lines, board);
      if (location && (!best || location->merit > best->merit)) best = location;
    }
  }
  return best;
}

}  // namespace minpaint::screenshot
