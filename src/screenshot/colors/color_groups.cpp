// Groups are merged, nearest first, for as long as the nearest two are not clearly apart. Distance is
// measured in the scatter that the groups have so far, so flat colors are told apart at the slightest
// difference, and the uneven colors of paper or silk are not.
#include "screenshot/colors/color_groups.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace minpaint::screenshot {
namespace {

// One even spread of colors, cut in two, leaves halves that are 3.5 apart.
constexpr double kApart = 5.5;
constexpr double kSurelyApart = 6.5;
constexpr double kSurelyAlike = 4.8;
constexpr double kFarApart = 9;
constexpr double kBridged = 4;
constexpr double kSurelyBridged = 3;
constexpr int kMostSeeds = 150;
constexpr double kRivalDistance = 1.5;  // Over a cell's distance from the nearest group.
// How much chroma and hue move with lightness under shading.
constexpr double kChromaShading = 0.03;
constexpr double kHueShading = 0.012;
// In Oklab. The least variances are what rounding and JPEG leave.
constexpr double kLeastLightnessVariance = 0.25;
constexpr double kLeastTintVariance = 0.1;
constexpr double kFlatLightness = 0.56;
constexpr double kFlatTint = 0.4;
constexpr double kSeedRadius = 0.7;
constexpr double kSplinterDistance = 6;
constexpr double kStrayDistance = 4;

struct Cluster {
  ColorVector mean;
  std::vector<int> cells;
};

// The standard deviations of one color's cells. Shading moves lightness the most, and chroma along with it.
struct Scatter {
  double lightness = 0;
  double tint = 0;

  double distance(ColorVector a, ColorVector b) const {
    const double chroma_a = std::sqrt(a.y * a.y + a.z * a.z);
    const double chroma_b = std::sqrt(b.y * b.y + b.z * b.z);
    const ColorVector d = a - b;
    const double chroma_squared = (chroma_a - chroma_b) * (chroma_a - chroma_b);
    const double hue_squared = std::max(0.0, d.y * d.y + d.z * d.z - chroma_squared);
    const double shading = lightness * std::min(chroma_a, chroma_b);
    const auto over = [](double squared, double deviation) { return squared / (deviation * deviation); };
    return std::sqrt(over(d.x * d.x, lightness) +
                     over(chroma_squared, std::hypot(tint, shading * kChromaShading)) +
                     over(hue_squared, std::hypot(tint, shading * kHueShading)));
  }
};

Scatter scatter_of(const std::vector<Cluster>& clusters, const std::vector<ColorVector>& colors) {
  double lightness = 0;
  double tint = 0;
  for (const Cluster& cluster : clusters) {
    for (const int cell : cluster.cells) {
      const ColorVector d = colors[cell] - cluster.mean;
      lightness += d.x * d.x;
      tint += (d.y * d.y + d.z * d.z) / 2;
    }
  }
  const auto free = static_cast<double>(std::max<std::size_t>(1, colors.size() - clusters.size()));
  return {std::sqrt(lightness / free + kLeastLightnessVariance), std::sqrt(tint / free + kLeastTintVariance)};
}

void absorb(Cluster& into, const Cluster& other) {
  into.cells.insert(into.cells.end(), other.cells.begin(), other.cells.end());
  into.mean += (other.mean - into.mean) *
               (static_cast<double>(other.cells.size()) / static_cast<double>(into.cells.size()));
}

// Small clusters of nearly equal cells, few enough to compare each with each.
std::vector<Cluster> seeds_of(const std::vector<ColorVector>& colors, double radius = kSeedRadius) {
  std::vector<Cluster> seeds;
  for (int cell = 0; cell < std::ssize(colors); ++cell) {
    const Cluster alone{colors[cell], {cell}};
    const auto near = std::ranges::find_if(
        seeds, [&](const Cluster& seed) { return distance(seed.mean, alone.mean) < radius; });
    near == seeds.end() ? seeds.push_back(alone) : absorb(*near, alone);
    if (std::ssize(seeds) > kMostSeeds) return seeds_of(colors, radius * 1.5);
  }
  return seeds;
}

struct ClusterPair {
  int larger = 0;
  int smaller = 0;
  double distance = std::numeric_limits<double>::max();
};

ClusterPair nearest_pair(const std::vector<Cluster>& clusters, Scatter scatter) {
  ClusterPair nearest;
  for (int a = 0; a < std::ssize(clusters); ++a) {
    for (int b = 0; b < a; ++b) {
      const double apart = scatter.distance(clusters[a].mean, clusters[b].mean);
      if (apart >= nearest.distance) continue;
      nearest = clusters[a].cells.size() > clusters[b].cells.size() ? ClusterPair{a, b, apart}
                                                                    : ClusterPair{b, a, apart};
    }
  }
  return nearest;
}

class Grouping {
 public:
  Grouping(std::vector<ColorVector> colors, std::optional<int> count)
      : colors_(std::move(colors)), clusters_(seeds_of(colors_)), doubtful_(colors_.size()) {
    while (std::ssize(clusters_) > count.value_or(1)) {
      const ClusterPair pair = nearest_pair(clusters_, scatter());
      const bool alike = pair.distance < kApart || is_splintered(pair) || is_bridged(pair) || is_stray(pair);
      if (!count && !alike) break;
      if (count ? !alike && pair.distance > 2 * kApart
                : pair.distance > kSurelyAlike && !is_splintered(pair) && gap_within(pair) > kSurelyBridged)
        doubt(clusters_[pair.smaller]);
      absorb(clusters_[pair.larger], clusters_[pair.smaller]);
      clusters_.erase(clusters_.begin() + pair.smaller);
    }
    const ClusterPair pair = nearest_pair(clusters_, scatter());
    if (pair.distance < (count ? kSurelyAlike : kSurelyApart)) doubt(clusters_[pair.smaller]);
  }

  ColorGroups groups() const {
    ColorGroups groups{static_cast<int>(clusters_.size()), {}, doubtful_};
    const Scatter within = scatter();
    std::vector<double> distances(clusters_.size());
    for (std::size_t cell = 0; cell < colors_.size(); ++cell) {
      std::ranges::transform(clusters_, distances.begin(), [&](const Cluster& cluster) {
        return within.distance(cluster.mean, colors_[cell]);
      });
      const auto nearest = std::ranges::min_element(distances);
      groups.of_cell.push_back(static_cast<int>(nearest - distances.begin()));
      const auto rivals = std::ranges::count_if(
          distances, [&](double distance) { return distance < *nearest * kRivalDistance; });
      if (rivals > 1) groups.doubtful[cell] = true;
    }
    return groups;
  }

  bool is_flat() const { return scatter().lightness < kFlatLightness && scatter().tint < kFlatTint; }

 private:
  Scatter scatter() const { return scatter_of(clusters_, colors_); }

  // Clusters of a cell or two have had no chance to show their scatter, so they only seem to be far apart.
  bool is_splintered(const ClusterPair& pair) const {
    return clusters_.size() * 4 > colors_.size() &&
           distance(clusters_[pair.larger].mean, clusters_[pair.smaller].mean) < kSplinterDistance;
  }

  // The least distance between a cell of one cluster and a cell of the other.
  double gap_within(const ClusterPair& pair) const {
    const Scatter within = scatter();
    const auto nearest = [&](const Cluster& cluster, ColorVector to) {
      return colors_[std::ranges::min(cluster.cells, {},
                                      [&](int cell) { return within.distance(colors_[cell], to); })];
    };
    const ColorVector from = nearest(clusters_[pair.smaller], clusters_[pair.larger].mean);
    return within.distance(from, nearest(clusters_[pair.larger], from));
  }

  // One color may scatter more than the others. Its cells then run on from one cluster into the next.
  bool is_bridged(const ClusterPair& pair) const {
    return pair.distance < kFarApart && gap_within(pair) < kBridged;
  }

  // The last cells of a color, in a corner where the light was fitted worst.
  bool is_stray(const ClusterPair& pair) const {
    const Cluster& smaller = clusters_[pair.smaller];
    return smaller.cells.size() <= 2 && pair.distance < kFarApart &&
           distance(smaller.mean, clusters_[pair.larger].mean) < kStrayDistance;
  }

  void doubt(const Cluster& cluster) {
    for (const int cell : cluster.cells) doubtful_[cell] = true;
  }

  std::vector<ColorVector> colors_;
  std::vector<Cluster> clusters_;
  std::vector<bool> doubtful_;
};

}  // namespace

ColorGroups group_colors(const std::vector<PlacedColor>& cells, std::optional<int> count) {
  std::vector<ColorVector> colors(cells.size());
  std::ranges::transform(cells, colors.begin(), &PlacedColor::color);
  // Flat colors show that the light is even, and fitting a drift could only blur two that are close.
  if (const Grouping plain(std::move(colors), count); plain.is_flat()) return plain.groups();
  const ColorGroups rough = Grouping(evenly_lit(cells), count).groups();
  return Grouping(evenly_lit(cells, rough.of_cell), count).groups();
}

}  // namespace minpaint::screenshot
