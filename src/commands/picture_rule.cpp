// Which rule a picture is played by. The game's own screen tells, or a start marker; or else the cells do,
// since Flood-It deals them at random and floods them from a corner, while other games' levels are drawn.
#include "commands/picture_rule.hpp"

#include <algorithm>
#include <cmath>

#include "board/adjacency.hpp"
#include "board/region_graph.hpp"
#include "commands/games.hpp"
#include "render/caption.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::OriginChoice;

// With fewer colors, chance makes large regions too.
constexpr std::size_t kFewestDealtColors = 4;
// Fewer pairs of neighbors than this do not tell chance from design.
constexpr int kFewestPairs = 20;

// Chance makes a corner's region this large once in several thousand boards.
int least_flood(std::size_t colors) {
  if (colors <= kFewestDealtColors) return 25;
  return colors == 5 ? 16 : 12;
}

struct Texture {
  std::size_t colors = 0;
  std::vector<Place> floods;  // A corner of each region that may have been flooded, the largest first.
  int largest_flood = 0;
  int largest_other = 0;  // Of the regions that are no flood.
  int pairs = 0;          // Of neighbors outside the floods,
  int equal_pairs = 0;    // and of those in one color.

  double equal_part() const { return equal_pairs / std::max(1.0, 1.0 * pairs); }
  // Whether neighbors are alike more often than chance explains, by this many of its standard deviations.
  bool is_clumped(double deviations) const {
    const double chance = 1.0 / static_cast<double>(colors);
    return equal_part() >
           chance + std::max(0.02, std::sqrt(chance * (1 - chance) / std::max(1, pairs))) * deviations;
  }
  // A board with no equal neighbors at all is Filler's, for two players, or a pattern.
  bool is_dealt() const {
    return colors >= 3 && pairs >= kFewestPairs && equal_part() > 0.03 && !is_clumped(2.5);
  }
};

// Players may start anywhere, so `largest_floods` of the other regions can be taken for floods too.
Texture texture_of(const Board& board, int largest_floods = 0) {
  Texture texture = {render::colors_on(board)};
  const Regions regions = find_regions(board);
  const auto cells = static_cast<int>(board.cells().size());
  std::vector<int> sizes(regions.graph.size());
  for (int cell = 0; cell < cells; ++cell) {
    if (board.cells()[cell] != kHole) ++sizes[regions.of_cell[cell]];
  }
  const int bottom = board.rows() - 1;
  const int right = board.cols() - 1;
  for (const Place corner : {Place{0, 0}, Place{bottom, 0}, Place{0, right}, Place{bottom, right}}) {
    if (board.at(corner) == kHole) continue;
    int& size = sizes[regions.of_cell[board.index_of(corner)]];
    if (size < least_flood(texture.colors) * 3 / 4) continue;
    texture.floods.insert(size > texture.largest_flood ? texture.floods.begin() : texture.floods.end(),
                          corner);
    texture.largest_flood = std::max(texture.largest_flood, std::exchange(size, 0));
  }
  for (int flood = 0; flood < largest_floods; ++flood) *std::ranges::max_element(sizes) = 0;
  texture.largest_other = std::ranges::max(sizes);
  const auto is_outside = [&](int cell) {
    return board.cells()[cell] != kHole && sizes[regions.of_cell[cell]] > 0;
  };
  const Adjacency adjacency(board);
  for (int cell = 0; cell < cells; ++cell) {
    adjacency.for_each_neighbor(cell, [&](int other) {
      if (other < cell || !is_outside(cell) || !is_outside(other)) return;
      ++texture.pairs;
      texture.equal_pairs += board.cells()[cell] == board.cells()[other] ? 1 : 0;
    });
  }
  return texture;
}

// A designer's fine pattern can pass for chance, but is mostly the same both ways.
bool is_symmetric(const Board& board) {
  const auto holds = [&](bool flips_rows, bool flips_cols) {
    std::size_t equal = 0;
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      const auto [row, col] = board.place_of(cell);
      const Place image = {flips_rows ? board.rows() - 1 - row : row,
                           flips_cols ? board.cols() - 1 - col : col};
      equal += board.at(image) == board.cells()[cell] ? 1 : 0;
    }
    return equal == board.cells().size();
  };
  return holds(true, false) || holds(false, true) || holds(true, true);
}

// At the end of a game of Flood-It, the last cells lie along the far sides. They are too few to show their
// chance.
bool is_nearly_flooded(const Board& board, const Texture& texture) {
  const int side = board.rows();
  if (board.tiling() != Tiling::square || board.cols() != side || texture.colors < kFewestDealtColors ||
      texture.floods.size() != 1 || texture.floods.front() != Place{} ||
      4 * texture.largest_flood < 3 * side * side || texture.is_clumped(4) ||
      board.at({side - 1, side - 1}) == board.at({0, 0}))
    return false;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const auto [row, col] = board.place_of(cell);
    if (2 * std::max(row, col) < side && board.cells()[cell] != board.at({0, 0})) return false;
  }
  return true;
}

std::optional<Place> start_of_flood(const Board& board, const Texture& texture) {
  if (is_nearly_flooded(board, texture)) return Place{};
  const int least = least_flood(texture.colors);
  if (texture.colors < kFewestDealtColors || texture.floods.size() > 1 || !texture.is_dealt() ||
      texture.largest_other > 2 * least || is_symmetric(board))
    return std::nullopt;
  if (texture.largest_flood >= least) return texture.floods.front();
  const std::vector<Color>& palette = board.palette();
  const bool has_holes =
      board.cells().visit([&](auto ids) { return std::ranges::max(ids) >= palette.size(); });
  const bool is_flood_its = board.tiling() == Tiling::square && board.rows() == board.cols() && !has_holes &&
                            (texture.floods.empty() || texture.floods.front() == Place{});
  return is_flood_its ? std::optional(Place{}) : std::nullopt;
}

bool is_drawing(const screenshot::Reading& reading, const Texture& texture) {
  const Board& board = reading.board;
  if (is_symmetric(board) && reading.is_pixel_art) return true;
  // The end of a game of Flood-It is one great region, and too few other cells to show their chance.
  const bool may_be_flooded = texture.colors >= 3 && texture.largest_flood > std::ssize(board.cells()) / 2 &&
                              board.rows() == board.cols() && !texture.is_clumped(4);
  if (reading.is_pixel_art) return !texture.is_dealt() && !may_be_flooded;
  // A level of Overflowing Palette without its frame would need a target.
  return texture_of(board, 2).is_clumped(6) &&
         Size{board.rows(), board.cols()} != game_named("overflowing-palette")->size;
}

}  // namespace

void take_rule_from(const screenshot::Reading& reading, formats::Record& record) {
  formats::Settings& settings = record.settings;
  const Board& board = reading.board;
  std::optional<Place> start;
  if (reading.has_frame || reading.frame_color) {
    settings.game = "overflowing-palette";
  } else if (reading.is_on_paper) {
    settings.game = board.tiling() == Tiling::triangle ? "kami2" : "kami";
  } else {
    const Texture texture = texture_of(board);
    start =
        reading.marked_cell && reading.is_mark_certain ? reading.marked_cell : start_of_flood(board, texture);
    // A cursor is no reason to doubt a flood that has grown.
    if (reading.marked_cell && start != reading.marked_cell && texture.floods.empty()) start.reset();
    if (start && board.tiling() == Tiling::square) settings.game = "flood-it";
    record.clues.lacks_rule = !start && (reading.marked_cell || !is_drawing(reading, texture));
    if (record.clues.lacks_rule) return;
  }
  settings.origin = start ? OriginChoice{OriginChoice::Kind::cell, *start} : OriginChoice{};
}

std::string rules_that_fit(const formats::Record& record) {
  const Board& board = record.board;
  std::vector<Place> starts = texture_of(board).floods;
  if (const auto& photo = record.clues.photo; photo && photo->marked_cell)
    starts.insert(starts.begin(), *photo->marked_cell);
  const bool is_palettes = Size{board.rows(), board.cols()} == game_named("overflowing-palette")->size;
  if (starts.empty()) starts = {{0, 0}, {board.rows() - 1, 0}};
  starts.resize(std::min<std::size_t>(starts.size(), is_palettes ? 1 : 2));
  std::vector<std::string> options;
  if (is_palettes) options.push_back(option("game", "overflowing-palette") + " with its " + option("target"));
  for (const auto& [row, col] : starts) {
    const bool is_corner = (row == 0 || row == board.rows() - 1) && (col == 0 || col == board.cols() - 1);
    const Place seen = record.clues.is_transposed() ? Place{col, row} : Place{row, col};
    const std::string place =
        is_corner ? fmt::format("{}-{}", seen.row == 0 ? "top" : "bottom", seen.col == 0 ? "left" : "right")
                  : fmt::format("{},{}", row, col);
    options.push_back(option("origin", place) + " to flood from there");
  }
  return joined(options, ", ") + ", or " + option("origin", "any") + " if any region may be clicked";
}

}  // namespace minpaint::commands
