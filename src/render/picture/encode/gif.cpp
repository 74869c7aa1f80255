#include <cgif.h>

#include <algorithm>
#include <map>
#include <memory>
#include <new>
#include <stdexcept>

#include "graphics/color_vector.hpp"
#include "render/picture/encode/encode.hpp"

namespace minpaint::render {
namespace {

// One entry is left free, for cgif to mark the pixels that stay as they were.
constexpr std::size_t kMostColors = 255;

// The drawings' own colors exactly, then as fine a cube as fits, for smooth edges and photos.
std::vector<Rgb> palette_of(const std::vector<Drawing>& frames) {
  std::vector<Rgb> palette{kPaper, kInk};
  const auto add = [&](Rgb color) {
    if (palette.size() < kMostColors && std::ranges::find(palette, color) == palette.end())
      palette.push_back(color);
  };
  for (const Drawing& frame : frames) {
    for (const Figure& figure : frame.figures) {
      if (const auto* fill = std::get_if<Fill>(&figure)) add(fill->color);
    }
  }
  int levels = 6;
  while (levels > 2 && palette.size() + levels * levels * levels > kMostColors) --levels;
  const auto level = [&](int i) { return static_cast<std::uint8_t>(i % levels * 255 / (levels - 1)); };
  for (int i = 0; i < levels * levels * levels; ++i)
    add({level(i), level(i / levels), level(i / levels / levels)});
  return palette;
}

class Indexer {
 public:
  explicit Indexer(const std::vector<Rgb>& palette) : palette_(palette) {}

  std::vector<std::uint8_t> indices_of(const Image& image) {
    std::vector<std::uint8_t> indices;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x)
        indices.push_back(x > 0 && image.at(x, y) == image.at(x - 1, y) ? indices.back()
                                                                        : index_of(image.at(x, y)));
    }
    return indices;
  }

 private:
  std::uint8_t index_of(Rgb color) {
    const auto [entry, is_new] = known_.try_emplace(color);
    if (is_new) {
      const auto nearest = std::ranges::min_element(
          palette_, {}, [&](Rgb other) { return distance(to_vector(color), to_vector(other)); });
      entry->second = static_cast<std::uint8_t>(nearest - palette_.begin());
    }
    return entry->second;
  }

  const std::vector<Rgb>& palette_;
  std::map<Rgb, std::uint8_t> known_;
};

int append_to_string(void* context, const std::uint8_t* data, std::size_t size) noexcept {
  try {
    static_cast<std::string*>(context)->append(reinterpret_cast<const char*>(data), size);
    return 0;
  } catch (const std::bad_alloc&) {
    return -1;
  }
}

void require_success(bool success) {
  if (!success) throw std::runtime_error("cannot make the GIF file");
}

}  // namespace

std::string to_gif(const std::vector<Drawing>& frames) {
  const std::vector<Rgb> palette = palette_of(frames);
  std::vector<std::uint8_t> table;
  for (const Rgb color : palette) table.insert(table.end(), {color.r, color.g, color.b});
  std::string bytes;
  CGIF_Config config{};
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
  config.attrFlags = frames.size() > 1 ? CGIF_ATTR_IS_ANIMATED : 0;
  config.width = static_cast<std::uint16_t>(std::lround(frames.front().size.x));
  config.height = static_cast<std::uint16_t>(std::lround(frames.front().size.y));
  config.pWriteFn = append_to_string;
  config.pContext = &bytes;
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
  require_success(gif != nullptr);
  Indexer indexer(palette);
  for (const Drawing& frame : frames) {
    std::vector<std::uint8_t> indices = indexer.indices_of(rasterized(frame, 1, built_in_font));
    CGIF_FrameConfig options{};
    options.pImageData = indices.data();
    options.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    options.delay = (&frame == &frames.back() ? kLastStepMilliseconds : kStepMilliseconds) / 10;
    require_success(cgif_addframe(gif.get(), &options) == CGIF_OK);
  }
  require_success(cgif_close(gif.release()) == CGIF_OK);
  return bytes;
}

}  // namespace minpaint::render
