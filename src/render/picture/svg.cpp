#include "render/picture/svg.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string_view>

#include "text/escape.hpp"
#include "text/unicode.hpp"

namespace minpaint::render {
namespace {

// XML has no way to write control characters, broken UTF-8, U+FFFE or U+FFFF.
std::string escaped(std::string_view text) {
  const std::string safe = printable(text);
  std::string result;
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    if (point == '&' || point == '<' || point == '>' || point == '"' || point == '\'') {
      result += fmt::format("&#{};", static_cast<int>(point));
    } else {
      append_code_point(result, point == 0xFFFE || point == 0xFFFF ? 0xFFFD : point);
    }
  }
  return result;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

double tenths(double length) {
  return std::round(length * 10) / 10;
}

std::string path_to(char command, Point point) {
  return fmt::format("{}{} {}", command, tenths(point.x), tenths(point.y));
}

struct ElementWriter {
  const std::function<std::string(const Image&)>& png_of;

  std::string operator()(const Fill& fill) const {
    std::string path;
    for (const Polygon& polygon : fill.polygons) {
      for (const Point& corner : polygon) path += path_to(&corner == polygon.data() ? 'M' : 'L', corner);
      path += 'Z';
    }
    return fmt::format(R"(<path fill="{}" d="{}"/>)", to_hex(fill.color), path);
  }

  std::string operator()(const Lines& lines) const {
    std::string path;
    for (const auto& [from, to] : lines.segments) path += path_to('M', from) + path_to('L', to);
    return fmt::format(R"(<path stroke="{}" stroke-width="{}" d="{}"/>)", to_hex(lines.color),
                       tenths(lines.width), path);
  }

  std::string operator()(const Disc& disc) const {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", tenths(disc.center.x),
                       tenths(disc.center.y), tenths(disc.radius), to_hex(disc.color));
  }

  std::string operator()(const Text& text) const {
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)", tenths(text.anchor.x),
                       tenths(text.anchor.y + Text::kHalfCapital * text.size), tenths(text.size),
                       to_hex(text.color), text.centered ? "" : R"( text-anchor="start")",
                       escaped(text.text));
  }

  std::string operator()(const Photo& photo) const {
    return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" href="data:image/png;base64,{}"/>)",
                       tenths(photo.top_left.x), tenths(photo.top_left.y), tenths(photo.size.x),
                       tenths(photo.size.y), base64(png_of(photo.image)));
  }
};

}  // namespace

std::string to_svg(const Drawing& drawing, const std::function<std::string(const Image&)>& png_of) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(font-family="sans-serif" text-anchor="middle" stroke-linecap="round">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}" fill="{3}"/>)"
      "\n",
      drawing.size.x, drawing.size.y, escaped(drawing.title), to_hex(kPaper));
  for (const Figure& figure : drawing.figures) svg += std::visit(ElementWriter{png_of}, figure) + "\n";
  svg += "</svg>\n";
  return svg;
}

}  // namespace minpaint::render
