#pragma once

#include <optional>
#include <string>

#include "minpaint/stencil.hpp"

namespace minpaint::stencils {

/// Which zone each place of a grid lies in. A zone may have no cells, or only holes.
class Zoning {
 public:
  /// `options` must outlive the zoning. Throws `InputError` if its shape or mask does not fit `board`.
  Zoning(const Board& board, const StencilOptions& options);

  int size() const;
  std::string name(int zone) const;
  /// Empty under a mask.
  std::optional<Shape> shape() const { return mask_ == nullptr ? std::optional(shape_) : std::nullopt; }

  int zone_at(Place place) const {
    const auto [row, col] = place;
    if (mask_ != nullptr)
      return static_cast<int>(mask_->zones()[static_cast<std::size_t>(row) * cols_ + col]);
    if (shape_ == Shape::rows) return row;
    if (shape_ == Shape::columns) return col;
    if (shape_ == Shape::checker) return (row ^ col) & 1;
    const int left = letter_column(row);
    return col == left || col == cols_ - 1 - left ? 0 : 1;
  }

  /// In each row, the Y or the X covers this column and its mirror image.
  int letter_column(int row) const { return shape_ == Shape::y && row > cols_ / 2 ? cols_ / 2 : row; }

 private:
  int rows_;
  int cols_;
  Shape shape_;
  const Mask* mask_;
};

/// Calls `visit(place, color)` for each cell that is no hole, in row order.
template <class Visit>
void for_each_cell(const Board& board, Visit visit) {
  board.cells().visit([&]<class Id>(std::span<const Id> ids) {
    const int rows = board.rows();
    const int cols = board.cols();
    const Id* id = ids.data();
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col, ++id) {
        if (*id != static_cast<Id>(kHole)) visit(Place{row, col}, static_cast<int>(*id));
      }
    }
  });
}

}  // namespace minpaint::stencils
