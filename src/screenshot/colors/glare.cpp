// For photographs of a screen. A lamp's reflection adds a patch of white light, and the lens darkens the
// corners. Both are smooth, so they are fitted to the small differences between cells that look alike: first
// between neighbors, and then, as the picture clears, across the whole board.
#include "screenshot/colors/glare.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "screenshot/pixels/least_squares.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kGamma = 2.2;
constexpr float kBurntOut = 250;  // In sRGB.
constexpr int kBumpsAcross = 7;
constexpr int kBumps = kBumpsAcross * kBumpsAcross;
constexpr int kGainTerms = 5;
constexpr int kUnknowns = kBumps + kGainTerms;
// What is expected of them, in linear light.
constexpr double kUsualBump = 0.012;
constexpr double kUsualGain = 0.06;
constexpr std::size_t kPairsTried = 8000;

struct Round {
  double reach;  // Between the cells of a pair, in cell widths.
  double alike;  // In sRGB.
  double veil;   // Light that is added to both, so that glare which is still unknown parts them less.
};
constexpr std::array<Round, 6> kGlareRounds{
    {{1.6, 13, 0.25}, {2.4, 12, 0.15}, {3.5, 12, 0.08}, {6, 12, 0.04}, {1e9, 12, 0.02}, {1e9, 10, 0}}};

using Light = std::array<double, 3>;
using Field = std::array<double, kUnknowns>;

double to_light(double srgb) {
  return std::pow(srgb / 255, kGamma);
}

float from_light(double light) {
  return static_cast<float>(255 * std::pow(std::clamp(light, 0.0, 1.0), 1 / kGamma));
}

struct LitCell {
  CellSample* sample;
  Light light;
  Light noise;  // Its variance.
  Field terms;
};

// `place` is from -1 to 1.
Field terms_at(Point place) {
  constexpr double kSpacing = 2.0 / (kBumpsAcross - 1);
  Field terms{};
  for (int bump = 0; bump < kBumps; ++bump) {
    const int row = bump / kBumpsAcross;
    const Point away = place + Point{1, 1} - Point{1.0 * (bump % kBumpsAcross), 1.0 * row} * kSpacing;
    terms[bump] = kUsualBump * std::exp(-dot(away, away) / (1.3 * kSpacing * kSpacing));
  }
  const auto [x, y] = place;
  std::ranges::transform(std::array{x, y, x * x - 1.0 / 3, x * y, y * y - 1.0 / 3}, terms.begin() + kBumps,
                         [](double term) { return term * kUsualGain; });
  return terms;
}

class GlareFit {
 public:
  GlareFit(std::vector<CellSample>& samples, const std::vector<bool>& is_ignored, double pitch)
      : pitch_(pitch) {
    const Point first = samples.front().center;
    const Point span = samples.back().center - first + Point{pitch, pitch};
    for (std::size_t cell = 0; cell < samples.size(); ++cell) {
      const auto [r, g, b] = samples[cell].srgb;
      const Point at =
          samples[cell].seen_at.value_or(samples[cell].center) - first + Point{pitch, pitch} * 0.5;
      const auto noise = [](double srgb) {
        return srgb > kBurntOut ? 1 : std::pow(to_light(srgb + 3 + srgb / 40) - to_light(srgb) + 3e-4, 2);
      };
      if (!is_ignored[cell]) used_.push_back(cell);
      cells_.push_back({&samples[cell],
                        {to_light(r), to_light(g), to_light(b)},
                        {noise(r), noise(g), noise(b)},
                        terms_at({2 * at.x / span.x - 1, 2 * at.y / span.y - 1})});
    }
  }

  float remove() {
    if (used_.size() < 2) return 0;
    for (const Round round : kGlareRounds) {
      apply(round.veil);
      fit(round);
    }
    return from_light(apply(std::nullopt));
  }

 private:
  double sum_of(const LitCell& cell, int first, int end) const {
    return std::inner_product(cell.terms.begin() + first, cell.terms.begin() + end, field_.begin() + first,
                              0.0);
  }
  double glare_on(const LitCell& cell) const { return sum_of(cell, 0, kBumps); }
  double gain_of(const LitCell& cell) const { return 1 + sum_of(cell, kBumps, kUnknowns); }

  // With a veil, every cell is left under the strongest glare, which does not magnify the noise in dark ones.
  double apply(std::optional<double> veil) {
    std::vector<float> glares;
    double least_gain = 1;
    for (const std::size_t cell : used_) {
      glares.push_back(static_cast<float>(glare_on(cells_[cell])));
      least_gain = std::min(least_gain, gain_of(cells_[cell]));
    }
    const auto [least, most] = std::ranges::minmax(glares);
    for (const LitCell& cell : cells_) {
      const double glare = glare_on(cell) - (veil ? most + *veil : least);
      const double gain = gain_of(cell);
      const auto channel = [&](int i) {
        return cell.noise[i] == 1
                   ? 255
                   : from_light((cell.light[i] * gain - glare * tint_[i]) / std::max(least_gain, 0.5));
      };
      cell.sample->srgb = {channel(0), channel(1), channel(2)};
    }
    return most - least;
  }

  template <class Use>
  void for_each_pair(double reach, Use use) const {
    const auto count = static_cast<double>(used_.size());
    const double near = std::min(count, 3 * reach * reach);
    const auto stride = 1 + static_cast<std::size_t>(count * near / 2 / kPairsTried);
    std::size_t seen = 0;
    for (std::size_t a = 0; a < used_.size(); ++a) {
      ReadingWatch::step(16);
      const LitCell& first = cells_[used_[a]];
      for (std::size_t b = a + 1 + seen++ * 7 % stride; b < used_.size(); b += stride) {
        const Point apart = (cells_[used_[b]].sample->center - first.sample->center) * (1 / pitch_);
        if (apart.y > reach + 1) break;
        if (dot(apart, apart) < reach * reach) use(first, cells_[used_[b]]);
      }
    }
  }

  void fit(Round round) {
    LeastSquares squares(kUnknowns, 1);
    // The camera's white balance tints the glare.
    Light explained{};
    Light offered{};
    for_each_pair(round.reach, [&](const LitCell& a, const LitCell& b) {
      const double unlike = distance(a.sample->srgb, b.sample->srgb) / round.alike;
      if (unlike > 2) return;
      const double glare = glare_on(a) - glare_on(b);
      for (int i = 0; i < 3; ++i) {
        Field terms;
        for (int k = 0; k < kBumps; ++k) terms[k] = (a.terms[k] - b.terms[k]) * tint_[i];
        const double light = (a.light[i] + b.light[i]) / 2;
        for (int k = kBumps; k < kUnknowns; ++k) terms[k] = (b.terms[k] - a.terms[k]) * light;
        const double weight = std::exp(-unlike * unlike) / (a.noise[i] + b.noise[i]);
        squares.add(terms, a.light[i] - b.light[i], weight);
        explained[i] += weight * glare * (a.light[i] - b.light[i] + light * (gain_of(a) - gain_of(b)));
        offered[i] += weight * glare * glare;
      }
    });
    constexpr double kTintPrior = 200;
    const double lean =
        (explained[0] - offered[0] - explained[2] + offered[2]) / (offered[0] + offered[2] + kTintPrior);
    tint_ = {1 + std::clamp(lean, -0.3, 0.3), 1, 1 - std::clamp(lean, -0.3, 0.3)};
    std::ranges::copy(std::move(squares).solved(), field_.begin());
  }

  double pitch_;
  std::vector<LitCell> cells_;
  std::vector<std::size_t> used_;
  Field field_{};
  Light tint_{1, 1, 1};
};

}  // namespace

float remove_glare(std::vector<CellSample>& samples, const std::vector<bool>& is_ignored, double pitch) {
  return GlareFit(samples, is_ignored, pitch).remove();
}

}  // namespace minpaint::screenshot
