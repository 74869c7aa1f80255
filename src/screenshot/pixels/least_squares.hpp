#pragma once

#include <span>
#include <vector>

namespace minpaint::screenshot {

/// The unknowns that best satisfy some linear equations.
class LeastSquares {
 public:
  /// `ridge` pulls every unknown toward 0. It must be positive, which keeps the equations solvable.
  LeastSquares(int unknowns, double ridge);

  /// The sum of each of `terms` times its unknown should be `value`.
  void add(std::span<const double> terms, double value, double weight);
  std::vector<double> solved() &&;

 private:
  std::vector<std::vector<double>> rows_;  // The normal equations, each with its right side last.
};

}  // namespace minpaint::screenshot
