#include "render/picture/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "render/picture/board_drawing.hpp"
#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::render {
namespace {

constexpr double kMargin = 20;
constexpr double kTitleSize = 20;
constexpr double kTextSize = 14;
constexpr double kLineHeight = 28;
constexpr double kSheetWidth = 1200;  // Unless one board is wider.
constexpr std::size_t kLongestName = 20;
constexpr Rgb kFaintInk{96, 100, 110};
constexpr Rgb kWarning{255, 0, 170};

using Paints = std::map<std::string, Paint>;

double width_of(const std::string& text, double size = kTextSize) {
  return static_cast<double>(text.size()) * size * Text::kAdvance;
}

std::string shortened(const std::string& name) {
  const std::string whole = printable(name);
  std::string_view rest = whole;
  for (std::size_t count = 0; count < kLongestName && !rest.empty(); ++count) take_code_point(rest);
  return rest.empty() ? whole : whole.substr(0, whole.size() - rest.size()) + "...";
}

// A page with its heading, and room for `content` at `top_left`.
struct Page {
  Page(const Heading& heading, Point content)
      : top_left{kMargin, kMargin + kLineHeight * (heading.detail.empty() ? 1 : 2)} {
    const double width = std::max({content.x, width_of(heading.title, kTitleSize), width_of(heading.detail)});
    drawing = {
        {std::ceil(width + 2 * kMargin), std::ceil(top_left.y + content.y + kMargin)}, heading.title, {}};
    drawing.figures.emplace_back(Text{heading.title, {kMargin, kMargin + 8}, kTitleSize});
    if (!heading.detail.empty())
      drawing.figures.emplace_back(
          Text{heading.detail, {kMargin, kMargin + 6 + kLineHeight}, kTextSize, kFaintInk});
  }

  Drawing drawing;
  Point top_left;
};

// A color's swatch and name, after `before` and followed by `after`.
struct ColorLabel {
  static constexpr double kSwatch = 11;

  std::string before;
  std::optional<Color> color;
  std::string after;

  double width() const {
    return width_of(before) + (color ? 3 * kSwatch + width_of(shortened(color->name) + after) : 0);
  }

  void add_to(Drawing& drawing, Point top_left, const Paints& paints) const {
    const Point start = top_left + Point{0, kLineHeight / 2 - 2};
    if (!before.empty()) drawing.figures.emplace_back(Text{before, start, kTextSize});
    if (!color) return;
    const Paint& paint = paints.at(color->name);
    const Point swatch = start + Point{width_of(before) + kSwatch, 0};
    drawing.figures.emplace_back(Disc{swatch, kSwatch - 1, kInk});
    drawing.figures.emplace_back(Disc{swatch, kSwatch - 2, paint.fill});
    drawing.figures.emplace_back(Text{paint.symbol, swatch, kSwatch, paint.ink, true});
    const std::string name = color->name == paint.symbol ? "" : shortened(color->name);
    drawing.figures.emplace_back(
        Text{name + after, swatch + Point{1.4 * kSwatch, 0}, kTextSize, kInk, false, after});
  }
};

Lattice moved(Lattice lattice, Point top_left) {
  lattice.x.start = top_left.x;
  lattice.y.start = top_left.y;
  return lattice;
}

// Draws steps, each as a label over a board.
class Panels {
 public:
  Panels(const std::vector<Step>& steps, const ScreenColors& screen_colors, double board_length)
      : steps_(steps),
        paints_(paints_for(steps.back().board.palette(), screen_colors)),
        lattice_(lattice_for(steps.front().board, board_length)) {}

  Point size() const {
    double width = lattice_.size().x;
    for (std::size_t i = 0; i < steps_.size(); ++i) width = std::max(width, std::ceil(label(i).width()));
    return {width, std::ceil(kLineHeight + lattice_.size().y)};
  }

  void add(Drawing& drawing, std::size_t index, Point top_left) const {
    const Step& step = steps_[index];
    label(index).add_to(drawing, top_left, paints_);
    const Lattice lattice = moved(lattice_, top_left + Point{0, kLineHeight});
    BoardDrawing board(drawing, step.board, lattice);
    board.add_cells(paints_);
    if (!step.color) return;
    board.add_outline(step.changing, kInk);
    for (const Place place : step.marks) board.add_mark(place, paints_.at(step.color->name));
  }

 private:
  ColorLabel label(std::size_t index) const {
    const Step& step = steps_[index];
    if (!step.color) return {index == 0 ? "" : "Result"};
    return {fmt::format("{}.", index + 1), step.color,
            step.marks.size() > 1 ? fmt::format(" ({} cells)", step.marks.size()) : ""};
  }

  const std::vector<Step>& steps_;
  Paints paints_;
  Lattice lattice_;
};

// The board and a little of what is around it, which shows whether the board was found whole.
Box surroundings(const Image& image, const Lattice& lattice) {
  const auto span = [&](const Axis& axis, int length) {
    const auto first = static_cast<int>(std::max(0.0, axis.start - 2 * lattice.x.pitch));
    return std::pair(
        first,
        std::max(1, static_cast<int>(std::min(1.0 * length, axis.end() + 2 * lattice.x.pitch)) - first));
  };
  const auto [x, width] = span(lattice.x, image.width);
  const auto [y, height] = span(lattice.y, image.height);
  return {x, y, width, height};
}

}  // namespace

Drawing draw_sheet(const std::vector<Step>& steps, const Heading& heading,
                   const ScreenColors& screen_colors) {
  const Panels panels(steps, screen_colors, steps.size() > 2 ? 270 : 400);
  const Point pitch = panels.size() + Point{kMargin, kMargin / 2};
  const auto most_columns = static_cast<std::size_t>(std::max(1.0, kSheetWidth / pitch.x));
  const std::size_t rows = (steps.size() + most_columns - 1) / most_columns;
  const std::size_t columns = (steps.size() + rows - 1) / rows;
  const auto offset = [&](std::size_t column, std::size_t row) {
    return Point{pitch.x * static_cast<double>(column), pitch.y * static_cast<double>(row)};
  };
  Page page(heading, offset(columns - 1, rows - 1) + panels.size());
  for (std::size_t i = 0; i < steps.size(); ++i)
    panels.add(page.drawing, i, page.top_left + offset(i % columns, i / columns));
  return std::move(page.drawing);
}

std::vector<Drawing> draw_frames(const std::vector<Step>& steps, const Heading& heading,
                                 const ScreenColors& screen_colors) {
  const Panels panels(steps, screen_colors, 420);
  const Page page(heading, panels.size());
  std::vector<Drawing> frames(steps.size(), page.drawing);
  for (std::size_t i = 0; i < steps.size(); ++i) panels.add(frames[i], i, page.top_left);
  return frames;
}

Drawing draw_reading(const formats::Record& record, const formats::Photo& source, const Heading& heading) {
  const Board& board = record.board;
  require_drawable(board);
  const Image& screenshot = *source.image;
  const Lattice& found = source.lattice;
  const Lattice lattice = lattice_for(board, 400);
  const Box box = surroundings(screenshot, found);
  const Point scale{lattice.x.pitch / found.x.pitch, lattice.y.pitch / found.y.pitch};
  const Point photo{std::round(box.width * scale.x), std::round(box.height * scale.y)};
  const Point inset{std::round((found.x.start - box.x) * scale.x),
                    std::round((found.y.start - box.y) * scale.y)};
  const Point copy{photo.x + kMargin, std::max(inset.y, 0.0)};
  const Point legend = copy + Point{lattice.x.length() + kMargin, 0};
  const double legend_height = kLineHeight * static_cast<double>(board.palette().size());
  Page page(heading,
            {legend.x + 140, std::max({photo.y, copy.y + lattice.y.length(), legend.y + legend_height})});

  const auto pixels = [](double length) { return static_cast<int>(length < 1000 ? 2 * length : length); };
  page.drawing.figures.emplace_back(
      Photo{resampled(screenshot, box, pixels(photo.x), pixels(photo.y)), page.top_left, photo});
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
