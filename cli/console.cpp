#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>

#include "cli/exit_status.hpp"
#include "cli/live_line.hpp"
#include "system/files.hpp"
#include "system/platform.hpp"
#include "text/escape.hpp"

namespace minpaint::cli {
namespace {

constexpr std::size_t kMostNotes = 20;
constexpr double kSecondsBetweenDraws = 0.1;

}  // namespace

Console::Console(const Streams& streams)
    : streams_(streams),
      live_width_(platform::terminal_width(streams.err)),
      shares_terminal_(isatty(streams.out) != 0) {}

Console::~Console() {
  erase();
}

void Console::print(const Answer& answer) {
  const std::scoped_lock lock(mutex_);
  const std::string live = shown_;
  if (shares_terminal_ || !answer.notes.empty() || !answer.error.empty()) erase();
  for (const std::string& text : answer.notes) note(text);
  if (!answer.error.empty()) tell("minpaint: " + printable(answer.error) + "\n");
  const bool any_error = exit_status_ == kExitError || answer.exit_status == kExitError;
  exit_status_ = any_error ? kExitError : std::max(exit_status_, answer.exit_status);
  system::write_all(streams_.out, answer.output);
  if (shown_ != live) draw(live);
}

void Console::show_solve(const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  if (is_due()) draw(solve_line(progress));
}

void Console::show_batch(std::size_t newly_done) {
  if (!is_live()) return;
  const std::scoped_lock lock(mutex_);
  done_ += newly_done;
  if (is_due())
    draw(batch_line(done_, expected_ > 0 ? std::optional(expected_.load()) : std::nullopt,
                    since_start_.seconds()));
}

// Each note is said once, and a batch cannot bury its results under them.
void Console::note(const std::string& text) {
  if (notes_.size() > kMostNotes || !notes_.insert(text).second) return;
  tell("note: " + (notes_.size() > kMostNotes ? "further notes are left out" : printable(text)) + "\n");
}

// A failure to write standard error has nowhere to be reported.
void Console::tell(std::string_view text) const {
  [[maybe_unused]] const ssize_t written = write(streams_.err, text.data(), text.size());
}

bool Console::is_due() {
  if (since_start_.seconds() < next_draw_) return false;
  next_draw_ = since_start_.seconds() + kSecondsBetweenDraws;
  return true;
}

void Console::draw(const std::string& line) {
  if (!live_width_) return;
  shown_ = line.substr(0, *live_width_ - 1);  // A line that wraps cannot be erased.
  tell("\r" + shown_ + "\x1b[K");
}

void Console::erase() {
  if (!shown_.empty()) tell("\r\x1b[K");
  shown_.clear();
}

}  // namespace minpaint::cli
