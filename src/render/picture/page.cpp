#include "render/picture/page.hpp"

#include <algorithm>
#include <cmath>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::render {
namespace {

constexpr double kTitleSize = 20;
constexpr double kSwatch = 11;
constexpr std::size_t kLongestName = 20;

}  // namespace

Page::Page(const Heading& heading, Point content)
    : top_left{kMargin, kMargin + kLineHeight * (heading.detail.empty() ? 1 : 2)} {
  // A long title gets smaller before the page gets wider.
  const double title_size = std::clamp(content.x / width_of(heading.title, 1), kTextSize, kTitleSize);
  const double width = std::max({content.x, width_of(heading.title, title_size), width_of(heading.detail)});
  drawing = {
      {std::ceil(width + 2 * kMargin), std::ceil(top_left.y + content.y + kMargin)}, heading.title, {}};
  drawing.figures.emplace_back(Text{heading.title, {kMargin, kMargin + 8}, title_size});
  if (!heading.detail.empty())
    drawing.figures.emplace_back(
        Text{heading.detail, {kMargin, kMargin + 6 + kLineHeight}, kTextSize, kFaintInk});
}

PanelGrid::PanelGrid(std::size_t count, Point panel, double most_width)
    : pitch_(panel + Point{kMargin, kMargin / 2}) {
  const auto most_columns = static_cast<std::size_t>(std::max(1.0, most_width / pitch_.x));
  const std::size_t rows = (count + most_columns - 1) / most_columns;
  columns_ = (count + rows - 1) / rows;
  size_ = offset(rows * columns_ - 1) + panel;
}

Point PanelGrid::offset(std::size_t index) const {
  const std::size_t row = index / columns_;
  return {pitch_.x * static_cast<double>(index % columns_), pitch_.y * static_cast<double>(row)};
}

double ColorLabel::width() const {
  return width_of(before) + (color ? 3 * kSwatch + width_of(shortened(color->name) + after) : 0);
}

void ColorLabel::add_to(Drawing& drawing, Point top_left, const Paints& paints) const {
  const Point start = top_left + Point{0, kLineHeight / 2 - 2};
  if (!before.empty()) drawing.figures.emplace_back(Text{before, start, kTextSize});
  if (!color) return;
  const Paint& paint = paints.at(color->name);
  const Point swatch = start + Point{width_of(before) + kSwatch, 0};
  drawing.figures.emplace_back(Disc{swatch, kSwatch - 1, kInk});
  drawing.figures.emplace_back(Disc{swatch, kSwatch - 2, paint.fill});
  drawing.figures.emplace_back(Text{.text = paint.symbol,
                                    .anchor = swatch,
                                    .size = kSwatch,
                                    .color = paint.ink,
                                    .centered = true,
                                    .is_symbol = true});
  const std::string name = color->name == paint.symbol ? "" : shortened(color->name);
  drawing.figures.emplace_back(
      Text{name + after, swatch + Point{1.4 * kSwatch, 0}, kTextSize, kInk, false, after});
}

double width_of(const std::string& text, double size) {
  return static_cast<double>(text.size()) * size * Text::kAdvance;
}

std::string shortened(const std::string& name) {
  const std::string whole = printable(name);
  std::string_view rest = whole;
  for (std::size_t count = 0; count < kLongestName && !rest.empty(); ++count) take_code_point(rest);
  return rest.empty() ? whole : whole.substr(0, whole.size() - rest.size()) + "...";
}

Lattice moved(Lattice lattice, Point top_left) {
  lattice.x.start = lattice.turned(top_left).x;
  lattice.y.start = lattice.turned(top_left).y;
  return lattice;
}

void remove_symbols(Drawing& drawing) {
  std::erase_if(drawing.figures, [](const Figure& figure) {
    const auto* const text = std::get_if<Text>(&figure);
    return text != nullptr && text->is_symbol;
  });
}

}  // namespace minpaint::render
