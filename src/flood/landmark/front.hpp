// One state of the landmark beam: what a chain reaches, and how near that is to each landmark.
//
// A region weighs half as much for each step from a landmark. The logarithm of the weight reached is then a
// distance that also counts the second and third best ways there.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "flood/engine/bits.hpp"
#include "flood/landmark/landmarks.hpp"

namespace minpaint::search {

class Front {
 public:
  Front(Budget& budget, const Landmarks& landmarks)
      : landmarks_(&landmarks),
        reached_(budget, words_for(landmarks.graph.size()), 0),
        by_color_(budget, landmarks.graph.colors, {}) {
    while (rims_.size() < by_color_.size()) rims_.emplace_back(budget);
  }

  /// Becomes the state before the first paid move.
  void start() {
    const RegionGraph& graph = landmarks_->graph;
    for (const int color : graph.color) ++by_color_[color].unreached;
    --by_color_[graph.color[0]].unreached;
    reached_[0] = 1;
    sums_ = {.unit_distance = landmarks_->distances[0], .unreached = graph.size() - 1};
    reach_around(0);
    play_finishing_moves();
  }

  void assign(const Front& other) {
    const int first = std::min(sums_.full_words, other.sums_.full_words);
    const int last = std::max(sums_.last_word, other.sums_.last_word);
    std::copy(&other.reached_[first], &other.reached_[last] + 1, &reached_[first]);
    for (std::size_t color = 0; color < rims_.size(); ++color) rims_[color].assign(other.rims_[color]);
    by_color_.assign(other.by_color_);
    sums_ = other.sums_;
  }

  void play(int color) {
    take(color);
    play_finishing_moves();
    while (sums_.full_words < sums_.last_word && reached_[sums_.full_words] == ~Word{0}) ++sums_.full_words;
    keep_weights_in_range();
  }

  int unreached() const { return sums_.unreached; }
  bool reaches(int region) const { return (reached_[region / kWordBits] >> region % kWordBits & 1) != 0; }
  const Buffer<int>& rim(int color) const { return rims_[color]; }

  /// Equal for equal states, and seldom else.
  std::uint32_t hash_after(int color) const { return sums_.hash + by_color_[color].hash; }

  /// A guess, from the rim alone, at the moves left after `color`.
  float score_after(int color) const {
    const OfColor& rim = by_color_[color];
    ByLandmark<float> powers;
    for (int i = 0; i < kLandmarks; ++i) {
      const float weight = sums_.weight[i] + kGainOfTaking * rim.weight[i];
      const float distance =
          std::max(0.0F, static_cast<float>(sums_.unit_distance[i] + kSlack) - rough_log2(weight));
      powers[i] = (distance * distance) * (distance * distance);
    }
    // This norm heeds the farthest landmark most, yet takes a step toward any other that comes cheap.
    const float far = std::sqrt(std::sqrt(std::accumulate(powers.begin(), powers.end(), 0.0F)));
    const int left = std::max(1, sums_.unreached - static_cast<int>(rims_[color].size()));
    return far + 2 * rough_log2(static_cast<float>(left));
  }

 private:
  struct OfColor {
    ByLandmark<float> weight;  // Of its rim, as is the next.
    std::uint32_t hash;
    int unreached;
  };

  struct Sums {
    ByLandmark<float> weight{};
    ByLandmark<int> unit_distance{};  // At which a region weighs 1.
    std::uint32_t hash = 0;
    int unreached = 0;
    int full_words = 0;  // Of `reached_`: those before this are full, and those after the next are empty.
    int last_word = 0;
  };

  static constexpr int kExponentShift = 23;
  static constexpr int kExponentOfOne = 127;
  static constexpr int kMostSteps = 60;
  static constexpr int kStepsToRescale = 20;
  static constexpr int kSlack = 4;  // The many regions around a landmark make it look this much nearer.
  static constexpr float kGainOfTaking = 1.5F;

  // A float's bits are nearly its logarithm. Unlike the library's functions, these two become vector code.
  static float rough_log2(float x) {
    const int bits = std::bit_cast<int>(x);
    const float fraction = static_cast<float>(bits & ((1 << kExponentShift) - 1)) / (1 << kExponentShift);
    return static_cast<float>((bits >> kExponentShift) - kExponentOfOne) +
           fraction * (1.346F - 0.346F * fraction);
  }
  static float weight_at(int steps) {
    return std::bit_cast<float>((kExponentOfOne - std::clamp(steps, -kMostSteps, kMostSteps))
                                << kExponentShift);
  }

  void reach_around(int region) {
    const RegionGraph& graph = landmarks_->graph;
    for (const int beside : graph.neighbors(region)) {
      if (reaches(beside)) continue;
      reached_[beside / kWordBits] |= Word{1} << beside % kWordBits;
      sums_.last_word = std::max(sums_.last_word, beside / kWordBits);
      --sums_.unreached;
      const int color = graph.color[beside];
      rims_[color].push_back(beside);
      OfColor& rim = by_color_[color];
      const ByLandmark<int> distance = landmarks_->distances[beside];
      ByLandmark<float> weight;
      for (int i = 0; i < kLandmarks; ++i) weight[i] = weight_at(distance[i] - sums_.unit_distance[i]);
      for (int i = 0; i < kLandmarks; ++i) rim.weight[i] += weight[i];
      for (int i = 0; i < kLandmarks; ++i) sums_.weight[i] += weight[i];
      rim.hash +=
          static_cast<std::uint32_t>(beside) * (static_cast<std::uint32_t>(beside) * 0x9E3779B1U >> 7 | 1);
      if (--rim.unreached == 0 && color != landmarks_->target) finishing_.push_back(color);
    }
  }

  void take(int color) {
    // Touching regions differ in color, so this list does not grow meanwhile.
    for (const int region : rims_[color]) reach_around(region);
    rims_[color].resize(0);
    sums_.hash = hash_after(color);
    by_color_[color] = {.unreached = by_color_[color].unreached};
  }

  void play_finishing_moves() {
    while (!finishing_.empty()) {
      const int color = finishing_.back();
      finishing_.pop_back();
      take(color);
    }
  }

  void keep_weights_in_range() {
    for (int i = 0; i < kLandmarks; ++i) {
      if (sums_.weight[i] < weight_at(-kStepsToRescale)) continue;
      sums_.unit_distance[i] -= kStepsToRescale;
      sums_.weight[i] *= weight_at(kStepsToRescale);
      // Arithmetic on floats that are nearly zero is slow.
      for (OfColor& rim : by_color_)
        rim.weight[i] =
            rim.weight[i] < weight_at(kMostSteps) ? 0 : rim.weight[i] * weight_at(kStepsToRescale);
    }
  }

  const Landmarks* landmarks_;
  Buffer<Word> reached_;
  std::vector<Buffer<int>> rims_;  // By color.
  Buffer<OfColor> by_color_;
  Sums sums_;
  std::vector<int> finishing_;
};

}  // namespace minpaint::search
