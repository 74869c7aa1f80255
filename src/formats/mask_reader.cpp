#include "formats/mask_reader.hpp"

#include <exception>

#include "formats/board_builder.hpp"
#include "formats/reader.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {
namespace {

std::optional<Size> size_if_only_holes(const InputError& error) {
  try {
    std::rethrow_if_nested(error);
    return std::nullopt;
  } catch (const OnlyHoles& holes) {
    return holes.size;
  } catch (const InputError& cause) {
    return size_if_only_holes(cause);
  }
}

Mask mask_of(const Entry& entry, std::optional<Size> wanted) {
  try {
    return Mask::from_board(entry.parse().board);
  } catch (const InputError& error) {
    const std::optional<Size> own = size_if_only_holes(error);
    if (!own) throw;
    return mask_of_dots(wanted ? folded_size(*own, *wanted) : *own);
  }
}

}  // namespace

Mask read_mask(Source source, std::optional<Size> size, const std::string& encoding) {
  // Zones such as "a" and "A" stay apart: no note could say that they had been merged.
  Reader reader(std::move(source),
                {.size = size, .match_case = true, .encoding = encoding, .dots_are_holes = true});
  std::optional<Mask> mask;
  while (const std::optional<Entry> entry = reader.next()) {
    if (mask) fail("a mask is one grid, but there are several");
    mask = mask_of(*entry, size);
  }
  if (!mask) fail("the mask is empty");
  return std::move(*mask);
}

}  // namespace minpaint::formats
