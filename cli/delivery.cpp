#include "cli/delivery.hpp"

#include <cstdlib>
#include <new>
#include <utility>

#include "board/budget.hpp"
#include "cli/exit_status.hpp"
#include "commands/picture.hpp"
#include "system/platform.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::cli {
namespace {

using commands::spell_as_flag;

render::TerminalStyle style_for(int descriptor) {
  const char* const no_color = std::getenv("NO_COLOR");
  const std::optional<int> width = platform::terminal_width(descriptor);
  if (!width) return {};
  return {.color = no_color == nullptr || *no_color == 0, .width = *width};
}

Presenter presenter_for(const commands::Request& request, const Streams& streams) {
  Presenter presenter = {
      .command = &request.command(),
      .style = style_for(streams.out),
      .saves = request.has("resume"),
      .keeps_reply = request.has("output") || request.has("certificate") || !request.command().takes_board()};
  presenter.prints_tests = request.has("assertions");
  if (request.has("json")) presenter.form = Presenter::Form::json;
  if (request.has("csv")) presenter.form = Presenter::Form::csv;
  if (platform::is_open_as(request.get<std::string>("resume").value_or(""), streams.out))
    presenter.form = Presenter::Form::none;
  return presenter;
}

std::optional<PictureFile> picture_file_for(const commands::Request& request) {
  const std::optional<std::string> name = request.get<std::string>("output");
  return name ? std::optional(PictureFile(*name, !request.has("no_labels"))) : std::nullopt;
}

commands::Picture picture_of(const commands::Reply& reply, std::size_t bytes = render::kAnyBytes) {
  const commands::Result& result = *reply.result;
  render::require_drawable(result.record().board);
  return {result.command(), result.record(), reply.json(spell_as_flag, true), bytes};
}

}  // namespace

Delivery::Delivery(const commands::Request& request, const system::MemoryPlan& memory,
                   const system::ArgumentSource* boards, const Streams& streams, Console& console)
    : console_(console),
      boards_(boards),
      presenter_(presenter_for(request, streams)),
      picture_(picture_file_for(request)),
      files_(request, request.get<std::string>("resume"), request.get<std::string>("certificate"),
             {request.has("vouch"), memory.limit()}),
      drawing_bytes_(memory.solver_bytes(memory.threads(), 0)),
      sheet_(drawing_bytes_, request.integer("chapter").value_or(1)) {}

void Delivery::deliver(Answer& answer) {
  if (answer.reply && answer.reply->result) keep_certificate(answer);
  files_.add_result(answer.index, answer.to_save);
  if (!answer.heading.empty() && !std::exchange(has_heading_, true)) {
    // Without this mark, Excel takes a table to be in the system's own encoding.
    const bool is_marked = presenter_.form == Presenter::Form::csv &&
                           (!is_ascii(answer.output) || (boards_ != nullptr && boards_->has_other_scripts()));
    console_.print({.output = (is_marked ? "\xEF\xBB\xBF" : "") + answer.heading});
  }
  console_.print(answer);
  if (!picture_) return;
  only_reply_ = delivered_++ == 0 ? answer.reply : nullptr;
  if (answer.reply->result) add_to_sheet(*answer.reply);
}

// A failure ends the run, but loses no result.
void Delivery::keep_certificate(Answer& answer) try {
  files_.add_certificate(answer.index, answer.reply->result->certificate);
} catch (const InputError&) {
  answer.reply->result->certificate.clear();
  console_.print(presenter_.answer_to(std::move(*answer.reply), answer.is_alone));
  throw;
}

void Delivery::add_to_sheet(const commands::Reply& reply) try {
  sheet_.add(picture_of(reply).tile(reply.index));
} catch (const InputError& error) {
  if (left_off_sheet_++ == 0) why_left_off_ = error.what();
}

void Delivery::draw(const PictureFile& file, const Codecs& codecs, Answer& outcome) const {
  if (delivered_ > 1) {
    if (left_off_sheet_ > 0)
      outcome.notes.push_back(
          fmt::format("the sheet leaves out {}: {}", counted(left_off_sheet_, "board"), why_left_off_));
    file.write({sheet_.draw()}, codecs, drawing_bytes_);
  } else if (only_reply_ && only_reply_->result && only_reply_->result->has_answer()) {
    const commands::Picture picture = picture_of(*only_reply_, drawing_bytes_);
    std::vector<render::Drawing> frames =
        file.is_animated() ? picture.frames() : std::vector<render::Drawing>();
    if (frames.empty()) frames.push_back(picture.sheet());
    file.write(std::move(frames), codecs, drawing_bytes_);
  } else if (only_reply_ && only_reply_->result) {
    outcome.notes.emplace_back("there is no solution to draw, so --output was not written");
  }
}

// The results are out by now, so none is lost with its picture.
void Delivery::finish(const Codecs& codecs, const std::atomic<bool>& stop) {
  files_.finish();
  if (!picture_) return;
  const Limits limits = {.seconds = 0, .interrupt = &stop};
  const Budget budget(limits);
  const ReadingWatch watch(budget.watch());
  Answer outcome;
  try {
    draw(*picture_, codecs, outcome);
  } catch (const Stopped&) {
    outcome.notes.emplace_back("the interrupt came before the picture was drawn");
  } catch (const std::bad_alloc&) {
    outcome = {.error = "the picture does not fit in memory: raise --memory-limit",
               .exit_status = kExitError};
  } catch (const std::exception& error) {
    outcome = {.error = diagnostic_of(error).spelled(spell_as_flag), .exit_status = kExitError};
  }
  console_.print(outcome);
}

}  // namespace minpaint::cli
