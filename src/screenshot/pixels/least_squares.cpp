#include "screenshot/pixels/least_squares.hpp"

namespace minpaint::screenshot {

LeastSquares::LeastSquares(int unknowns, double ridge) : rows_(unknowns, std::vector<double>(unknowns + 1)) {
  for (int i = 0; i < unknowns; ++i) rows_[i][i] = ridge;
}

// The matrix is symmetric, so only its upper half is kept.
void LeastSquares::add(std::span<const double> terms, double value, double weight) {
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (terms[i] == 0) continue;
    const double factor = weight * terms[i];
    std::vector<double>& row = rows_[i];
    for (std::size_t j = i; j < terms.size(); ++j) row[j] += factor * terms[j];
    row.back() += factor * value;
  }
}

std::vector<double> LeastSquares::solved() && {
  const std::size_t count = rows_.size();
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    for (std::size_t i = pivot + 1; i < count; ++i) {
      const double factor = rows_[pivot][i] / rows_[pivot][pivot];
      for (std::size_t j = i; j <= count; ++j) rows_[i][j] -= factor * rows_[pivot][j];
    }
  }
  std::vector<double> unknowns(count);
  for (std::size_t i = count; i-- > 0;) {
    double rest = rows_[i].back();
    for (std::size_t j = i + 1; j < count; ++j) rest -= rows_[i][j] * unknowns[j];
    unknowns[i] = rest / rows_[i][i];
  }
  return unknowns;
}

}  // namespace minpaint::screenshot
