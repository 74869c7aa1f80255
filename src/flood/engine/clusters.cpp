// A k-d tree without the tree: split the rows by the member that about half of them have, and repeat.
#include "flood/engine/clusters.hpp"

#include <cstdlib>

#include "flood/engine/lanes.hpp"

namespace minpaint::search {
namespace {

constexpr int kSample = kWordBits;
constexpr int kBlockWords = kLanes / kWordBits;
constexpr std::size_t kRowsForOneThread = 1 << 13;

// The member that splits a sample of the rows most evenly; -1 if the sample's sets are all equal.
int splitting_member(const SetTable& table, Rows rows) {
  int best = -1;
  int best_distance = kSample / 2;
  for (int first = 0; first < table.words(); first += kBlockWords) {
    const int words = std::min(kBlockWords, table.words() - first);
    std::array<Lanes, kSample> block;
    for (int i = 0; i < kSample; ++i) {
      const Word* set = table.set(rows.begin + rows.size() / kSample * i);
      for (int w = 0; w < words; ++w) block[i].set_word(w, set[first + w]);
    }
    transpose(block.data());
    for (int w = 0; w < words; ++w) {
      for (int bit = 0; bit < kWordBits; ++bit) {
        const int distance = std::abs(std::popcount(block[bit].word(w)) - kSample / 2);
        if (distance >= best_distance) continue;
        best_distance = distance;
        best = (first + w) * kWordBits + bit;
      }
    }
  }
  return best;
}

// Moves the sets without the splitting member to the front, and returns where the others start.
std::size_t split(Context& context, SetTable& table, Rows rows) {
  std::size_t front = rows.begin;
  context.run([&] {
    const int member = splitting_member(table, rows);
    if (member < 0) {
      front += rows.size() / 2;
      return;
    }
    const int w = member / kWordBits;
    const int bit = member % kWordBits;
    const std::size_t stride = table.stride();
    Word* to = table.set(rows.begin);
    for (Word *from = to, *end = table.set(rows.end); from != end; from += stride) {
      const Word lacks = ~from[w] >> bit & 1;
      for (std::size_t i = 0; i < stride; ++i)
        std::swap(from[i], to[i]);  // Always: a branch would be a coin toss.
      to += lacks * stride;
    }
    front = (to - table.set(0)) / stride;
  });
  return front;
}

void split_down(Context& context, SetTable& table, Rows rows, std::vector<Rows>& runs) {
  while (rows.size() > kLanes) {
    const std::size_t middle = split(context, table, rows);
    split_down(context, table, {rows.begin, middle}, runs);
    rows.begin = middle;
  }
  runs.push_back(rows);
}

}  // namespace

std::vector<Rows> cluster(Context& context, SetTable& table) {
  std::vector<Rows> runs;
  std::vector<Rows> open{{0, table.size()}};
  while (!open.empty()) {
    std::vector<std::vector<Rows>> pieces(open.size());
    context.workers.for_each(open.size(), [&](std::size_t i) {
      context.budget.check();
      if (open[i].size() <= kRowsForOneThread) {
        split_down(context, table, open[i], pieces[i]);
        return;
      }
      const std::size_t middle = split(context, table, open[i]);
      pieces[i] = {{open[i].begin, middle}, {middle, open[i].end}};
    });
    open.clear();
    for (const std::vector<Rows>& some : pieces) {
      for (const Rows& rows : some) (rows.size() <= kLanes ? runs : open).push_back(rows);
    }
  }
  std::ranges::sort(runs, {}, &Rows::begin);
  return runs;
}

}  // namespace minpaint::search
