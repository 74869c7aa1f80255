#include "render/picture/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "board/palette_builder.hpp"
#include "render/picture/board_drawing.hpp"

namespace minpaint::render {
namespace {

constexpr double kSheetWidth = 1200;

Paints paints_of(const std::vector<Step>& steps, const ScreenColors& screen_colors) {
  PaletteBuilder palette(steps.back().board.palette());
  for (const Step& step : steps) {
    for (const Stroke& stroke : step.strokes) palette.id_of(stroke.color);
  }
  return paints_for(palette.colors(), screen_colors);
}

ColorLabel label_of(const Stroke& stroke) {
  return {stroke.before, stroke.color, stroke.after};
}

// Draws steps, each as its labels over a board.
class Panels {
 public:
  Panels(const std::vector<Step>& steps, const ScreenColors& screen_colors, double board_length,
         bool is_transposed)
      : steps_(steps),
        paints_(paints_of(steps, screen_colors)),
        lattice_(lattice_for(steps.front().board, board_length)) {
    lattice_.is_transposed = is_transposed;
    std::size_t most_strokes = 1;
    for (const Step& step : steps) {
      label_.x = std::max(label_.x, width_of(step.label));
      if (!step.label.empty()) continue;
      most_strokes = std::max(most_strokes, step.strokes.size());
      for (const Stroke& stroke : step.strokes) label_.x = std::max(label_.x, label_of(stroke).width());
    }
    labels_ = PanelGrid(most_strokes, label_, lattice_.size().x + kMargin);
  }

  Point size() const {
    return {std::ceil(std::max(lattice_.size().x, labels_.size().x)),
            std::ceil(labels_.size().y + kMargin / 2 + lattice_.size().y)};
  }

  void add(Drawing& drawing, std::size_t index, Point top_left) const {
    const Step& step = steps_[index];
    if (!step.label.empty() || (step.strokes.empty() && index > 0))
      ColorLabel{step.label.empty() ? "Result" : step.label}.add_to(
          drawing, top_left + Point{0, labels_.size().y - label_.y}, paints_);
    for (std::size_t i = 0; i < step.strokes.size() && step.label.empty(); ++i)
      label_of(step.strokes[i]).add_to(drawing, top_left + labels_.offset(i), paints_);
    const Lattice lattice = moved(lattice_, top_left + Point{0, labels_.size().y + kMargin / 2});
    BoardDrawing board(drawing, step.board, lattice);
    board.add_cells(paints_);
    if (!step.changing.empty()) board.add_outline(step.changing, step.is_mistake ? kWarning : kInk);
    for (const Stroke& stroke : step.strokes) {
      for (const Place place : stroke.marks)
        board.add_mark(place, paints_.at(stroke.color.name), stroke.sign);
    }
  }

 private:
  const std::vector<Step>& steps_;
  Paints paints_;
  Lattice lattice_;
  Point label_{width_of("Result"), kLineHeight - kMargin / 2};
  PanelGrid labels_{1, label_, 0};
};

// The board and a little of what is around it, which shows whether the board was found whole.
Box surroundings(const formats::Photo& photo) {
  const Box screen = box_around({0, 0, photo.image->width, photo.image->height}, photo.to_picture.inverse());
  const Point margin = Point{2, 2} * photo.lattice.x.pitch;
  const Point first = photo.lattice.top_left();
  return overlap_of(box_around({first - margin, first + photo.lattice.size() + margin}), screen);
}

// A photograph is shown square on, as it was read.
Image part_of(const formats::Photo& photo, Box box, int width, int height) {
  if (photo.to_picture == Projection{}) return resampled(*photo.image, box, width, height);
  const Projection to_screen =
      Projection::scaling({1.0 * box.width / width, 1.0 * box.height / height}, {1.0 * box.x, 1.0 * box.y});
  return projected(*photo.image, photo.to_picture * to_screen, width, height);
}

}  // namespace

Drawing draw_sheet(const std::vector<Step>& steps, const Heading& heading, const ScreenColors& screen_colors,
                   bool is_transposed) {
  const Panels panels(steps, screen_colors, steps.size() > 2 ? 270 : 400, is_transposed);
  const PanelGrid grid(steps.size(), panels.size(), kSheetWidth);
  Page page(heading, grid.size());
  for (std::size_t i = 0; i < steps.size(); ++i) panels.add(page.drawing, i, page.top_left + grid.offset(i));
  return std::move(page.drawing);
}

std::vector<Drawing> draw_frames(const std::vector<Step>& steps, const Heading& heading,
                                 const ScreenColors& screen_colors, bool is_transposed) {
  const Panels panels(steps, screen_colors, 420, is_transposed);
  const Page page(heading, panels.size());
  std::vector<Drawing> frames(steps.size(), page.drawing);
  for (std::size_t i = 0; i < steps.size(); ++i) panels.add(frames[i], i, page.top_left);
  return frames;
}

Drawing draw_reading(const formats::Record& record, const formats::Photo& source, const Heading& heading) {
  const Board& board = record.board;
  require_drawable(board);
  const Lattice& found = source.lattice;
  Lattice lattice = lattice_for(board, 400);
  lattice.is_transposed = found.is_transposed;
  const Box box = surroundings(source);
  const Point scale = found.turned({lattice.x.pitch / found.x.pitch, lattice.y.pitch / found.y.pitch});
  const Point photo{std::round(box.width * scale.x), std::round(box.height * scale.y)};
  const Point inset{std::round((found.top_left().x - box.x) * scale.x),
                    std::round((found.top_left().y - box.y) * scale.y)};
  const Point copy{std::max(photo.x, inset.x + lattice.size().x) + kMargin, std::max(inset.y, 0.0)};
  const Point legend = copy + Point{lattice.size().x + kMargin, 0};
  const double legend_height = kLineHeight * static_cast<double>(board.palette().size());
  Page page(heading,
            {legend.x + 140, std::max({photo.y, copy.y + lattice.size().y, legend.y + legend_height})});

  const auto pixels = [](double length) { return static_cast<int>(length < 1000 ? 2 * length : length); };
  page.drawing.figures.emplace_back(
      Photo{part_of(source, box, pixels(photo.x), pixels(photo.y)), page.top_left, photo});
  const Paints paints = paints_for(board.palette(), record.clues.screen_colors);
  BoardDrawing(page.drawing, board, moved(lattice, page.top_left + copy)).add_cells(paints);
  std::vector<bool> doubtful(board.cells().size());
  for (const Place place : record.clues.doubtful()) doubtful[board.index_of(place)] = true;
  for (const Point place : {inset, copy})
    BoardDrawing(page.drawing, board, moved(lattice, page.top_left + place)).add_outline(doubtful, kWarning);
  for (int i = 0; i < std::ssize(board.palette()); ++i)
    ColorLabel{"", board.palette()[i]}.add_to(page.drawing,
                                              page.top_left + legend + Point{0, kLineHeight * i}, paints);
  return std::move(page.drawing);
}

}  // namespace minpaint::render
