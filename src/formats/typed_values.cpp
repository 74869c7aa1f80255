#include "formats/typed_values.hpp"

#include "board/places.hpp"
#include "formats/move_text.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {

Size parse_size(std::string_view text, std::string_view subject) {
  const std::string folded = fold_case(trim(text));
  if (folded.empty() || !is_digit(folded.front()) || !is_digit(folded.back()))
    fail("{} must be ROWSxCOLS, such as 14x14; not {}", subject, quote(text));
  const std::string_view sign = contains(folded, "×") ? "×" : "x";
  const std::size_t at = folded.find(sign);
  const std::string cols = at == std::string::npos ? folded : folded.substr(at + sign.size());
  const Size size = {parse_count(folded.substr(0, at), fmt::format("the rows of {}", subject), 1),
                     parse_count(cols, fmt::format("the columns of {}", subject), 1)};
  if (static_cast<std::uint64_t>(size.rows) * size.cols > kMostCells)
    fail("{} is over the limit of {} cells", subject, kMostCells);
  return size;
}

Range parse_range(std::string_view text, std::string_view subject) {
  text = trim(text);
  for (const std::string_view between : {"-", "–", ".."}) {
    const std::size_t at = text.find(between);
    if (at == 0 || at == std::string_view::npos) continue;
    const Range range = {parse_count(text.substr(0, at), subject),
                         parse_count(text.substr(at + between.size()), subject)};
    if (range.least > range.most) fail("{} must rise, as 3-8 does; not {}", subject, quote(text));
    return range;
  }
  const int only = parse_count(text, subject);
  return {only, only};
}

OriginChoice parse_origin(std::string_view text, std::string_view subject) {
  const std::string name = fold_case(trim(text));
  for (const auto& [known, kind] : kOriginNames) {
    if (name == known) return {kind};
  }
  return parse_place(text, subject);
}

Box parse_box(std::string_view text, std::string_view subject) {
  const std::vector<std::string_view> parts = split(text, ", ");
  if (parts.size() != 4) fail("{} must be X,Y,WIDTH,HEIGHT in pixels, not {}", subject, quote(text));
  const auto part = [&](int index, int least) { return parse_count(parts[index], subject, least); };
  return {part(0, 0), part(1, 0), part(2, 1), part(3, 1)};
}

Color parse_color(std::string_view text, std::string_view subject) {
  Color color{std::string(trim(text))};
  if (color.name != ".") require_color(color, std::string(subject));  // It may name a board's dots.
  if (!is_utf8(color.name)) fail("{} is not UTF-8: {}", subject, quote(text));
  return color;
}

std::vector<Color> parse_colors(std::string_view text, std::string_view subject) {
  text = trim(text, " []");
  std::vector<Color> colors;
  for (const std::string_view name : split(text, contains(text, ",") ? "," : kSpaces))
    colors.push_back(parse_color(trim(name, " \"'"), fmt::format("a color of {}", subject)));
  if (colors.empty()) fail("{} has no colors", subject);
  return colors;
}

}  // namespace minpaint::formats
