#pragma once

#include <array>

namespace minpaint {

/// In the order of `Style`.
inline constexpr std::array kStyleNames = {"bars", "rings", "weave", "links", "tiles", "petals"};
/// In the order of `Symmetry`.
inline constexpr std::array kSymmetryNames = {"mirror", "rotate"};
/// In the order of `Holes`.
inline constexpr std::array kHolesNames = {"none", "outline", "islands"};

}  // namespace minpaint
