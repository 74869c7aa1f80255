// Sets of regions. Nothing here knows of the game.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace minpaint::check {

template <int Words>
struct Set {
  void add(int member) { words[member / 64] |= std::uint64_t{1} << member % 64; }
  Set operator|(const Set& other) const { return with(other, std::bit_or()); }
  Set operator&(const Set& other) const { return with(other, std::bit_and()); }
  Set operator-(const Set& other) const {
    return with(other, [](auto a, auto b) { return a & ~b; });
  }
  bool within(const Set& other) const { return (*this - other).empty(); }
  bool meets(const Set& other) const { return !(*this & other).empty(); }
  bool empty() const { return std::ranges::none_of(words, std::identity()); }

  int size() const {
    int members = 0;
    for (const std::uint64_t word : words) members += std::popcount(word);
    return members;
  }

  /// The set must have a member.
  int lowest() const {
    const auto word = std::ranges::find_if(words, std::identity());
    return static_cast<int>(word - words.begin()) * 64 + std::countr_zero(*word);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int w = 0; w < Words; ++w) {
      for (std::uint64_t word = words[w]; word != 0; word &= word - 1) visit(w * 64 + std::countr_zero(word));
    }
  }

  template <class Operation>
  Set with(Set other, Operation operation) const {
    std::ranges::transform(words, other.words, other.words.begin(), operation);
    return other;
  }

  std::array<std::uint64_t, Words> words{};
};

/// A list of sets, in which those that hold a given set are quick to find.
template <int Words>
class SetList {
 public:
  void add(const Set<Words>& set) {
    for (std::size_t level = 0, place = unions_[0].size(); level < kLevels; ++level, place /= kRun) {
      unions_[level].resize(place + 1);
      unions_[level][place] = unions_[level][place] | set;
    }
  }

  /// Whether `accept` holds for the place of any that holds `set`.
  template <class Accept>
  bool any_holding(const Set<Words>& set, Accept accept, std::size_t level = kLevels - 1,
                   std::size_t first = 0) const {
    for (std::size_t place = first; place < std::min(first + kRun, unions_[level].size()); ++place) {
      if (!set.within(unions_[level][place])) continue;
      if (level == 0 ? accept(place) : any_holding(set, accept, level - 1, place * kRun)) return true;
    }
    return false;
  }

 private:
  static constexpr std::size_t kRun = 8;
  static constexpr std::size_t kLevels = 10;
  // The sets, the union of each run of them, the union of each run of those, and so on.
  std::array<std::vector<Set<Words>>, kLevels> unions_;
};

}  // namespace minpaint::check
