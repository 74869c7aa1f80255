#include "render/picture/encode/font.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "text/strings.hpp"

namespace minpaint::render {
namespace {

// From '!' to '~'. A glyph is strokes between spaces, and a stroke is points of two digits: x, then y.
// Capitals run from y = 0 down to 6, small letters start at 2, and tails reach 8.
constexpr std::array<std::string_view, 94> kGlyphs = {"0004 0606",
                                                      "0001 2021",
                                                      "1016 3036 0242 0444",
                                                      "413010010213334445361605 2027",
                                                      "0640 0001 4546",  // ! to %
                                                      "4612112031320405162644",
                                                      "0001",
                                                      "10020517",
                                                      "00121507",
                                                      "2125 0244 0442",  // & to *
                                                      "2125 0343",
                                                      "151607",
                                                      "0333",
                                                      "0606",
                                                      "0630",  // + to /
                                                      "103041453616050110 3214",
                                                      "011016 0626",
                                                      "01103041420646",
                                                      "01103041423323 334445361605",
                                                      "36300444",  // 0 to 4
                                                      "400003324345361605",
                                                      "30100105163645443303",
                                                      "004016",
                                                      "1302011030414233130405163645 4544 4433",
                                                      "16364541301001021343",  // 5 to 9
                                                      "0202 0606",
                                                      "1212 151607",
                                                      "310335",
                                                      "0242 0444",
                                                      "013305",
                                                      "01103041422324 2626",          // : to ?
                                                      "4424134241301001051646 3234",  // @
                                                      "062046 1434",
                                                      "00063645443303 0030414233",
                                                      "4130100105163645",
                                                      "00063645413000",
                                                      "40000646 0333",  // A to E
                                                      "400006 0333",
                                                      "41301001051636454323",
                                                      "0006 4046 0343",
                                                      "0020 1016 0626",
                                                      "3035261605",  // F to J
                                                      "0006 4004 1346",
                                                      "000646",
                                                      "0600244046",
                                                      "06004640",
                                                      "103041453616050110",  // K to O
                                                      "06003041423303",
                                                      "103041453616050110 2447",
                                                      "06003041423303 2346",
                                                      "413010010213334445361605",
                                                      "0040 2026",  // P to T
                                                      "000516364540",
                                                      "002640",
                                                      "0016223640",
                                                      "0046 4006",
                                                      "002340 2326",
                                                      "00400646",  // U to Z
                                                      "10000717",
                                                      "0036",
                                                      "00101707",
                                                      "022042",
                                                      "0747",
                                                      "0011",  // [ to `
                                                      "12324346 4414051646",
                                                      "00063645433202",
                                                      "421203051646",
                                                      "40461605031242",
                                                      "044443321203051646",  // a to e
                                                      "30201116 0232",
                                                      "461605031242473818",
                                                      "0006 02324346",
                                                      "0206 0000",
                                                      "121708 1010",  // f to j
                                                      "0006 3205 1436",
                                                      "000516",
                                                      "0602324346 2226",
                                                      "0602324346",
                                                      "123243453616050312",  // k to o
                                                      "08023243453606",
                                                      "48421203051646",
                                                      "0206 031232",
                                                      "4212031434453606",
                                                      "10152636 0232",  // p to t
                                                      "0205164642",
                                                      "022642",
                                                      "0216233642",
                                                      "0246 4206",
                                                      "0226 421808",
                                                      "02420646",  // u to z
                                                      "20111203141627",
                                                      "0007",
                                                      "00111223141607",
                                                      "03123443"};  // { to ~

constexpr double kUnit = 0.115;  // Of the text's size.
constexpr double kSpacing = 1.3;

std::string_view glyph_of(char c) {
  return c > ' ' && c <= '~' ? kGlyphs[c - '!'] : "";
}

// Adds the glyph at `left`, in the font's units, and returns its width.
double add_glyph(std::string_view glyph, double left, std::vector<Segment>& segments) {
  double width = glyph.empty() ? 1.5 : 0;
  for (const std::string_view stroke : split(glyph, " ")) {
    const auto point = [&](std::size_t at) {
      return Point{left + (stroke[at] - '0'), stroke[at + 1] - '3' + 0.0};
    };
    for (std::size_t at = 2; at < stroke.size(); at += 2) {
      segments.push_back({point(at - 2), point(at)});
      width = std::max({width, point(at - 2).x - left, point(at).x - left});
    }
  }
  return width;
}

}  // namespace

Lines strokes_of(const Text& text) {
  Lines lines{{}, text.color, text.size * 0.095};
  double left = 0;
  for (const char c : is_ascii(text.text) ? text.text : text.ascii)
    left += add_glyph(glyph_of(c), left, lines.segments) + kSpacing;
  const Point shift{text.centered ? (kSpacing - left) / 2 : 0.5, 0};
  for (Segment& segment : lines.segments) {
    for (Point* point : {&segment.from, &segment.to})
      *point = text.anchor + (*point + shift) * (text.size * kUnit);
  }
  return lines;
}

}  // namespace minpaint::render
