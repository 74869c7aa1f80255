#include "stencil/zoning.hpp"

#include "board/places.hpp"

namespace minpaint::stencils {
namespace {

std::string size_text(int rows, int cols) {
  return std::to_string(rows) + "x" + std::to_string(cols);
}

}  // namespace

Zoning::Zoning(const Board& board, const StencilOptions& options)
    : rows_(board.rows()),
      cols_(board.cols()),
      shape_(options.shape),
      mask_(options.mask ? &*options.mask : nullptr) {
  require_grid(board, "a stencil");
  const std::string misfit = ", but the board is " + size_text(rows_, cols_);
  if (mask_ != nullptr) {
    if (mask_->rows() != rows_ || mask_->cols() != cols_)
      throw InputError("the mask's size is " + size_text(mask_->rows(), mask_->cols()) + misfit);
  } else if (shape_ == Shape::y && (rows_ != cols_ || rows_ % 2 == 0)) {
    throw InputError("the letter Y needs a square grid with an odd side" + misfit);
  } else if (shape_ == Shape::x && rows_ != cols_) {
    throw InputError("the letter X needs a square grid" + misfit);
  }
}

int Zoning::size() const {
  if (mask_ != nullptr) return static_cast<int>(mask_->names().size());
  if (shape_ == Shape::rows) return rows_;
  return shape_ == Shape::columns ? cols_ : 2;
}

std::string Zoning::name(int zone) const {
  if (mask_ != nullptr) return "zone " + mask_->names()[zone];
  if (shape_ == Shape::rows) return "row " + std::to_string(zone);
  if (shape_ == Shape::columns) return "column " + std::to_string(zone);
  if (shape_ == Shape::checker) return zone == 0 ? "the even cells" : "the odd cells";
  if (zone == 1) return "the rest";
  return shape_ == Shape::y ? "the Y" : "the X";
}

}  // namespace minpaint::stencils
