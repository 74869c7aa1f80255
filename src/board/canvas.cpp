#include "board/canvas.hpp"

#include <algorithm>
#include <utility>

namespace minpaint {
namespace {

constexpr int kNoPatch = -1;
constexpr std::size_t kStepsOfAFill = 16;

void append(std::vector<int>& to, const std::vector<int>& from) {
  to.insert(to.end(), from.begin(), from.end());
}

}  // namespace

Canvas::Canvas(const Board& board, Watch watch)
    : board_(board), watch_(std::move(watch)), adjacency_(board), patch_of_(board.cells().size(), kNoPatch) {}

Canvas::Effect Canvas::fill(int cell, ColorId color) {
  watch_.step(kStepsOfAFill);
  int patch = patch_at(cell);
  Effect effect = {std::exchange(patches_[patch].color, color), patches_[patch].cells};
  if (auto fresh = patches_[patch].fresh_beside.extract(color))
    effect.joined = spread(patch, std::move(fresh.mapped()));

  // Patches of one color never touch between fills, so those merged here bring no further ones.
  std::vector<int> beside = std::exchange(patches_[patch].patches_beside, {});
  for (int& other : beside) other = root_of(other);
  std::ranges::sort(beside);
  beside.erase(std::ranges::unique(beside).begin(), beside.end());
  std::erase(beside, patch);
  for (const int other : beside) {
    if (patches_[other].color == color) {
      patch = merge(patch, other);
      ++effect.joined;
    } else {
      patches_[patch].patches_beside.push_back(other);
    }
  }
  return effect;
}

bool Canvas::same_region(int a, int b) {
  return patch_at(a) == patch_at(b);
}

ColorId Canvas::color_at(int cell) {
  return patch_of_[cell] == kNoPatch ? board_.cells()[cell] : patches_[root_of(patch_of_[cell])].color;
}

int Canvas::patch_at(int cell) {
  if (patch_of_[cell] == kNoPatch) {
    const int patch = static_cast<int>(patches_.size());
    patches_.push_back({.merged_into = patch, .color = board_.cells()[cell]});
    spread(patch, {cell});
  }
  return root_of(patch_of_[cell]);
}

int Canvas::root_of(int patch) {
  while (patches_[patch].merged_into != patch) patch = patches_[patch].merged_into;
  return patch;
}

// Adds `cells`, which have the patch's color, and all fresh cells of that color connected to them. Returns
// how many regions they made up.
int Canvas::spread(int patch, std::vector<int> cells) {
  Patch& own = patches_[patch];
  int regions = 0;
  for (std::size_t given = cells.size(); !cells.empty();) {
    const int cell = cells.back();
    cells.pop_back();
    const bool is_given = cells.size() < given;
    if (is_given) --given;
    if (patch_of_[cell] != kNoPatch) continue;
    if (is_given) ++regions;
    patch_of_[cell] = patch;
    ++own.cells;
    watch_.step();
    adjacency_.for_each_neighbor(cell, [&](int next) {
      if (patch_of_[next] == kNoPatch) {
        const ColorId color = board_.cells()[next];
        if (color != kHole) (color == own.color ? cells : own.fresh_beside[color]).push_back(next);
      } else if (const int other = root_of(patch_of_[next]); other != patch) {
        own.patches_beside.push_back(other);
        patches_[other].patches_beside.push_back(patch);
      }
    });
  }
  return regions;
}

int Canvas::merge(int a, int b) {
  if (patches_[a].cells < patches_[b].cells) std::swap(a, b);
  Patch& large = patches_[a];
  const Patch small = std::exchange(patches_[b], {.merged_into = a, .color = large.color});
  large.cells += small.cells;
  append(large.patches_beside, small.patches_beside);
  for (const auto& [color, cells] : small.fresh_beside) append(large.fresh_beside[color], cells);
  return a;
}

}  // namespace minpaint
