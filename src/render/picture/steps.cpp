#include "render/picture/steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <new>
#include <optional>
#include <span>
#include <utility>

#include "board/adjacency.hpp"
#include "board/canvas.hpp"
#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "graphics/lattice.hpp"
#include "minpaint/replay.hpp"
#include "render/picture/board_drawing.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::render {
namespace {

constexpr int kLongestSide = 200;
constexpr std::size_t kMostCellsInAll = 150'000;
constexpr std::size_t kMostSteps = 500;
constexpr std::size_t kMostCrowdedSteps = 11;

std::vector<bool> region_at(const Board& board, Place place) {
  std::vector<bool> inside(board.cells().size());
  for (const Place cell : board.region_at(place)) inside[board.index_of(cell)] = true;
  return inside;
}

// Peels the region from its rim inward, and returns the last layer.
std::vector<int> deepest_layer(const Board& board, std::vector<bool> left) {
  const Adjacency adjacency(board);
  const auto sides = std::ssize(definition_of(board.tiling()).shapes.front().sides);
  std::vector<int> layer;
  for (int cell = 0; cell < std::ssize(left); ++cell) {
    int inner = 0;
    adjacency.for_each_neighbor(cell, [&](int other) { inner += left[other] ? 1 : 0; });
    if (left[cell] && inner < sides) layer.push_back(cell);
  }
  for (const int cell : layer) left[cell] = false;
  while (true) {
    std::vector<int> next;
    for (const int cell : layer) {
      adjacency.for_each_neighbor(cell, [&](int other) {
        if (left[other]) next.push_back(other);
        left[other] = false;
      });
    }
    if (next.empty()) return layer;
    layer = std::move(next);
  }
}

// Of equally deep cells, the one nearest their middle; and no cut one, if there is a whole one.
Place deepest_cell(const Board& board, const std::vector<bool>& region) {
  const std::vector<int> cells = deepest_layer(board, region);
  const auto point = [&](int cell) {
    return Point{1.0 * board.place_of(cell).col, 1.0 * board.place_of(cell).row};
  };
  Point middle;
  for (const int cell : cells) middle = middle + point(cell) * (1.0 / static_cast<double>(cells.size()));
  return board.place_of(std::ranges::min(cells, {}, [&](int cell) {
    const bool is_half = definition_of(board.tiling()).is_cut(board.place_of(cell), board.rows());
    return std::pair(is_half, std::hypot(point(cell).x - middle.x, point(cell).y - middle.y));
  }));
}

std::optional<Place> first_cell_in(const Board& board, const Color& color) {
  const std::optional<ColorId> id = board.find_color(color);
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    if (board.cells()[cell] == id) return board.place_of(cell);
  }
  return std::nullopt;
}

// Besides the one for the outcome.
std::size_t most_steps(const Board& board, std::size_t bytes) {
  const std::size_t fitting = bytes / bytes_to_draw(board);
  if (fitting < 2) throw std::bad_alloc();
  return std::min({kMostSteps, kMostCellsInAll / board.cells().size(), fitting}) - 1;
}

std::size_t strokes_in_a_step(std::size_t strokes, std::size_t most) {
  if (strokes <= most) return 1;
  const std::size_t steps = std::min(most, kMostCrowdedSteps);
  return (strokes + steps - 1) / steps;
}

Step step_of(const Board& board, const Move& move, std::string before, Click click) {
  require_cell(board, move.place, "a move");
  std::vector<bool> region = region_at(board, move.place);
  const std::optional<Place> mark =
      click == Click::region ? deepest_cell(board, region) : first_cell_in(board, move.color);
  return {board,
          {{std::move(before), move.color, "", mark ? std::vector{*mark} : std::vector<Place>()}},
          std::move(region)};
}

// A move on the region of the one before it shares its mark.
Step crowded_step(const Board& board, std::span<const Move> moves, std::size_t number, Click click) {
  Step step = {board};
  PaletteBuilder palette(board.palette());
  Canvas canvas(board);
  std::map<int, std::size_t> number_at;  // Of each marked cell.
  int mark = -1;
  for (const auto& [place, color] : moves) {
    require_cell(board, place, "a move");
    const auto cell = static_cast<int>(board.index_of(place));
    if (mark < 0 || !canvas.same_region(mark, cell)) mark = cell;
    canvas.fill(cell, palette.id_of(color));
    const auto [marked, is_new] = number_at.try_emplace(mark, number);
    Stroke& stroke = step.strokes.emplace_back(Stroke{fmt::format("{}.", number), color});
    if (is_new && click == Click::region) stroke.marks = {place};
    stroke.sign = std::to_string(marked->second);
    ++number;
  }
  for (Stroke& stroke : step.strokes) {
    if (stroke.marks.empty() && number_at.size() > 1) stroke.after = " at " + stroke.sign;
  }
  return step;
}

Board after_strokes(const Board& board, const std::vector<Stroke>& strokes) {
  PaletteBuilder palette(board.palette());
  std::map<std::size_t, ColorId> edited;
  for (const Stroke& stroke : strokes) {
    for (const Place place : stroke.marks) edited[board.index_of(place)] = palette.id_of(stroke.color);
  }
  Cells cells;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell)
    cells.push_back(edited.contains(cell) ? edited[cell] : board.cells()[cell]);
  return board.repainted(std::move(palette).take(), std::move(cells));
}

}  // namespace

void require_drawable(const Board& board) {
  if (board.tiling() == Tiling::graph) fail("a graph has no picture: only grids can be drawn");
  if (std::max(board.rows(), board.cols()) > kLongestSide)
    fail("a {0}x{1} board is too large to draw: the limit is {2}x{2}", board.rows(), board.cols(),
         kLongestSide);
}

std::vector<Step> flood_steps(const Board& board, const std::vector<Move>& moves, Click click,
                              std::size_t bytes) {
  require_drawable(board);
  const std::size_t each = moves.empty() ? 1 : strokes_in_a_step(moves.size(), most_steps(board, bytes));
  std::vector<Step> steps;
  Board now = board;
  for (std::size_t first = 0; first < moves.size(); first += each) {
    const auto some = std::span(moves).subspan(first, std::min(each, moves.size() - first));
    steps.push_back(each == 1 ? step_of(now, moves[first], fmt::format("{}.", first + 1), click)
                              : crowded_step(now, some, first + 1, click));
    now = replay(now, {some.begin(), some.end()}).board;
  }
  steps.push_back({std::move(now)});
  return steps;
}

Step far_regions_step(const Board& board, const std::vector<Place>& places, std::string label) {
  Step step = {
      .board = board, .changing = std::vector<bool>(board.cells().size()), .label = std::move(label)};
  for (const Place place : places) {
    require_cell(board, place, "a region");
    const std::vector<bool> region = region_at(board, place);
    for (std::size_t cell = 0; cell < region.size(); ++cell)
      step.changing[cell] = step.changing[cell] || region[cell];
    step.strokes.push_back(
        {.color = board.palette()[board.at(place)], .marks = {deepest_cell(board, region)}, .sign = "!"});
  }
  return step;
}

std::vector<Step> review_steps(const Board& board, const Review& review, Click click, std::size_t bytes) {
  require_drawable(board);
  const std::size_t most = most_steps(board, bytes);
  const auto has_better = [](const ReviewStep& judged) { return judged.better.has_value(); };
  const bool all_fit = review.steps.size() + std::ranges::count_if(review.steps, has_better) <= most;
  std::vector<Step> steps;
  Board now = board;
  for (std::size_t number = 0; const ReviewStep& judged : review.steps) {
    ++number;
    if (all_fit || (judged.better && steps.size() + 2 <= most)) {
      Step& played = steps.emplace_back(step_of(now, judged.move, fmt::format("{}.", number), click));
      played.strokes.front().after = fmt::format(" {}", judgment_text(judged));
      played.is_mistake = judged.is_dead_end || judged.lost > 0;
      if (judged.better)
        steps.push_back(step_of(now, *judged.better, fmt::format("Better than {}:", number), click));
    }
    now = replay(now, {judged.move}).board;
  }
  steps.push_back({std::move(now)});
  return steps;
}

std::vector<Step> stencil_steps(const Board& board, const std::vector<Move>& edits, std::size_t bytes) {
  require_drawable(board);
  PaletteBuilder colors;
  std::vector<Stroke> strokes;
  for (const auto& [place, color] : edits) {
    require_cell(board, place, "an edit");
    const ColorId id = colors.id_of(color);
    if (id == strokes.size()) strokes.push_back({fmt::format("{}.", id + 1), color});
    strokes[id].marks.push_back(place);
  }
  const std::size_t each = strokes_in_a_step(strokes.size(), most_steps(board, bytes));
  std::vector<Step> steps{{board}};
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    Step& step = steps.back();
    step.changing.resize(board.cells().size());
    for (const Place place : strokes[i].marks) step.changing[board.index_of(place)] = true;
    if (strokes[i].marks.size() > 1) strokes[i].after = fmt::format(" ({} cells)", strokes[i].marks.size());
    step.strokes.push_back(std::move(strokes[i]));
    if (step.strokes.size() == each || i + 1 == strokes.size())
      steps.push_back({after_strokes(step.board, step.strokes)});
  }
  return steps;
}

}  // namespace minpaint::render
