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

/// Puts a screenshot's colors and doubtful cells in `meta`, and notes each doubt. Text is left as it is.
void describe_screenshot(formats::Record& record, std::vector<Diagnostic>& notes);

}  // namespace minpaint::commands
