#include "generate/random_board.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/adjacency.hpp"
#include "generate/requirements.hpp"

namespace minpaint {
namespace {

constexpr int kUnset = -1;
constexpr std::size_t kBytesPerRandomCell = 14;
constexpr int kTriesForContrast = 8;

// The patch of each cell. Patches grow from random cells, at random places of their common frontier.
std::vector<int> grow_patches(const Adjacency& adjacency, int cells, int patches, Random& random,
                              Watch& watch) {
  std::vector<int> frontier(cells);
  std::iota(frontier.begin(), frontier.end(), 0);
  random.shuffle(frontier, watch);
  frontier.resize(patches);
  std::vector<int> patch_of(cells, kUnset);
  for (int patch = 0; patch < patches; ++patch) {
    watch.step();
    patch_of[frontier[patch]] = patch;
  }
  if (patches == cells) return patch_of;
  while (!frontier.empty()) {
    watch.step();
    std::swap(frontier[random.below(static_cast<int>(frontier.size()))], frontier.back());
    const int cell = frontier.back();
    frontier.pop_back();
    adjacency.for_each_neighbor(cell, [&](int next) {
      if (patch_of[next] != kUnset) return;
      patch_of[next] = patch_of[cell];
      frontier.push_back(next);
    });
  }
  // One row of triangles falls into islands, which no patch may have reached.
  for (int cell = 0; cell < cells; ++cell) {
    if (patch_of[cell] == kUnset) patch_of[cell] = cell == 0 ? 0 : patch_of[cell - 1];
  }
  return patch_of;
}

// The first patches, which lie anywhere, take one color each. The others draw theirs in row order, so
// that those already colored beside them are few and agree with each other.
std::vector<int> color_patches(const Adjacency& adjacency, const std::vector<int>& patch_of,
                               const Texture& texture, int colors, Random& random, Watch& watch) {
  std::vector<int> color_of(texture.patches, kUnset);
  std::iota(color_of.begin(), color_of.begin() + colors, 0);
  for (int cell = 0; cell < std::ssize(patch_of); ++cell) {
    watch.step();
    if (color_of[patch_of[cell]] != kUnset) continue;
    int color = 0;
    bool repeats = true;
    for (int tries = random.below(100) < texture.contrast_percent ? kTriesForContrast : 1;
         repeats && tries > 0; --tries) {
      color = random.below(colors);
      repeats = false;
      adjacency.for_each_neighbor(cell,
                                  [&](int next) { repeats = repeats || color_of[patch_of[next]] == color; });
    }
    color_of[patch_of[cell]] = color;
  }
  return color_of;
}

}  // namespace

Board random_board(const GenerateOptions& options, const Texture& texture, Random& random, Budget& budget) {
  const int size = options.rows * options.cols;
  const int colors = std::min(static_cast<int>(texture.colors.size()), texture.patches);
  const Charge held(budget, design::bytes_for(size, kBytesPerRandomCell));
  Watch watch = budget.watch();
  const Board blank(options.rows, options.cols, {0}, Cells(std::vector<std::uint8_t>(size)), options.tiling);
  const Adjacency adjacency(blank);
  const std::vector<int> patch_of = grow_patches(adjacency, size, texture.patches, random, watch);
  const std::vector<int> color_of = color_patches(adjacency, patch_of, texture, colors, random, watch);
  Cells cells;
  cells.reserve(size);
  for (const int patch : patch_of) {
    watch.step();
    cells.push_back(color_of[patch]);
  }
  return blank.repainted({texture.colors.begin(), texture.colors.begin() + colors}, std::move(cells));
}

}  // namespace minpaint
