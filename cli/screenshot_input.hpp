#pragma once

#include <optional>
#include <string>

#include "formats/input.hpp"
#include "formats/record.hpp"
#include "screenshot/decode/decode.hpp"
#include "screenshot/read.hpp"

// Pictures as input.
namespace minpaint::cli {

struct Screenshot {
  Image image;
  screenshot::Reading reading;
};

/// All the bytes of `source` if it starts as a picture does. Otherwise `source` is left to give them itself.
std::optional<std::string> take_picture(formats::Source& source);

/// Throws `InputError`. Inline, so that the Python module can use the rest without the image libraries.
inline Screenshot read_screenshot(const std::string& bytes, const screenshot::Hints& hints) {
  Image image = screenshot::decode(bytes);
  screenshot::Reading reading = screenshot::read_board(image, hints);
  return {std::move(image), std::move(reading)};
}

/// With each color's look and the doubtful cells in `meta`, and a note for each doubt.
formats::Record record_of(const screenshot::Reading& reading);

/// Notes what a flood of a screenshot takes for granted: the rule, and a target that the picture lacks.
void note_assumptions(formats::Record& record);

/// "X,Y,WIDTH,HEIGHT". Throws `InputError`, starting with `subject`.
Box parse_crop(std::string_view text, std::string_view subject);

}  // namespace minpaint::cli
