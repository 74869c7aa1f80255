#include "screenshot/pixels/edges.hpp"

#include <algorithm>
#include <cmath>

namespace minpaint::screenshot {
namespace {

constexpr float kNoiseStep = 4;
constexpr float kPlainStep = 24;
// The length in pixels over which an edge is averaged.
constexpr int kSmallPicture = 200;
constexpr int kRunInSmallPicture = 3;
constexpr int kLeastRun = 6;
constexpr int kRunsAcross = 100;

double slope_of(Direction direction) {
  if (direction == Direction::falling) return definition_of(Tiling::triangle).rise;
  return direction == Direction::rising ? -definition_of(Tiling::triangle).rise : 0;
}

// The step onto each line from the one before, between mean colors over `run` pixels from `along`.
std::vector<float> steps_at(const IntegralImage& picture, Direction direction, int first_line, int lines,
                            int along, int run) {
  std::vector<ColorVector> means(lines);
  for (int t = along; t < along + run; ++t) {
    const int shift = first_line + static_cast<int>(std::lround(slope_of(direction) * (t + 0.5)));
    if (direction == Direction::vertical) {
      for (int line = 0; line < lines; ++line) means[line] += picture.pixel(line + shift, t);
    } else {
      for (int line = 0; line < lines; ++line) means[line] += picture.pixel(t, line + shift);
    }
  }
  std::vector<float> steps(lines);
  for (int i = 2; i + 1 < lines; ++i)
    steps[i] = step_across(means[i - 2], means[i - 1], means[i], means[i + 1]) / static_cast<float>(run);
  // Grain and dithering make steps everywhere; an edge stands out from them.
  std::vector<float> sorted = steps;
  const auto low = sorted.begin() + lines / 3;
  std::ranges::nth_element(sorted, low);
  for (float& step : steps) step -= 2 * *low;
  return steps;
}

}  // namespace

float edge_weight(float step) {
  if (step <= kNoiseStep) return 0;
  return step >= kPlainStep ? 1 : std::log(step / kNoiseStep) / std::log(kPlainStep / kNoiseStep);
}

Edges::Edges(const IntegralImage& picture, Direction direction) {
  const bool vertical = direction == Direction::vertical;
  const int length = vertical ? picture.height() : picture.width();
  const auto climb = static_cast<int>(slope_of(direction) * length);
  first_line_ = std::min(0, -climb);
  lines_ = (vertical ? picture.width() : picture.height()) + std::abs(climb) + 1;
  const int shorter = std::min(picture.width(), picture.height());
  const int run = std::max(shorter < kSmallPicture ? kRunInSmallPicture : kLeastRun, shorter / kRunsAcross);
  std::vector<float> before(lines_);
  for (int along = 0; along + run <= length; along += run) {
    std::vector<float> steps = steps_at(picture, direction, first_line_, lines_, along, run);
    // An edge must last for two runs, which the strokes of text and the curves of icons seldom do.
    const auto lasting = [&](int line) { return std::min(steps[line], before[line]); };
    for (int line = 1; line + 1 < lines_; ++line) {
      const float step = lasting(line);
      if (step > kNoiseStep && step >= lasting(line - 1) && step >= lasting(line + 1))
        pieces_.push_back({line, along, edge_weight(step)});
    }
    before = std::move(steps);
  }
}

EdgeProfile Edges::profile(double from, double to) const {
  std::vector<float> values(lines_);
  for (const auto& [line, along, weight] : pieces_) {
    if (along < from || along > to) continue;
    values[line - 1] += weight / 2;
    values[line] += weight;
    values[line + 1] += weight / 2;
  }
  return {std::move(values), first_line_};
}

}  // namespace minpaint::screenshot
