// The stages before this one each commit to their best guess. Here the whole reading is laid back over the
// picture, and must explain it.
#include "screenshot/check/draw_back.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "screenshot/pixels/tolerances.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kNearSide = 0.72;  // Of the way from a cell's center to its side.
constexpr double kMostMissedSides = 0.08;
constexpr double kPastSide = 0.44;  // Of the same way, beyond the side.
constexpr double kByTheSide = 0.2;
constexpr int kNearbyCells = 4;       // Within which the light is about the same.
constexpr double kCellsBeyond = 0.6;  // The part of a side that they must follow.
constexpr double kLineOfCells = 0.7;
constexpr double kLeastShown = 0.4;
constexpr double kSomeSeamless = 0.25;
constexpr double kGroundShare = 0.33;  // Of the cells.
constexpr int kFewestChangesBeyond = 2;
constexpr double kBoldSegment = 0.5;
constexpr double kOffSide = 0.12;  // In cell widths.
constexpr std::size_t kFewestPatterned = 10;
constexpr std::size_t kFewestBlockLines = 4;
constexpr double kMostOnBlockLines = 0.8;
constexpr float kUnseenStep = 11;  // In sRGB.
constexpr float kMixedCell = 0.36;
constexpr std::size_t kFewestModels = 3;
constexpr std::size_t kMostModels = 25;

// A side of a cell, and what lies across it.
struct Border {
  Place place;
  Place across;
  Point center;
  Point from;
  Point to;

  // `out` is 0 at the cell's center, and 1 on the side.
  Point at(double along, double out) const {
    const Point middle = (from + to) * 0.5;
    return center + (middle - center) * out + (to - from) * (along - 0.5);
  }
};

class Tracing {
 public:
  explicit Tracing(const Overlay& overlay) : overlay_(overlay), lattice_(overlay.location.lattice) {}

  int group(Place place) const {
    return all_cells(lattice_).contains(place) ? overlay_.groups[index(place)] : -1;
  }
  ColorVector color(Place place) const { return overlay_.samples[index(place)].srgb; }
  ColorVector seen(Point point) const {
    return overlay_.picture.around(point, std::max(0.5, lattice_.x.pitch / 25));
  }
  bool shows(Point point) const {
    const auto [left, right] = overlay_.location.shown;
    return overlay_.picture.contains(point) && point.x > left && point.x < right &&
           !overlay_.picture.is_clear(point);
  }

  template <class Use>
  void for_each_border(Use use) const {
    Lattice gapless = lattice_;
    gapless.gap = 0;
    const TilingDefinition& tiling = definition_of(lattice_.tiling);
    for (const Place place : all_cells(lattice_).slots()) {
      if (group(place) < 0 || tiling.is_cut(place, lattice_.rows())) continue;
      ReadingWatch::step(16);
      const Polygon corners = gapless.outline(place);
      for (std::size_t i = 0; i < corners.size(); ++i) {
        const Place step = tiling.shape_at(place).sides[i].across;
        use(Border{place,
                   {place.row + step.row, place.col + step.col},
                   middle_of(corners),
                   corners[i],
                   corners[(i + 1) % corners.size()]});
      }
    }
  }

  // The group of a nearby cell whose color lies all along the far side of `border`, or -1.
  int group_beyond(const Border& border) const {
    const Point far = border.at(0.5, 1 + kPastSide);
    if (!shows(far) && !overlay_.is_excerpt) return -1;
    const ColorVector there = seen(shows(far) ? far : border.at(0.5, 1 + kByTheSide));
    // Buttons may line up with the cells, but stand apart from them.
    const bool fills_its_cell =
        distance(seen(border.at(0.5, 1 - kByTheSide)), color(border.place)) < kKindredColor;
    if (fills_its_cell && distance(seen(border.at(0.5, 1 + kByTheSide)), there) > kSecondColor) return -1;
    return group_near(border.place, there);
  }

  // The group of the cell near `place` whose color is most like `there`, or -1.
  int group_near(Place place, ColorVector there) const {
    const auto [row, col] = place;
    int found = -1;
    float nearest = kKindredColor;
    for (const Place near :
         Window{{row - kNearbyCells, row + kNearbyCells + 1}, {col - kNearbyCells, col + kNearbyCells + 1}}
             .slots()) {
      if (group(near) < 0 || distance(color(near), there) >= nearest) continue;
      nearest = distance(color(near), there);
      found = group(near);
    }
    return found;
  }

 private:
  int index(Place place) const { return place.row * lattice_.cols() + place.col; }

  const Overlay& overlay_;
  const Lattice& lattice_;
};

// The usual color at each point of a cell, among `cells`.
std::vector<ColorVector> model_of(const std::vector<std::vector<ColorVector>>& cells) {
  std::vector<ColorVector> model(cells.front().size());
  std::vector<ColorVector> colors(cells.size());
  for (std::size_t point = 0; point < model.size(); ++point) {
    std::ranges::transform(cells, colors.begin(), [&](const auto& cell) { return cell[point]; });
    model[point] = median(colors);
  }
  return model;
}

// Whether a whole line of squares past `side` has the board's colors. Buttons have each of them only once.
bool has_cells_past(const Overlay& overlay, Side side) {
  const Lattice& board = overlay.location.lattice;
  const Window edge = side.outermost(all_cells(board));
  const Lattice next = part_of(board, side.outermost(side.moved_out(all_cells(board), 1)));
  if (!overlay.picture.contains(next.center({0, 0}))) return false;
  const std::vector<CellSample> samples = sample_cells(overlay.picture, next);
  const std::vector<Place> places = edge.slots();
  const Tracing tracing(overlay);
  std::vector<int> groups;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (const int group = tracing.group_near(places[i], samples[i].srgb); group >= 0) groups.push_back(group);
  }
  if (static_cast<double>(groups.size()) < kLineOfCells * static_cast<double>(samples.size())) return false;
  groups.erase(std::ranges::unique(groups).begin(), groups.end());
  const std::size_t colors = std::set(groups.begin(), groups.end()).size();
  return colors > 2 && groups.size() > colors;
}

}  // namespace

bool misses_borders(const Overlay& overlay) {
  const Tracing tracing(overlay);
  int borders = 0;
  int missed = 0;
  tracing.for_each_border([&](const Border& border) {
    if (tracing.group(border.across) < 0 || tracing.group(border.across) == tracing.group(border.place))
      return;
    const ColorVector other = tracing.color(border.across);
    const float apart = distance(tracing.color(border.place), other);
    if (apart < kSecondColor) return;
    ++borders;
    missed +=
        std::ranges::any_of(std::array{0.3, 0.7},
                            [&](double along) {
                              const Point point = border.at(along, kNearSide);
                              return tracing.shows(point) && distance(tracing.seen(point), other) < apart / 4;
                            })
            ? 1
            : 0;
  });
  return missed > std::max(1.0, kMostMissedSides * borders);
}

bool hides_edges(const Overlay& overlay) {
  Lattice lattice = overlay.location.lattice;
  const double slack = std::clamp(kOffSide * lattice.x.pitch, 2.0, 6.0) + std::exchange(lattice.gap, 0) / 2;
  double on_sides = 0;
  double inside = 0;
  std::set<int> patterned;
  for (const EdgeSegment& segment : overlay.segments) {
    if (segment.boldness < kBoldSegment) continue;
    const Point across = Point{-segment.heading.y, segment.heading.x} * slack;
    const std::optional<Place> one = lattice.cell_at(segment.center + across);
    const std::optional<Place> other = lattice.cell_at(segment.center - across);
    if (!one || !other) continue;
    const int cell = one->row * lattice.cols() + one->col;
    if (one != other) {
      on_sides += segment.length;
    } else if (overlay.groups[cell] >= 0) {
      inside += segment.length;
      patterned.insert(cell);
    }
  }
  // Symbols and gloss put edges in most cells.
  return inside > on_sides && patterned.size() < std::max(kFewestPatterned, overlay.groups.size() / 3);
}

bool is_too_fine(const Overlay& overlay) {
  const Tracing tracing(overlay);
  std::vector<int> columns;  // The vertical line of each border that lies on one.
  std::vector<int> rows;
  tracing.for_each_border([&](const Border& border) {
    if (tracing.group(border.across) < 0 || tracing.group(border.across) == tracing.group(border.place))
      return;
    if (border.across.col > border.place.col) columns.push_back(border.place.col);
    if (border.across.row > border.place.row) rows.push_back(border.place.row);
  });
  const auto skip_lines = [](const std::vector<int>& lines, int block) {
    std::vector<double> counts(block);
    for (const int line : lines) ++counts[line % block];
    return std::set(lines.begin(), lines.end()).size() >= kFewestBlockLines &&
           std::ranges::max(counts) > kMostOnBlockLines * static_cast<double>(lines.size());
  };
  const bool has_rows = overlay.location.lattice.tiling != Tiling::triangle;
  return std::ranges::any_of(std::array{2, 3}, [&](int block) {
    return skip_lines(columns, block) && (!has_rows || skip_lines(rows, block));
  });
}

bool goes_on(const Overlay& overlay) {
  const Tracing tracing(overlay);
  const Lattice& lattice = overlay.location.lattice;
  if (overlay.is_photograph && std::ranges::any_of(overlay.samples, &CellSample::is_clear) &&
      overlay.location.is_outside.empty())
    return true;
  if (lattice.tiling == Tiling::square &&
      std::ranges::any_of(kSides, [&](Side side) { return has_cells_past(overlay, side); }))
    return true;
  const bool has_any_outline = !overlay.location.is_outside.empty();
  struct Beyond {
    std::vector<int> groups;  // In order along the part of the side that shows.
    double length = 0;
    double seamless = 0;  // Sides that show no step.
  };
  std::map<std::pair<int, int>, Beyond> sides;
  tracing.for_each_border([&](const Border& border) {
    const auto [row, col] = border.across;
    if (all_cells(lattice).contains(border.across) &&
        !(has_any_outline && overlay.location.is_outside[row * lattice.cols() + col]))
      return;
    Beyond& beyond = sides[{row - border.place.row, col - border.place.col}];
    ++beyond.length;
    if (overlay.is_excerpt && !tracing.shows(border.at(0.5, 1 + kByTheSide))) return;
    beyond.groups.push_back(tracing.group_beyond(border));
    if (!tracing.shows(border.at(0.5, 1 + (overlay.is_excerpt ? kByTheSide : kPastSide)))) return;
    beyond.seamless += distance(tracing.seen(border.at(0.5, kNearSide)),
                                tracing.seen(border.at(0.5, 2 - kNearSide))) < kLikeColor
                           ? 1
                           : 0;
  });
  return std::ranges::any_of(sides, [&](const auto& side) {
    std::vector<int> groups = side.second.groups;
    const auto length = static_cast<double>(groups.size());
    if (length < kLeastShown * side.second.length) return true;
    std::erase(groups, -1);
    if (has_any_outline) return !groups.empty();
    const bool has_cell_colors = static_cast<double>(groups.size()) > kCellsBeyond * length;
    // A camera loses the faint lines between dark cells, and the side of the screen that they reach.
    if (overlay.is_photograph &&
        side.second.seamless > (has_cell_colors ? kSomeSeamless : kCellsBeyond) * length)
      return true;
    // The board's ground color is no background: it shows a step only where another color reaches the side.
    if (overlay.is_photograph && has_cell_colors && side.second.seamless > 0 &&
        static_cast<double>(std::ranges::count(overlay.groups, groups[groups.size() / 2])) >
            kGroundShare * static_cast<double>(overlay.groups.size()))
      return true;
    return has_cell_colors && std::ranges::unique(groups).begin() - groups.begin() > kFewestChangesBeyond;
  });
}

// Gloss and symbols are the same on every cell of a color.
std::vector<bool> unexplained_cells(const Overlay& overlay) {
  const Lattice& lattice = overlay.location.lattice;
  const auto colors_of = [&](std::size_t cell) {
    return colors_within(overlay.picture, lattice,
                         {static_cast<int>(cell) / lattice.cols(), static_cast<int>(cell) % lattice.cols()});
  };
  std::vector<bool> unexplained(overlay.samples.size());
  std::map<int, std::vector<std::size_t>> members;
  for (std::size_t cell = 0; cell < unexplained.size(); ++cell) {
    const CellSample& sample = overlay.samples[cell];
    // A camera blurs the screen's rim into a sliver, which may then have the color of darker paper.
    unexplained[cell] =
        sample.mixed_share > kMixedCell || (sample.is_sliver && sample.texture > kKindredColor);
    members[overlay.groups[cell]].push_back(cell);
  }
  if (lattice.tiling == Tiling::triangle) return unexplained;
  for (const auto& [group, cells] : members) {
    if (cells.size() < kFewestModels ||
        std::ranges::none_of(cells, [&](std::size_t cell) { return bool{unexplained[cell]}; }))
      continue;
    std::vector<std::vector<ColorVector>> models;
    for (std::size_t i = 0; i < cells.size(); i += 1 + cells.size() / kMostModels)
      models.push_back(colors_of(cells[i]));
    const std::vector<ColorVector> model = model_of(models);
    for (const std::size_t cell : cells) {
      if (!unexplained[cell]) continue;
      const std::vector<ColorVector> colors = colors_of(cell);
      double strays = 0;
      for (std::size_t point = 0; point < model.size(); ++point)
        strays += distance(colors[point], model[point]) > kSecondColor ? 1 : 0;
      unexplained[cell] = strays > kMixedCell * static_cast<double>(model.size());
    }
  }
  return unexplained;
}

std::vector<bool> cells_at_unseen_borders(const Overlay& overlay) {
  const Tracing tracing(overlay);
  const Lattice& lattice = overlay.location.lattice;
  std::vector<bool> cells(overlay.samples.size());
  tracing.for_each_border([&](const Border& border) {
    if (all_cells(lattice).contains(border.across) &&
        tracing.group(border.across) != tracing.group(border.place) &&
        distance(tracing.color(border.across), tracing.color(border.place)) < kUnseenStep) {
      // The far cell may be a hole, which has no borders of its own.
      for (const auto [row, col] : {border.place, border.across}) cells[row * lattice.cols() + col] = true;
    }
  });
  return cells;
}

}  // namespace minpaint::screenshot
