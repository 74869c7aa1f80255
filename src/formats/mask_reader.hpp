#pragma once

#include <optional>

#include "board/size.hpp"
#include "formats/input.hpp"
#include "minpaint/stencil.hpp"

namespace minpaint::formats {

/// One grid in any text format, with a zone for each distinct value. `size` and `encoding` are as in
/// `ReadOptions`.
Mask read_mask(Source source, std::optional<Size> size, const std::string& encoding = {});

}  // namespace minpaint::formats
