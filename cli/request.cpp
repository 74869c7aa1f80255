#include "cli/request.hpp"

#include "cli/files.hpp"
#include "cli/screenshot_input.hpp"
#include "formats/json/saved_moves.hpp"
#include "formats/mask_reader.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

Mask mask_in(formats::Source source, std::optional<Size> size) {
  const std::optional<std::string> picture = take_picture(source);
  if (!picture) return formats::read_mask(std::move(source), size);
  const screenshot::Reading reading = read_screenshot(*picture, {}).reading;
  if (!reading.doubts.empty()) fail("some cells of the picture are in doubt: see them with minpaint read");
  return Mask::from_board(reading.board);
}

}  // namespace

Request request_of(const Arguments& arguments, const Streams& streams, const std::atomic<bool>& stop) {
  const TypedOptions& typed = arguments.options;
  // What `read` makes of the file that an option names. Any error gets the option's name.
  const auto read_file = [&](const std::string& name, bool is_text, const auto& read) {
    if (typed.at(name) == "-" && arguments.operand.value_or("-") == "-")
      fail("BOARD and --{} cannot both be standard input", name);
    try {
      ArgumentSource file(typed.at(name), is_text, streams.in, stop);
      return read(file.source());
    } catch (const InputError& error) {
      fail("--{}: {}", name, error.what());
    }
  };

  Request request{choices_of(typed, cgroup_limits()), arguments.command, typed.contains("json")};
  if (typed.contains("moves")) {
    request.saved_moves = read_file("moves", true, formats::read_moves);
    if (request.saved_moves.size() == 1)
      request.settings.moves = std::exchange(request.saved_moves, {}).front();
  }
  if (typed.contains("mask")) {
    request.set_mask(read_file("mask", false, [&](formats::Source source) {
      return mask_in(std::move(source), request.reading.size);
    }));
  }
  if (typed.contains("output")) {
    if (request.count_only) fail("--output draws the edits, which --count-only leaves out");
    request.output.emplace(typed.at("output"), arguments.operand.value_or(""));
  }
  if (request.command == "generate") {
    request.generate = generate_options(typed, request);
    request.count = integer_option(typed, "count", 1).value_or(1);
  }
  return request;
}

}  // namespace minpaint::cli
