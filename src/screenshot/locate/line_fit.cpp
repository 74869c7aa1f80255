#include "screenshot/locate/line_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kUsualAboveMean = 0.15;  // Of the way from a profile's mean to its peak.
constexpr double kMostDrift = 1.5;       // In pixels, between one pitch and the next over the whole picture.
constexpr double kSamePitch = 0.04;
constexpr double kWidestGap = 0.3;  // Of the pitch.
constexpr double kCostOfMoving = 0.001;

// Roots keep one long line of the furniture from outweighing many short ones of the board.
EdgeProfile excess_of(const EdgeProfile& profile) {
  std::vector<float> values = profile.values();
  for (float& value : values) value = std::sqrt(value);
  const float mean = std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
  const float usual = mean + kUsualAboveMean * (std::ranges::max(values) - mean);
  for (float& value : values) value -= usual;
  return {std::move(values), profile.first()};
}

LineFit best_line_fit(const EdgeProfile& excess, double pitch) {
  LineFit best{{0, pitch, 0}, 0};
  for (int phase = 0; phase < pitch; ++phase) {
    const Axis all{static_cast<double>(excess.first() + phase), pitch};
    int first = 0;
    double sum = 0;
    for (int line = 0; all.at(line) < excess.end(); ++line) {
      if (sum <= 0) {
        sum = 0;
        first = line;
      }
      sum += excess.at(all.at(line));
      if (sum > best.score) best = {{all.at(first), pitch, line - first}, sum};
    }
  }
  return best;
}

}  // namespace

std::vector<double> pitches_within(int length, double least, double largest) {
  std::vector<double> pitches;
  double pitch = least;
  while (pitch <= largest) {
    pitches.push_back(pitch);
    pitch *= 1 + kMostDrift / length;
  }
  return pitches;
}

std::vector<LineFit> best_line_fits(const EdgeProfile& profile, const std::vector<double>& pitches) {
  const EdgeProfile excess = excess_of(profile);
  std::vector<LineFit> fits;
  fits.reserve(pitches.size());
  for (const double pitch : pitches) {
    ReadingWatch::step(static_cast<std::size_t>(excess.end()));
    fits.push_back(best_line_fit(excess, pitch));
  }
  return fits;
}

std::vector<int> best_peaks(const std::vector<double>& pitches, std::vector<double> scores, int count) {
  std::vector<int> peaks;
  while (!scores.empty() && std::ssize(peaks) < count) {
    const auto best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    if (scores[best] <= 0) break;
    peaks.push_back(best);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      if (std::abs(pitches[i] / pitches[best] - 1) < kSamePitch) scores[i] = 0;
    }
  }
  return peaks;
}

double edges_on(const EdgeProfile& profile, const Axis& axis, double gap) {
  double sum = 0;
  for (int line = 0; line <= axis.count; ++line)
    sum += profile.at(axis.at(line) - gap / 2) + profile.at(axis.at(line) + gap / 2);
  return sum;
}

double second_edge_offset(const EdgeProfile& profile, const Axis& axis) {
  const auto edges_at = [&](int offset) {
    return edges_on(profile, {axis.start + offset, axis.pitch, axis.count});
  };
  const auto widest = static_cast<int>(axis.pitch * kWidestGap);
  double most = edges_at(0) / 2;
  int second = 0;
  for (int offset = -widest; offset <= widest; ++offset) {
    const double edges = edges_at(offset);
    if (std::abs(offset) < 2 || edges <= most || edges < edges_at(offset - 1) || edges < edges_at(offset + 1))
      continue;
    most = edges;
    second = offset;
  }
  return second;
}

Axis refined(const EdgeProfile& profile, const Axis& axis, double gap) {
  const int reach = std::max(3, static_cast<int>(axis.pitch / 6));  // In half pixels.
  Axis best = axis;
  double most = 0;
  for (int front = -reach; front <= reach; ++front) {
    for (int back = -reach; back <= reach; ++back) {
      const Axis tried{axis.start + front / 2.0, axis.pitch + (back - front) / 2.0 / axis.count, axis.count};
      // The slight cost of moving holds an end in place where the edges say nothing.
      const double edges =
          edges_on(profile, tried, gap) * (1 - kCostOfMoving * (std::abs(front) + std::abs(back)));
      if (edges <= most) continue;
      most = edges;
      best = tried;
    }
  }
  return best;
}

}  // namespace minpaint::screenshot
