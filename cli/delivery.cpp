#include "cli/delivery.hpp"

#include <cstdlib>
#include <filesystem>
#include <utility>

#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

render::TerminalStyle style_for(int descriptor) {
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  const std::optional<int> width = platform::terminal_width(descriptor);
  if (!width) return {};
  return {.color = setting("NO_COLOR").empty(), .width = *width};
}

// The file that an option names, which must not be the boards'.
std::optional<std::string> file_of(const commands::Request& request, std::string_view name,
                                   const std::string& input, const Streams& streams) {
  std::optional<std::string> file = request.get<std::string>(name);
  std::error_code error;
  if (file && std::filesystem::is_regular_file(platform::path_of(*file), error) &&
      (std::filesystem::equivalent(platform::path_of(*file), platform::path_of(input), error) ||
       platform::is_open_as(*file, streams.in)))
    fail("{} would overwrite the board, {}", option(name), quote(*file));
  return file;
}

}  // namespace

Delivery::Delivery(const commands::Request& request, const std::string& input, const Streams& streams,
                   Console& console)
    : console_(console), presenter_{.command = &request.command(), .style = style_for(streams.out)} {
  if (request.has("json")) presenter_.form = Presenter::Form::json;
  if (request.has("csv")) presenter_.form = Presenter::Form::csv;
  if (const auto name = file_of(request, "output", input, streams))
    presenter_.picture.emplace(*name, !request.has("no_labels"));
  if (const auto name = file_of(request, "certificate", input, streams))
    certificates_.emplace(*name, streams);
  if (const auto name = file_of(request, "resume", input, streams)) {
    results_.emplace(*name, request.command());
    presenter_.saves = true;
    if (platform::is_open_as(*name, streams.out)) presenter_.form = Presenter::Form::none;
  }
}

void Delivery::deliver(const Answer& answer) {
  ++delivered_;
  // Results are kept in order, so none follows one that was interrupted.
  if (answer.to_save && answer.to_save->empty()) is_saving_ = false;
  if (results_ && answer.to_save && is_saving_) results_->add(*answer.to_save);
  if (!answer.heading.empty() && !std::exchange(has_heading_, true))
    console_.print({.output = answer.heading});
  console_.print(answer);
  // After the result, so that a full disk does not lose that.
  if (certificates_ && answer.certificate) certificates_->add(*answer.certificate);
  if (answer.tile) add_to_sheet(*answer.tile);
}

void Delivery::add_to_sheet(const render::Tile& tile) {
  try {
    sheet_.add(tile);
  } catch (const InputError& error) {
    if (left_off_sheet_++ == 0) why_left_off_ = error.what();
  }
}

void Delivery::finish(const Codecs& codecs) {
  if (!presenter_.picture || delivered_ < 2) return;
  Answer answer;
  if (left_off_sheet_ > 0)
    answer.notes.push_back(
        fmt::format("the sheet leaves out {}: {}", counted(left_off_sheet_, "board"), why_left_off_));
  try_to_draw([&] { presenter_.picture->write(sheet_, codecs); }, answer);
  console_.print(answer);
}

}  // namespace minpaint::cli
