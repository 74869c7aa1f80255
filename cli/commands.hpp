#pragma once

#include "cli/batch.hpp"
#include "cli/request.hpp"
#include "cli/screenshot_input.hpp"
#include "cli/stopwatch.hpp"
#include "formats/record.hpp"
#include "render/terminal/board.hpp"

// What each command does with one board. Bad input throws `InputError`.
namespace minpaint::cli {

/// The circumstances of one board.
struct Turn {
  const Request& request;
  render::TerminalStyle style;
  Share share;
  Limits limits;  ///< With the whole of the board's time.
  double seconds_reading = 0;
  Stopwatch since_start;
  const Screenshot* screenshot = nullptr;  ///< If the board came from one.
};

/// For every command that takes a board.
Answer answer_for(formats::Record& record, const Turn& turn);

Answer generate_answer(const Turn& turn);

}  // namespace minpaint::cli
