#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "screenshot/colors/surroundings.hpp"
#include "screenshot/locate/honeycomb.hpp"
#include "screenshot/locate/locate.hpp"
#include "screenshot/views/views.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {

/// Tries each place where the board may be, in each view, until a reading explains the picture.
class BoardSearch {
 public:
  BoardSearch(const Image& image, const Hints& hints) : image_(image), hints_(hints) {}

  std::optional<Reading> read(Box box, bool tries_other_views);
  /// Where the likeliest reading found a board, if it was refused only for its colors.
  const std::optional<Lattice>& doubted_board() const { return doubted_board_; }
  /// With the fault of the likeliest reading.
  [[noreturn]] void refuse() const;

 private:
  // What one view shows.
  struct Sight {
    const View& view;
    const IntegralImage& pixels;
    const Contours& contours;
    bool is_transposed = false;
  };

  bool has_room(const IntegralImage& pixels) const;
  std::optional<Reading> read_view(const View& view);
  std::optional<Reading> read_sight(const Sight& sight);
  std::optional<Reading> read_enclosed(const Sight& sight, Honeycomb honeycomb);
  std::optional<Reading> read_at(const Sight& sight, const Location& location);
  Surroundings surroundings_in(const Sight& sight, const Location& location) const;
  bool overlooks_holes(const Board& board) const;
  void remember(const Refusal& refusal, const View& view, const Lattice& lattice);

  const Image& image_;
  const Hints& hints_;
  bool is_noisy_ = false;
  bool has_filled_corners_ = false;
  bool has_large_cells_ = false;  // A reading has found them, and failed for another reason.
  std::optional<Diagnostic> fault_;
  std::optional<Lattice> doubted_board_;
  std::vector<std::pair<Size, bool>> open_sizes_;                   // With whether the view was straightened.
  std::vector<std::pair<Size, std::vector<Place>>> doubted_holes_;  // With the size of their board.
};

}  // namespace minpaint::screenshot
