#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/request.hpp"
#include "text/diagnostic.hpp"

// Pictures as input. Each function throws `InputError`.
namespace minpaint::commands {

/// All the bytes of `source` if it starts as a picture does. Otherwise `source` is left to give them itself.
std::optional<std::string> take_picture(formats::Source& source);

formats::Record record_in(Image image, const Request& request);
Mask mask_in(const Image& image);

/// Notes each doubt, and puts in `meta` a screenshot's colors, its doubtful cells and any lack of a rule.
void describe_screenshot(formats::Record& record, std::vector<Diagnostic>& notes);
/// Takes those back from `meta`, so that what `read` printed is solved and drawn as its picture is.
void recover_screenshot(formats::Record& record);
/// From "#rrggbb" by name.
ScreenColors screen_colors_in(formats::Value object);

}  // namespace minpaint::commands
