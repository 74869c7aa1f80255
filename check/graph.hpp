#pragma once

#include <array>
#include <numeric>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace minpaint::check {

inline constexpr int kNone = -1;

/// Rejects the certificate unless `condition` holds.
inline void require(bool condition, const char* reason) {
  if (!condition) throw std::runtime_error(reason);
}

/// Lists of numbers, stored end to end.
struct Lists {
  int size() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const int> operator[](int list) const {
    return {numbers.data() + starts[list], numbers.data() + starts[list + 1]};
  }
  /// Makes a list of the numbers that are in none yet.
  void end_list() { starts.push_back(static_cast<int>(numbers.size())); }

  std::vector<int> numbers;
  std::vector<int> starts{0};
};

using Edges = std::vector<std::array<int, 2>>;

/// The cells of a board, or the regions of an island.
struct Graph {
  /// Leaves out loops, and edges to holes.
  Graph(std::vector<int> colors, Edges edges) : color(std::move(colors)) {
    std::erase_if(edges, [&](auto ends) {
      return ends[0] == ends[1] || color[ends[0]] == kNone || color[ends[1]] == kNone;
    });
    // Each list is filled from its end back to its start.
    std::vector<int>& places = neighbors.starts;
    places.resize(color.size() + 1);
    for (const auto& ends : edges) {
      for (const int end : ends) ++places[end];
    }
    std::partial_sum(places.begin(), places.end(), places.begin());
    neighbors.numbers.resize(places.back());
    for (const auto& [a, b] : edges) {
      neighbors.numbers[--places[a]] = b;
      neighbors.numbers[--places[b]] = a;
    }
  }

  int size() const { return static_cast<int>(color.size()); }

  /// Goes breadth first along each edge for which `enter(from, to)` holds.
  template <class Enter>
  void walk(int start, Enter enter) const {
    std::vector<int> queue;
    const auto leave = [&](int from) {
      for (const int to : neighbors[from]) {
        if (enter(from, to)) queue.push_back(to);
      }
    };
    leave(start);
    for (std::size_t next = 0; next < queue.size();) leave(queue[next++]);
  }

  std::vector<int> color;  ///< `kNone` for a hole.
  Lists neighbors;         ///< One may be listed twice.
};

}  // namespace minpaint::check
