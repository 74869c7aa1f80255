// Finds, for each set of a table, whether another holds it.
//
// A block keeps up to 256 sets as columns. Those that hold a given set are the intersection of its
// members' columns, which is mostly empty after a few. Similar sets share a leaf block, and a summary
// block holds the unions of 256 leaves, so the same question picks the leaves worth asking.
#include "flood/engine/dominance.hpp"

#include <bitset>

#include "flood/engine/clusters.hpp"
#include "flood/engine/lanes.hpp"
#include "flood/engine/word_sets.hpp"

namespace minpaint::search {
namespace {

constexpr std::size_t kLeavesPerTask = 8;
constexpr std::size_t kMostRowsForPairs = 24;

bool keeps_pinned(SetTable& table, std::size_t row, std::size_t holder) {
  return !sets_meet(table.pinned(row), table.loose(holder), table.guard_words());
}

// Comparing each pair of a few rows takes less time than making their columns.
void drop_by_pairs(SetTable& table) {
  std::bitset<kMostRowsForPairs> dropped;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t other = 0; other < table.size(); ++other) {
      if (!lies_within(table.set(row), table.set(other), table.words()) || other == row || dropped[other] ||
          !keeps_pinned(table, row, other))
        continue;
      dropped.set(row);
      break;
    }
  }
  table.keep_if([&](std::size_t row) { return !dropped[row]; });
}

template <class Lanes>
class Blocks {
 public:
  Blocks(Budget& budget, std::size_t count, int words)
      : words_(words),
        columns_(budget, count * words * kWordBits),
        in_use_(budget, count),
        shared_(budget, count * words),
        unions_(budget, count * words) {}

  template <class RowOf>
  void fill(std::size_t block, int count, RowOf row_of) {
    to_columns(count, words_, row_of, &columns_[block * words_ * kWordBits]);
    in_use_[block] = Lanes::first(count);
    for (int w = 0; w < words_; ++w) {
      Word in_all = ~Word{0};
      Word in_any = 0;
      for (int lane = 0; lane < count; ++lane) {
        in_all &= row_of(lane)[w];
        in_any |= row_of(lane)[w];
      }
      shared_[block * words_ + w] = in_all;
      unions_[block * words_ + w] = in_any;
    }
  }

  const Word* union_of(std::size_t block) const { return &unions_[block * words_]; }
  const Lanes& in_use(std::size_t block) const { return in_use_[block]; }

  /// Those of `lanes` whose sets hold `set`.
  Lanes holders(std::size_t block, const Word* set, Lanes lanes) const {
    const Word* shared = &shared_[block * words_];
    for (int w = words_ - 1; w >= 0; --w) {
      const Lanes* columns = &columns_[(block * words_ + w) * kWordBits];
      for (Word rest = set[w] & ~shared[w]; rest != 0; rest &= rest - 1)
        lanes &= columns[std::countr_zero(rest)];
      if (lanes.none()) break;
    }
    return lanes;
  }

 private:
  int words_;
  Buffer<Lanes> columns_;
  Buffer<Lanes> in_use_;
  Buffer<Word> shared_;
  Buffer<Word> unions_;
};

template <int VectorBytes>
class DominanceFilter {
 public:
  using Lanes = LanesOf<VectorBytes>;

  DominanceFilter(Context& context, SetTable& table)
      : context_(context),
        table_(table),
        runs_(cluster(context, table)),
        leaves_(context.budget, runs_.size(), table.words()),
        alive_(context.budget, runs_.size()),
        summaries_(context.budget, runs_.size() > 1 ? summary_count() : 0, table.words()) {}

  void run() {
    for_each_leaf([&](std::size_t leaf) { filter_within(leaf); });
    if (runs_.size() > 1) {
      for (std::size_t s = 0; s < summary_count(); ++s) summarize(s);
      for_each_leaf([&](std::size_t leaf) { filter_against_later(leaf); });
    }
    std::size_t leaf = 0;
    table_.keep_if([&](std::size_t row) {
      if (row == runs_[leaf].end) ++leaf;
      return alive_[leaf].has(row - runs_[leaf].begin);
    });
  }

 private:
  std::size_t summary_count() const { return (runs_.size() + kLanes - 1) / kLanes; }

  template <class Visit>
  void for_each_leaf(Visit visit) {
    context_.workers.for_each((runs_.size() + kLeavesPerTask - 1) / kLeavesPerTask, [&](std::size_t task) {
      context_.budget.check();
      const std::size_t end = std::min(runs_.size(), (task + 1) * kLeavesPerTask);
      run_on_vectors<VectorBytes>([&] {
        for (std::size_t leaf = task * kLeavesPerTask; leaf < end; ++leaf) visit(leaf);
      });
    });
  }

  void filter_within(std::size_t leaf) {
    const int count = static_cast<int>(runs_[leaf].size());
    const auto set_of = [&](int lane) { return table_.set(runs_[leaf].begin + lane); };
    leaves_.fill(leaf, count, set_of);
    Lanes alive = leaves_.in_use(leaf);
    for (int lane = 0; lane < count; ++lane) {
      const Lanes others = alive - Lanes::only(lane);
      if (yields(runs_[leaf].begin + lane, leaf, others)) alive = others;
    }
    alive_[leaf] = alive;
  }

  void summarize(std::size_t summary) {
    const std::size_t first = summary * kLanes;
    const int count = static_cast<int>(std::min<std::size_t>(kLanes, runs_.size() - first));
    summaries_.fill(summary, count, [&](int lane) { return leaves_.union_of(first + lane); });
  }

  // Each split put the sets with its member last, so a set's holders lie in its own leaf or a later
  // one. Looking only ahead also means that two equal sets never drop each other.
  void filter_against_later(std::size_t leaf) {
    const Lanes candidates = alive_[leaf];
    const Lanes up_to_own = Lanes::first(static_cast<int>(leaf % kLanes) + 1);
    candidates.for_each([&](int lane) {
      const std::size_t row = runs_[leaf].begin + lane;
      const Word* set = table_.set(row);
      bool held = false;
      for (std::size_t s = leaf / kLanes; s < summary_count() && !held; ++s) {
        if (!lies_within(set, summaries_.union_of(s), table_.words())) continue;
        const Lanes later = s == leaf / kLanes ? summaries_.in_use(s) - up_to_own : summaries_.in_use(s);
        held = summaries_.holders(s, set, later).any_of([&](int offset) {
          const std::size_t other = s * kLanes + offset;
          return yields(row, other, leaves_.in_use(other));
        });
      }
      if (held) alive_[leaf].remove(lane);
    });
  }

  // Whether `row` yields to one of those `lanes` of `leaf`.
  bool yields(std::size_t row, std::size_t leaf, const Lanes& lanes) {
    const Lanes holders = leaves_.holders(leaf, table_.set(row), lanes);
    if (holders.none()) return false;
    if (table_.guard_words() == 0) return true;
    return holders.any_of([&](int lane) { return keeps_pinned(table_, row, runs_[leaf].begin + lane); });
  }

  Context& context_;
  SetTable& table_;
  std::vector<Rows> runs_;
  Blocks<Lanes> leaves_;
  Buffer<Lanes> alive_;
  Blocks<Lanes> summaries_;
};

}  // namespace

void drop_dominated(Context& context, SetTable& table) {
  if (table.size() <= kMostRowsForPairs) {
    drop_by_pairs(table);
  } else if (context.techniques.instructions == Instructions::portable) {
    DominanceFilter<kPortableVectorBytes>(context, table).run();
  } else {
    DominanceFilter<kWidestVectorBytes>(context, table).run();
  }
}

}  // namespace minpaint::search
