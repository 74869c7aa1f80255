#include "flood/needed/descent.hpp"

#include <algorithm>
#include <cmath>

#include "flood/chain/greedy.hpp"

namespace minpaint::search {
namespace {

// More witnesses give smaller sets, and take longer to compare.
constexpr int kWitnessesSought = 16;
// A step is about one operation on a word of a set, and work is in the states of a beam.
constexpr std::uint64_t kStepsPerWork = 16;
constexpr std::uint64_t kStepsBetweenChecks = 8192;
constexpr std::uint64_t kMostStepsUnchecked = 1 << 20;
constexpr double kUrgencyTemperature = 3;
constexpr double kHighestExponent = 60;

std::uint32_t path_after(std::uint32_t path, int color) {
  return (path + color + 1) * 0x9E3779B1 ^ path >> 15U;
}

}  // namespace

Teamwork::Teamwork(Context& shared, const RegionGraph& graph, int center, int target)
    : context(shared), island(shared.budget, graph, center, target), sets(shared.budget) {
  const std::vector<int> steps = urgencies(island.graph, 0, shared.budget.watch());
  const double temperature = std::max(kUrgencyTemperature, steps[0] / kHighestExponent);
  urgency.reserve(steps.size());
  for (const int far : steps) urgency.push_back(static_cast<float>(std::exp(far / temperature)));
}

Descent::Frame::Frame(Budget& budget, const ReachGraph& island)
    : reach(budget, island.words),
      beside(budget, island.members.size()),
      witnesses(budget, island.graph.colors),
      promise(budget, island.graph.colors) {}

Descent::Descent(Teamwork& team)
    : team_(team),
      island_(team.island),
      words_(island_.words),
      colors_(island_.graph.colors),
      learner_(team.context.budget, island_),
      gains_(team.context.budget, island_.graph.adjacent.size()),
      gains_end_(colors_) {}

Descent::Outcome Descent::run(std::span<const int> held, int paid) {
  Budget& budget = team_.context.budget;
  while (std::ssize(indexes_) <= paid) indexes_.emplace_back(budget, island_.graph.size());
  while (std::ssize(frames_) <= paid) frames_.emplace_back(budget, island_);
  paid_ = paid;
  start_at(held);
  Outcome outcome{};
  if (team_.context.techniques.instructions == Instructions::portable) {
    run_on_vectors<kPortableVectorBytes>([&] { outcome = search<LanesOf<kPortableVectorBytes>>(); });
  } else {
    run_on_vectors<kWidestVectorBytes>([&] { outcome = search<Lanes>(); });
  }
  count_work();
  return outcome;
}

std::vector<int> Descent::paid_colors() const {
  std::vector<int> colors(depth_);
  for (int depth = 0; depth < depth_; ++depth) colors[depth] = frames_[depth].color;
  return colors;
}

// It does not recurse: a corridor is thousands of moves deep, and a game engine's thread has a small stack.
template <class Lanes>
Descent::Outcome Descent::search() {
  if (is_known_to_fail<Lanes>()) return Outcome::fails;
  for (bool is_new = true;;) {
    Frame& frame = frames_[depth_];
    const int level = paid_ - depth_;
    if (is_new) {
      ++states_;
      steps_ += static_cast<std::uint64_t>(colors_) * (words_ + 4);
      if (reaches_all(frame.reach.data())) return Outcome::finishes;
    }
    int color = kNone;
    if (level > 0) {
      if (is_new) find_witnesses<Lanes>(frame, level - 1);
      note_new_sets<Lanes>(frame, level - 1);
      color = next_child(frame);
    }
    is_new = color != kNone;
    if (is_new) {
      descend(color);
      // It pauses only after it has learned, or it might never get further.
      if (steps_ >= kMostStepsUnchecked) check_limits();
      continue;
    }
    witness_ = level == 0 ? learner_.learn(frame.reach.data())
                          : learner_.learn(frame.reach.data(), frame.witnesses.data(), indexes_[level - 1]);
    team_.sets.add(level, witness_);
    if (depth_ == 0) return Outcome::fails;
    ascend();
    if (steps_ < kStepsBetweenChecks) continue;
    if (must_pause()) return Outcome::paused;
    if (!team_.busy.empty()) leave_refuted_states<Lanes>();
  }
}

template <class Lanes>
bool Descent::is_known_to_fail() {
  SetIndex& index = indexes_[paid_];
  index.update<Lanes>(team_.sets, paid_);
  const Word* reach = frames_[0].reach.data();
  witness_ = {};
  index.for_each_missed<Lanes>(reach, [&](std::size_t first, const Lanes& lanes, const Word*) {
    witness_ = index[first + lanes.lowest()];
  });
  for (std::size_t number = index.indexed(); number < index.size(); ++number) {
    if (!sets_meet(reach, index[number].regions, words_)) witness_ = index[number];
  }
  return witness_.regions != nullptr;
}

// A child's finishing moves can wait: they enter no closed set that it misses.
template <class Lanes>
void Descent::find_witnesses(Frame& frame, int level) {
  const int words = words_;
  const Word* reach = frame.reach.data();
  int* gains = gains_.data();
  for (int color = 0, count = 0; color < colors_; ++color) {
    const Word* beside = &frame.beside[color * words];
    float promise = 0;
    for_each_member(
        words, [&](int w) { return beside[w] & ~reach[w]; },
        [&](int region) {
          gains[count++] = region;
          promise += team_.urgency[region];
        });
    gains_end_[color] = count;
    frame.promise[color] = promise;
    frame.witnesses[color].count = 0;
  }
  SetIndex& index = indexes_[level];
  index.update<Lanes>(team_.sets, level);
  frame.sets_seen = index.indexed();
  const auto visit = [&](std::size_t first, const Lanes& missed, const Word* columns) {
    for (int color = 0, begin = 0; color < colors_; begin = gains_end_[color++]) {
      Witnesses& witnesses = frame.witnesses[color];
      if (witnesses.count >= kWitnessesSought) continue;
      Lanes lanes = missed;
      for (int i = begin, end = gains_end_[color]; i < end; ++i)
        lanes -= SetIndex::column<Lanes>(columns, gains[i]);
      if (lanes.none()) continue;
      int count = witnesses.count;
      for (int w = kLanes / kWordBits - 1; w >= 0; --w) {
        for (Word rest = lanes.word(w); rest != 0 && count < kWitnessesSought;) {
          const int bit = kWordBits - 1 - std::countl_zero(rest);
          rest ^= Word{1} << bit;
          witnesses.numbers[count++] = static_cast<std::uint32_t>(first + w * kWordBits + bit);
        }
      }
      witnesses.count = count;
    }
  };
  steps_ += 2 * words * index.for_each_missed<Lanes>(reach, visit);
}

template <class Lanes>
void Descent::note_new_sets(Frame& frame, int level) {
  SetIndex& index = indexes_[level];
  index.update<Lanes>(team_.sets, level);
  for (; frame.sets_seen < index.size(); ++frame.sets_seen) {
    const Word* set = index[frame.sets_seen].regions;
    if (sets_meet(set, frame.reach.data(), words_)) continue;
    for (int color = 0; color < colors_; ++color) {
      if (!sets_meet(set, &frame.beside[color * words_], words_)) frame.witnesses[color].add(frame.sets_seen);
    }
  }
}

// Another thread may have ruled out a state that this one is deep within.
template <class Lanes>
void Descent::leave_refuted_states() {
  for (int depth = 0; depth < depth_; ++depth) {
    Frame& frame = frames_[depth];
    note_new_sets<Lanes>(frame, paid_ - depth - 1);
    while (frame.witnesses[frame.color].count > 0 && depth_ > depth) ascend();
  }
}

void Descent::start_at(std::span<const int> held) {
  depth_ = 0;
  Frame& frame = frames_[0];
  Word* reach = frame.reach.data();
  std::ranges::fill(frame.reach, 0);
  std::ranges::fill(frame.beside, 0);
  for (const int region : held) {
    add_member(reach, region);
    island_.add_neighbors(region, reach);
  }
  play_finishing_moves(reach);
  for_each_member(
      words_, [&](int w) { return reach[w]; },
      [&](int region) {
        island_.add_neighbors(region, &frame.beside[island_.graph.color[region] * words_]);
      });
  frame.path = path_after(0, held.front());
}

void Descent::descend(int color) {
  const int words = words_;
  Frame& parent = frames_[depth_];
  Frame& child = frames_[++depth_];
  parent.color = color;
  Word* reach = child.reach.data();
  Word* beside = child.beside.data();
  for (int w = 0; w < words; ++w) reach[w] = parent.reach[w] | parent.beside[color * words + w];
  play_finishing_moves(reach);
  std::ranges::copy(parent.beside, beside);
  for_each_member(
      words, [&](int w) { return reach[w] & ~parent.reach[w]; },
      [&](int region) { island_.add_neighbors(region, beside + island_.graph.color[region] * words); });
  if (team_.busy.empty()) return;
  child.path = path_after(parent.path, color);
  busy_slot(child.path).store(child.path, std::memory_order_relaxed);
}

void Descent::ascend() {
  if (!team_.busy.empty()) busy_slot(frames_[depth_].path).store(0, std::memory_order_relaxed);
  --depth_;
}

void Descent::play_finishing_moves(Word* reach) const {
  const int words = words_;
  for (int color = 0, quiet = 0; quiet < colors_; ++quiet, color = color + 1 == colors_ ? 0 : color + 1) {
    if (color == island_.target || !lies_within(&island_.members[color * words], reach, words)) continue;
    const Word* bordering = &island_.bordering[color * words];
    if (lies_within(bordering, reach, words)) continue;
    for (int w = 0; w < words; ++w) reach[w] |= bordering[w];
    quiet = 0;
  }
}

bool Descent::reaches_all(const Word* reach) const {
  int count = 0;
  for (int w = 0; w < words_; ++w) count += std::popcount(reach[w]);
  return count == island_.graph.size();
}

// The most promising color that has no witness, and if possible no other thread. One that reaches nothing new
// comes last, and by then has the witnesses of the others.
int Descent::next_child(const Frame& frame) const {
  int best = kNone;
  float highest = -1;
  for (int color = 0; color < colors_; ++color) {
    if (frame.witnesses[color].count > 0) continue;
    float promise = frame.promise[color];
    if (const std::uint32_t path = path_after(frame.path, color);
        !team_.busy.empty() && busy_slot(path).load(std::memory_order_relaxed) == path)
      promise = promise / (1 + promise);  // Below the urgency of any region.
    if (promise <= highest) continue;
    highest = promise;
    best = color;
  }
  return best;
}

std::atomic<std::uint32_t>& Descent::busy_slot(std::uint32_t path) const {
  return team_.busy[std::uint64_t{path} * team_.busy.size() >> 32U];
}

void Descent::count_work() {
  team_.context.budget.count_states(std::exchange(states_, 0));
  team_.context.budget.count_extra_work(std::exchange(steps_, 0) / kStepsPerWork);
}

[[gnu::noinline]] void Descent::check_limits() {
  count_work();
  team_.context.budget.check();
}

bool Descent::must_pause() {
  check_limits();
  return team_.is_over.load(std::memory_order_relaxed) || team_.context.budget.work() >= team_.pause_at ||
         team_.sets.size() >= team_.most_sets;
}

}  // namespace minpaint::search
