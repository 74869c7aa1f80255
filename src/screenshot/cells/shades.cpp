// Some browsers change pixels by one level, against fingerprinting, and so does rounding between color
// profiles.
#include "screenshot/cells/shades.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::size_t kMostShades = 1024;
constexpr int kNoiseSpan = 2;  // One level down and one up.

bool are_within_noise(Rgb a, Rgb b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= kNoiseSpan;
}

std::optional<std::map<Rgb, int>> pixels_by_color(const Image& image) {
  std::map<Rgb, int> counts;
  auto last = counts.end();
  for (int y = 0; y < image.height; ++y) {
    ReadingWatch::step(image.width / 8);
    for (int x = 0; x < image.width; ++x) {
      if (image.is_clear(x, y)) continue;
      if (last == counts.end() || last->first != image.at(x, y))
        last = counts.try_emplace(image.at(x, y)).first;
      ++last->second;
      if (counts.size() > kMostShades) return std::nullopt;
    }
  }
  return counts;
}

}  // namespace

std::optional<std::map<Rgb, Rgb>> noisy_shades(const Image& image) {
  const std::optional<std::map<Rgb, int>> counts = pixels_by_color(image);
  if (!counts) return std::nullopt;
  std::vector<Rgb> rest;
  for (const auto& [color, count] : *counts) rest.push_back(color);
  std::map<Rgb, Rgb> shades;
  while (!rest.empty()) {
    std::vector<Rgb> family{rest.back()};
    rest.pop_back();
    for (std::size_t i = 0; i < family.size(); ++i) {
      const auto near =
          std::ranges::partition(rest, [&](Rgb other) { return !are_within_noise(other, family[i]); });
      family.insert(family.end(), near.begin(), near.end());
      rest.erase(near.begin(), near.end());
    }
    // A longer run of shades is a gradient, or a numbering.
    const bool is_noise = std::ranges::all_of(family, [&](Rgb a) {
      return std::ranges::all_of(family, [&](Rgb b) { return are_within_noise(a, b); });
    });
    const Rgb usual =
        std::ranges::max(family, {}, [&](Rgb color) { return std::pair(counts->at(color), color); });
    for (const Rgb shade : family) {
      if (is_noise && shade != usual) shades[shade] = usual;
    }
  }
  return shades;
}

Image with_shades_replaced(Image image, const std::map<Rgb, Rgb>& shades) {
  for (int y = 0; y < image.height; ++y) {
    ReadingWatch::step(image.width / 8);
    for (int x = 0; x < image.width; ++x) {
      const auto shade = shades.find(image.at(x, y));
      if (shade != shades.end() && !image.is_clear(x, y)) image.set(x, y, shade->second);
    }
  }
  return image;
}

}  // namespace minpaint::screenshot
