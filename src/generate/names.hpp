#pragma once

#include <array>

namespace minpaint {

/// In the order of `Style`.
inline constexpr std::array kStyleNames = {"bars", "rings", "weave", "links"};
/// In the order of `Symmetry`.
inline constexpr std::array kSymmetryNames = {"mirror", "rotate"};

}  // namespace minpaint
