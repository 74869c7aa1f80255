#include "stencil/candidates.hpp"

#include <algorithm>

namespace minpaint::stencils {
namespace {

constexpr int kNotOpen = -1;

// A zone with d neighbors finds one of any d + 1 colors free. So it never needs more than its d + 1 best,
// and if there are that many colors, those that keep nothing can be chosen after all other zones' colors.
ColorCounts useful_color_counts(const Problem& problem, int zone) {
  const int enough = static_cast<int>(problem.neighbors[zone].size()) + 1;
  const ColorCounts& held = problem.color_counts[zone];
  ColorCounts color_counts;
  if (problem.colors < enough) {
    for (int color = 0; color < problem.colors; ++color) color_counts.push_back({color, 0});
    for (const ColorCount& color_count : held) color_counts[color_count.color] = color_count;
    return color_counts;
  }
  color_counts.assign(held.begin(), held.begin() + std::min(enough, static_cast<int>(held.size())));
  if (std::ssize(color_counts) < enough) color_counts.push_back({kNoColor, 0});
  std::ranges::sort(color_counts, {}, &ColorCount::color);
  return color_counts;
}

}  // namespace

Candidates::Candidates(const Problem& problem) : problem_(problem), dead_ends_(problem.zones()) {
  for (int zone = 0; zone < problem.zones(); ++zone) {
    for (const ColorCount& color_count : useful_color_counts(problem, zone))
      all_.push_back({zone, color_count.color, color_count.cells});
    open_count_.push_back(size() - first_.back());
    first_.push_back(size());
  }
}

bool Candidates::close(int id) {
  std::vector<int> decided;
  if (!close_one(id, decided)) return false;
  while (!decided.empty()) {
    const int zone = decided.back();
    decided.pop_back();
    const int color = only_color(zone);
    if (color == kNoColor) continue;
    for (const int other : problem_.neighbors[zone]) {
      const int clash = find_open(other, color);
      if (clash == kNotOpen || close_one(clash, decided)) continue;
      ++dead_ends_[zone];
      ++dead_ends_[other];
      return false;
    }
  }
  return true;
}

bool Candidates::choose(int id) {
  const int zone = all_[id].zone;
  for (int other = first(zone); other < first(zone + 1); ++other) {
    if (other != id && all_[other].open && !close(other)) return false;
  }
  return true;
}

void Candidates::reopen_since(std::size_t mark) {
  for (; closed_.size() > mark; closed_.pop_back()) {
    Candidate& candidate = all_[closed_.back()];
    candidate.open = true;
    ++open_count_[candidate.zone];
  }
}

int Candidates::find_open(int zone, int color) const {
  const auto end = all_.begin() + first(zone + 1);
  const auto found = std::ranges::lower_bound(all_.begin() + first(zone), end, color, {}, &Candidate::color);
  return found != end && found->color == color && found->open ? static_cast<int>(found - all_.begin())
                                                              : kNotOpen;
}

int Candidates::only_color(int zone) const {
  int id = first(zone);
  while (!all_[id].open) ++id;
  return all_[id].color;
}

bool Candidates::close_one(int id, std::vector<int>& decided) {
  const int zone = all_[id].zone;
  all_[id].open = false;
  closed_.push_back(id);
  if (--open_count_[zone] == 1) decided.push_back(zone);
  return open_count_[zone] > 0;
}

}  // namespace minpaint::stencils
