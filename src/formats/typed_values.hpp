#pragma once

#include <string_view>
#include <vector>

#include "board/size.hpp"
#include "formats/record.hpp"

// Options as people type them. Each function throws `InputError`, which starts with any `subject`.
namespace minpaint::formats {

/// Whole numbers, with both ends.
struct Range {
  int least = 0;
  int most = 0;
};

/// "ROWSxCOLS", or one number for a square.
Size parse_size(std::string_view text, std::string_view subject);
/// "3-8", or one number for both ends.
Range parse_range(std::string_view text, std::string_view subject);
/// One of `kOriginNames`, "ROW,COL" or a vertex, by its number or its name.
OriginChoice parse_origin(std::string_view text, std::string_view subject);
/// "X,Y,WIDTH,HEIGHT".
Box parse_box(std::string_view text, std::string_view subject);
/// A typed color, without the spaces around it.
Color parse_color(std::string_view text, std::string_view subject);
/// Colors between commas or, without any, spaces.
std::vector<Color> parse_colors(std::string_view text, std::string_view subject);

}  // namespace minpaint::formats
