// Threads in two or three directions, which pass over and under each other in turn.
#include <algorithm>
#include <utility>

#include "generate/styles/layout.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

// In lanes, from one thread to the next.
constexpr int kClosestPitch = 2;
constexpr int kDetailOfOpenWeaves = 13;

// Threads that run the same way.
struct Threads {
  int axis;
  std::vector<Span> bands;
};

enum class ThreadEnds : std::uint8_t { at_edges, in_fringe, ragged };

// Even, or like a tartan: in pairs, or thick and thin in turn.
Threads lay_threads(const Grid& grid, int axis, int pitch, int width, Random& random) {
  // On a narrow board, a few close threads weave better than one.
  const int widest = std::max(grid.extent(axis).width() / 3 + 1, kClosestPitch);
  if (pitch > kClosestPitch + 1) pitch = std::min(pitch + random.between(-1, 1), widest);
  // Among squares, threads wider than their gaps look like blocks.
  width = std::min(width, grid.tiling() == Tiling::square ? pitch / 2 : pitch - 1);
  const int gap = pitch - width;
  Rhythm rhythm = {{width, width}, {gap, gap}};
  // The hardest levels need an even, close weave, with no margin to join up the ground.
  if (pitch == kClosestPitch && !random.one_in(6))
    return {axis, lay_bands(grid, axis, rhythm, grid.axes() == 3 ? random.below(3) : 0, random)};
  const int kind = random.below(5);
  const int turn = random.below(2);
  if (kind == 0) rhythm.bands[turn] = width == 1 ? 2 : width / 2;
  if (kind == 1) rhythm.gaps[turn] = gap == 1 ? 2 : gap / 2;
  const bool is_slant = grid.axes() == 3 && axis > 0;
  return {axis, lay_bands(grid, axis, rhythm, is_slant ? random.below(pitch + 1) : (gap + 2) / 3, random)};
}

// The lanes that a thread runs through, of those `across` it. It ends a little past a crossing.
Span length_of_thread(const Threads& across, ThreadEnds ends, int overhang, Random& random) {
  if (ends == ThreadEnds::at_edges || across.bands.size() < 2) return {};
  const Span fringe = Span{across.bands.front().first, across.bands.back().last}.grown(overhang);
  if (ends == ThreadEnds::in_fringe) return fringe;
  return random.pick<Span>({{}, fringe, {.first = fringe.first}, {.last = fringe.last}});
}

}  // namespace

Pattern draw_weave(const Grid& grid, int detail, Random& random) {
  const int pitch = std::max(grid.side_of_parts(random.between(2 * detail, 4 * detail)), kClosestPitch);
  const int width = std::max(1, pitch * random.between(3, 6) / 9);
  std::vector<Threads> sets;
  if (grid.swaps_slants()) {
    // A slant and its twin cross each other. A third direction hides the ground, unless they spread out.
    const bool has_third = random.one_in(2);
    const int spread = has_third && (pitch > kClosestPitch || detail <= kDetailOfOpenWeaves) ? width : 0;
    sets.push_back(lay_threads(grid, 1, pitch + spread, width, random));
    if (has_third)
      sets.push_back(lay_threads(grid, 0, pitch + spread + random.below(2) * width, width, random));
  } else {
    for (const int axis : two_axes(grid, random))
      sets.push_back(lay_threads(grid, axis, pitch, width, random));
  }

  const ThreadEnds ends = random.pick<ThreadEnds>(
      {ThreadEnds::at_edges, ThreadEnds::at_edges, ThreadEnds::in_fringe, ThreadEnds::ragged});
  Pattern pattern(grid);
  std::vector<int> place_in_set = {0};
  for (const auto& [axis, bands] : sets) {
    const bool is_folded = grid.swaps_slants() && axis == 1;
    const Threads& across = sets.front().axis == axis ? sets.back() : sets.front();
    // Twins draw the second half of a set that the symmetry reverses.
    const std::size_t count = is_folded || grid.keeps_lanes(axis) ? bands.size() : (bands.size() + 1) / 2;
    for (std::size_t place = 0; place < count; ++place) {
      Shape shape = Shape::band(axis, bands[place]);
      if (!is_folded) shape = shape.cut(across.axis, length_of_thread(across, ends, (width + 1) / 2, random));
      if (pattern.add(grid.cells_in(shape)) != Pattern::kGround)
        place_in_set.push_back(static_cast<int>(place));
    }
  }
  const int phase = random.below(2);
  for (int later = 2; later < pattern.size(); ++later) {
    for (int earlier = 1; earlier < later; ++earlier) {
      const bool is_over = (place_in_set[earlier] + place_in_set[later]) % 2 == phase;
      pattern.interlace(grid, is_over ? earlier : later, is_over ? later : earlier);
    }
  }
  return pattern;
}

}  // namespace minpaint::design
