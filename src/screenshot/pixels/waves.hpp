#pragma once

#include <complex>
#include <numbers>
#include <utility>
#include <vector>

#include "text/reading_watch.hpp"

namespace minpaint::screenshot {

/// Its strength, and its phase at 0.
using Wave = std::complex<double>;

constexpr double kTurn = 2 * std::numbers::pi;

/// The Fourier component of `values`, each of which lies in the middle of its pixel.
template <class Value>
Wave wave_in(const std::vector<Value>& values, double period) {
  ReadingWatch::step(values.size() / 8);
  // Goertzel's recurrence, from the far end.
  const double twice_cosine = 2 * std::cos(kTurn / period);
  Value last{};
  Value before{};
  for (std::size_t i = values.size(); i-- > 0;)
    before = std::exchange(last, values[i] + twice_cosine * last - before);
  return (Wave(last) - std::polar(1.0, kTurn / period) * before) * std::polar(1.0, -kTurn / period / 2);
}

}  // namespace minpaint::screenshot
