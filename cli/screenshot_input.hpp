#pragma once

#include <optional>
#include <string>

#include "formats/input.hpp"
#include "formats/record.hpp"
#include "screenshot/read.hpp"

// Pictures as input.
namespace minpaint::cli {

struct Screenshot {
  Image image;
  screenshot::Reading reading;
};

/// All the bytes of `source` if it starts as a picture does. Otherwise `source` is left to give them itself.
std::optional<std::string> take_picture(formats::Source& source);

/// Throws `InputError`.
Screenshot read_screenshot(const std::string& bytes, const screenshot::Hints& hints);

/// With each color's look and the doubtful cells in `meta`, and a note for each doubt.
formats::Record record_of(const screenshot::Reading& reading);

/// Notes what a flood of a screenshot takes for granted: the rule, and a target that the picture lacks.
void note_assumptions(formats::Record& record);

/// "X,Y,WIDTH,HEIGHT". Throws `InputError`, starting with `subject`.
Box parse_crop(std::string_view text, std::string_view subject);

}  // namespace minpaint::cli
