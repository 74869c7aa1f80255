// A parent rules out one color, so a subtree needs only its two best. A color's worth to a subtree is the
// cells that its root keeps, less what each child loses by falling back from that color to its second.
#include "stencil/tree.hpp"

#include <array>
#include <limits>
#include <utility>

namespace minpaint::stencils {
namespace {

constexpr int kUnlisted = std::numeric_limits<int>::min();

// The two best colors for the root of a subtree, each with the cells that the whole subtree then keeps.
using BestTwo = std::array<ColorCount, 2>;

void offer(BestTwo& best, ColorCount color_count) {
  for (ColorCount& place : best) {
    if (color_count.cells > place.cells ||
        (color_count.cells == place.cells && color_count.color < place.color))
      std::swap(color_count, place);
  }
}

class Worths {
 public:
  explicit Worths(int colors) : worth_(colors, kUnlisted) {}

  void add(int color, int cells) {
    if (worth_[color] == kUnlisted) {
      worth_[color] = 0;
      listed_.push_back(color);
    }
    worth_[color] += cells;
  }

  /// Adds `base` to all, and forgets them. The unlisted colors are alike, so two of them stand for all.
  BestTwo take_best(int base) {
    const std::size_t enough = listed_.size() + 2;
    for (int color = 0; std::cmp_less(color, worth_.size()) && listed_.size() < enough; ++color)
      add(color, 0);
    BestTwo best{{{kNoColor, kImpossible}, {kNoColor, kImpossible}}};
    for (const int color : listed_) offer(best, {color, base + std::exchange(worth_[color], kUnlisted)});
    listed_.clear();
    return best;
  }

 private:
  std::vector<int> worth_;
  std::vector<int> listed_;
};

}  // namespace

Coloring color_tree(const Problem& problem) {
  std::vector<BestTwo> best(problem.zones());
  Worths worths(problem.colors);
  for (int zone = problem.zones() - 1; zone >= 0; --zone) {
    for (const ColorCount& color_count : problem.color_counts[zone])
      worths.add(color_count.color, color_count.cells);
    int children_keep = 0;
    for (const int child : problem.neighbors[zone]) {
      if (child < zone) continue;
      const auto [first, second] = best[child];
      children_keep += first.cells;
      worths.add(first.color, second.cells - first.cells);
    }
    best[zone] = worths.take_best(children_keep);
  }

  Coloring coloring{.most_kept = best[0][0].cells, .proof = StencilProof::tree};
  for (int zone = 0; zone < problem.zones(); ++zone) {
    const int above = zone == 0 ? kNoColor : coloring.color_of[problem.neighbors[zone].front()];
    coloring.color_of.push_back(best[zone][best[zone][0].color == above ? 1 : 0].color);
  }
  coloring.kept = cells_kept(problem, coloring.color_of);
  return coloring;
}

}  // namespace minpaint::stencils
