#pragma once

#include <vector>

#include "formats/record.hpp"
#include "render/picture/page.hpp"
#include "render/picture/steps.hpp"

namespace minpaint::render {

/// All the steps side by side, numbered. There must be one at least. Rows run down the page if the
/// board `is_transposed` in its picture.
Drawing draw_sheet(const std::vector<Step>& steps, const Heading& heading,
                   const ScreenColors& screen_colors = {}, bool is_transposed = false);

/// One drawing for each step, all of one size.
std::vector<Drawing> draw_frames(const std::vector<Step>& steps, const Heading& heading,
                                 const ScreenColors& screen_colors = {}, bool is_transposed = false);

/// A screenshot beside the board that was read from it, with the doubtful cells outlined in both.
Drawing draw_reading(const formats::Record& record, const formats::Photo& source, const Heading& heading);

}  // namespace minpaint::render
