#pragma once

#include <cstddef>
#include <vector>

#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// One way for a zone to end. With `kNoColor`: in whatever color its neighbors leave, keeping nothing.
struct Candidate {
  int zone = 0;
  int color = 0;
  int cells = 0;
  bool open = true;
};

/// The colors that each zone may still end in, as a search closes and reopens them.
/// Whenever a zone is down to one color, that color is closed for its neighbors.
class Candidates {
 public:
  /// Lists enough candidates to hold a best coloring. Each zone has a neighbor, and there are two colors or
  /// more.
  explicit Candidates(const Problem& problem);

  int size() const { return static_cast<int>(all_.size()); }
  const Candidate& operator[](int id) const { return all_[id]; }
  /// A zone's candidates run from `first(zone)` to just before `first(zone + 1)`, by rising color.
  int first(int zone) const { return first_[zone]; }
  int open_count(int zone) const { return open_count_[zone]; }
  /// How often the zone has had a part in a dead end.
  int dead_ends(int zone) const { return dead_ends_[zone]; }

  /// Both return false if some zone is left without a candidate; then only `reopen_since` may follow.
  bool close(int id);
  bool choose(int id);

  std::size_t mark() const { return closed_.size(); }
  void reopen_since(std::size_t mark);

 private:
  int find_open(int zone, int color) const;
  int only_color(int zone) const;
  bool close_one(int id, std::vector<int>& decided);

  const Problem& problem_;
  std::vector<Candidate> all_;
  std::vector<int> first_{0};
  std::vector<int> open_count_;
  std::vector<int> dead_ends_;
  std::vector<int> closed_;
};

}  // namespace minpaint::stencils
