#pragma once

#include <stdexcept>
#include <vector>

namespace minpaint::check {

inline constexpr int kNone = -1;

/// Rejects the certificate unless `condition` holds.
inline void require(bool condition, const char* reason) {
  if (!condition) throw std::runtime_error(reason);
}

/// The cells of a board, or the regions of an island.
struct Graph {
  int size() const { return static_cast<int>(color.size()); }

  void connect(int a, int b) {
    if (a == b || color[a] == kNone || color[b] == kNone) return;
    neighbors[a].push_back(b);
    neighbors[b].push_back(a);
  }

  /// Goes breadth first along each edge for which `enter(from, to)` holds.
  template <class Enter>
  void walk(int start, Enter enter) const {
    std::vector<int> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int from = queue[next];
      for (const int to : neighbors[from]) {
        if (enter(from, to)) queue.push_back(to);
      }
    }
  }

  std::vector<int> color;  ///< `kNone` for a hole.
  std::vector<std::vector<int>> neighbors;
};

}  // namespace minpaint::check
