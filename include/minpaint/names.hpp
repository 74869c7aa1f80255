// The words that results in JSON have for these.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"
#include "minpaint/stencil.hpp"

namespace minpaint {

/// Each in the order of its enum.
inline constexpr std::array kStatusNames = {"optimal", "feasible", "infeasible", "unknown"};
inline constexpr std::array kStopNames = {"time", "memory", "interrupt", "max_moves", "size"};
inline constexpr std::array kProofNames = {"colors", "distance", "search", "islands", "regions"};
inline constexpr std::array kStencilProofNames = {"majority", "assignment", "tree", "search", "colors"};

constexpr std::string_view to_string(Status status) {
  return kStatusNames.at(static_cast<std::size_t>(status));
}
constexpr std::string_view to_string(Stop stop) {
  return kStopNames.at(static_cast<std::size_t>(stop));
}
constexpr std::string_view to_string(Proof proof) {
  return kProofNames.at(static_cast<std::size_t>(proof));
}
constexpr std::string_view to_string(StencilProof proof) {
  return kStencilProofNames.at(static_cast<std::size_t>(proof));
}

}  // namespace minpaint
