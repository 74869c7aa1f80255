#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "render/picture/encode/encode.hpp"
#include "text/unicode.hpp"

extern "C" const unsigned char minpaint_font_file[];  // NOLINT(modernize-avoid-c-arrays): CMake writes it.

namespace minpaint::render {
namespace {

struct Glyph {
  int index;
  float shift;  // Within its first pixel.
  Box box;
};

Box union_of(const std::vector<Glyph>& glyphs) {
  int left = glyphs.empty() ? 0 : glyphs.front().box.x;
  int right = left;
  int top = 0;
  int bottom = 0;
  for (const auto& [index, shift, box] : glyphs) {
    left = std::min(left, box.x);
    right = std::max(right, box.x + box.width);
    top = std::min(top, box.y);
    bottom = std::max(bottom, box.y + box.height);
  }
  return {left, top, right - left, bottom - top};
}

}  // namespace

std::optional<Lettering> built_in_font(const std::string& text, double size) {
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, minpaint_font_file, 0);
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(size));
  std::vector<Glyph> glyphs;
  float pen = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const int index = stbtt_FindGlyphIndex(&font, static_cast<int>(take_code_point(rest)));
    if (index == 0) return std::nullopt;
    const float shift = pen - std::floor(pen);
    Box box;
    stbtt_GetGlyphBitmapBoxSubpixel(&font, index, scale, scale, shift, 0, &box.x, &box.y, &box.width,
                                    &box.height);
    glyphs.push_back(
        {index, shift, {static_cast<int>(pen) + box.x, box.y, box.width - box.x, box.height - box.y}});
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, index, &advance, nullptr);
    pen += scale * static_cast<float>(advance);
  }

  const Box all = union_of(glyphs);
  Lettering line = {all, std::vector<std::uint8_t>(all.width * all.height)};
  for (const auto& [index, shift, box] : glyphs) {
    std::vector<std::uint8_t> own(box.width * box.height);  // Glyphs may overlap.
    stbtt_MakeGlyphBitmapSubpixel(&font, own.data(), box.width, box.height, box.width, scale, scale, shift, 0,
                                  index);
    for (int i = 0; i < std::ssize(own); ++i) {
      std::uint8_t& cover =
          line.cover[(box.y - all.y + i / box.width) * all.width + box.x - all.x + i % box.width];
      cover = std::max(cover, own[i]);
    }
  }
  return line;
}

}  // namespace minpaint::render
