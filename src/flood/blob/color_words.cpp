#include "flood/blob/color_words.hpp"

#include <bit>
#include <numeric>

#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

// A few regions that lie far apart, and then the rest, roughly from the outside in.
std::vector<int> outermost_first(const RegionGraph& island) {
  constexpr int kCorners = 4;
  std::vector<int> to_nearest(island.size(), island.size());
  std::vector<int> remoteness(island.size());
  for (int found = 0, corner = distances_from(island, 0).order.back(); found < kCorners; ++found) {
    const Distances walk = distances_from(island, corner);
    for (int region = 0; region < island.size(); ++region) {
      to_nearest[region] = std::min(to_nearest[region], walk.to[region]);
      remoteness[region] += walk.to[region] * walk.to[region];
    }
    corner = static_cast<int>(std::ranges::max_element(to_nearest) - to_nearest.begin());
  }
  std::vector<int> order(island.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int region) { return std::pair(-remoteness[region], region); });
  return order;
}

}  // namespace

ColorWords::ColorWords(Budget& budget, const RegionGraph& island, int most_radius)
    : most_radius_(most_radius), bit_of_(island.size()), of_byte_(budget), balls_(budget) {
  std::vector<std::vector<int>> of_color(island.colors);
  for (const int region : outermost_first(island)) {
    std::vector<int>& regions = of_color[island.color[region]];
    if (regions.size() < kWordBits) regions.push_back(region);
  }
  std::vector<Word> bits(island.colors);
  for (int color = 0; color < island.colors; ++color) {
    const std::size_t room = kWordBits - region_at_.size() % kWordBits;
    if (of_color[color].size() > room) region_at_.resize(region_at_.size() + room);
    plane_of_.push_back(static_cast<int>(region_at_.size() / kWordBits));
    for (const int region : of_color[color]) {
      bits[color] |= bit_of_[region] = Word{1} << region_at_.size() % kWordBits;
      region_at_.push_back(region);
    }
  }
  fill_byte_tables();
  const int planes = plane_of_.back() + 1;
  balls_.resize(place_of(planes, 0));
  for (int plane = 0; plane < planes; ++plane) {
    budget.check();
    fill_balls(island, plane);
  }
  for (int color = 0; color < island.colors; ++color)
    most_covered_.push_back(count_covered(color, bits[color]));
}

void ColorWords::fill_byte_tables() {
  const int size = static_cast<int>(bit_of_.size());
  of_byte_.resize(words_for(size) * 8 * 256);
  for (int byte = 0; byte < words_for(size) * 8; ++byte) {
    Word* table = &of_byte_[byte * 256];
    table[0] = 0;
    for (unsigned value = 1; value < 1U << std::clamp(size - byte * 8, 0, 8); ++value)
      table[value] = table[value & (value - 1)] | bit_of_[byte * 8 + std::countr_zero(value)];
  }
}

void ColorWords::fill_balls(const RegionGraph& island, int plane) {
  Word* ball = &balls_[place_of(plane, 0)];
  for (int v = 0; v < island.size(); ++v) *ball++ = plane_of_[island.color[v]] == plane ? bit_of_[v] : 0;
  for (int radius = 0; radius < most_radius_; ++radius) {
    const Word* inner = ball - island.size();
    for (int v = 0; v < island.size(); ++v) {
      Word bits = inner[v];
      for (const int beside : island.neighbors(v)) bits |= inner[beside];
      *ball++ = bits;
    }
  }
}

ColorWords::Counts ColorWords::count_covered(int color, Word bits) const {
  std::array<int, kTurns + kCosts> in_one{};  // By radius.
  for (int radius = 0, most = 0; radius < std::ssize(in_one); ++radius) {
    const Word* ball = balls(color, radius);
    for (std::size_t v = 0; v < bit_of_.size() && most < std::popcount(bits); ++v)
      most = std::max(most, std::popcount(ball[v] & bits));
    in_one[radius] = most;
  }
  Counts counts{};
  for (int turn = 0; turn < kTurns; ++turn) {
    for (int cost = 1; cost < kCosts; ++cost) {
      int most = 0;
      for (int part = 1; part <= cost; ++part)
        most = std::max(most, in_one[turn - 1 + part] + counts[turn][cost - part]);
      counts[turn][cost] = std::min(most, kWordBits);
    }
  }
  return counts;
}

}  // namespace minpaint::search
