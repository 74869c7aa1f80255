#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace minpaint::stencils {

inline constexpr int kLanes = 32;
inline constexpr int kMostLaneColors = 16;
inline constexpr int kMostSteps = 255;  // A lane counts in one byte.

/// By color, then by lane.
using LaneCounts = std::array<std::array<std::uint8_t, kLanes>, kMostLaneColors>;

/// Counts each color in each lane of `steps` strips of cells, each a hole or below `colors`:
///
///                          lane 0  1  2 ... 31
///     first                     a  b  a      c
///     first + stride            a  c  a      c      counts[a] = 2 0 2 ... 0
///
/// With a stride of `kLanes` that covers a run of cells; with a row's length, a block of columns.
using LaneCounter = LaneCounts (*)(const std::uint8_t* first, std::size_t stride, int steps, int colors);

/// For any processor, with 16-byte vectors where it has them.
LaneCounts count_lanes_portably(const std::uint8_t* first, std::size_t stride, int steps, int colors);

/// The fastest counter that this processor runs.
LaneCounter fastest_lane_counter();

}  // namespace minpaint::stencils
