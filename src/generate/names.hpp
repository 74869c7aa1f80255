#pragma once

#include <array>

namespace minpaint {

/// In the order of `Style`.
inline constexpr std::array kStyleNames = {"bars", "rings", "weave"};
/// In the order of `Symmetry`.
inline constexpr std::array kSymmetryNames = {"mirror", "rotate"};

}  // namespace minpaint
