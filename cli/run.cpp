#include "cli/run.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>

#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "cli/exit_status.hpp"
#include "cli/files.hpp"
#include "cli/help.hpp"
#include "cli/memory_plan.hpp"
#include "formats/json/writer.hpp"
#include "render/picture/sheet.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

render::TerminalStyle style_for(int descriptor) {
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  const std::optional<int> width = terminal_width(descriptor);
  if (!width) return {};
  return {.color = setting("NO_COLOR").empty(), .width = *width};
}

Answer error_answer(const std::string& message, bool json, std::size_t index = 0,
                    const formats::Label& label = {}) {
  return {.output = json ? formats::error_json(index, label, message) + "\n" : "",
          .error = message,
          .exit_status = kExitError};
}

// Turns a request into a batch of jobs, one a board.
class Runner {
 public:
  Runner(const Request& request, const Streams& streams, Console& console, std::atomic<bool>& stop)
      : request_(request),
        style_(style_for(streams.out)),
        memory_(request.memory_bytes, request.threads),
        console_(console),
        stop_(stop) {}

  void run_on_boards(ArgumentSource& file) {
    formats::Source source = file.source();
    const Stopwatch loading;
    if (const std::optional<std::string> picture = take_picture(source)) {
      run_on_picture(*picture, loading.seconds() - file.seconds_stalled());
      return;
    }
    if (request_.hints.crop || request_.hints.colors)
      fail("--crop and --colors are for pictures, but the input is text");
    formats::Reader reader(std::move(source), request_.reading);
    std::size_t count = 0;
    const auto next = [&]() -> std::optional<Job> {
      const Stopwatch reading;
      const double stalled_before = file.seconds_stalled();
      std::optional<formats::Entry> entry = next_entry(reader);
      if (!entry) {
        console_.expect(count);
        return std::nullopt;
      }
      ++count;
      if (const double fraction = reader.fraction_read().value_or(0); fraction > 0)
        console_.expect(std::llround(static_cast<double>(count) / fraction));
      return board_job(std::move(*entry), reading.seconds() - (file.seconds_stalled() - stalled_before));
    };
    run(next, file.may_stall());
  }

  void run_generate() {
    console_.expect(request_.count);
    const std::size_t cells = static_cast<std::size_t>(request_.generate.rows) * request_.generate.cols;
    const Job job = {
        [&](const Share& share) { return finish(generate_answer(turn_for(share, cells, 0)), share); }};
    std::size_t count = 0;
    run([&] { return count++ < request_.count ? std::optional(job) : std::nullopt; }, false);
  }

 private:
  void run_on_picture(const std::string& bytes, double seconds_loading) {
    const Stopwatch reading;
    const Screenshot& shot = screenshot_.emplace(read_screenshot(bytes, request_.hints));
    style_.screen_colors = render::screen_colors_of(shot.reading);
    std::optional<Job> job = board_job({[&] { return record_of(shot.reading); }, shot.image.rgba.size()},
                                       seconds_loading + reading.seconds());
    run([&] { return std::exchange(job, std::nullopt); }, false);
  }

  static std::optional<formats::Entry> next_entry(formats::Reader& reader) {
    try {
      return reader.next();
    } catch (const Interrupted&) {
      return std::nullopt;
    }
  }

  void run(std::function<std::optional<Job>()> next, bool may_stall) {
    run_batch({std::move(next), [&](const Answer& answer) { console_.print(answer); }, memory_.threads(),
               memory_.buffer_bytes(), may_stall},
              stop_);
  }

  Job board_job(formats::Entry entry, double seconds_reading) {
    const std::size_t bytes = entry.bytes;
    return {[this, entry = std::move(entry), seconds_reading](const Share& share) mutable {
              return finish(board_answer(entry, turn_for(share, entry.bytes, seconds_reading)), share);
            },
            bytes};
  }

  Turn turn_for(const Share& share, std::size_t board_bytes, double seconds_reading) {
    Limits limits = {request_.seconds, memory_.solver_bytes(share.threads, board_bytes), share.threads,
                     &stop_};
    if (console_.is_live()) {
      limits.on_progress = [this, share](const Progress& progress) {
        share.alone ? console_.show_solve(progress) : console_.show_batch(0);
      };
    }
    return {request_,
            style_,
            share,
            std::move(limits),
            seconds_reading,
            {},
            screenshot_ ? &*screenshot_ : nullptr};
  }

  // A bad board gives an answer too, so that the batch goes on.
  Answer board_answer(formats::Entry& entry, const Turn& turn) const {
    std::optional<formats::Record> record;
    const auto refusal = [&](const std::string& message, const formats::Label& label) {
      Answer answer = error_answer(message, request_.json, turn.share.index, record ? record->label : label);
      if (!turn.share.alone) answer.error = fmt::format("board {}: {}", turn.share.index, message);
      return answer;
    };
    Answer answer;
    try {
      record = std::exchange(entry.parse, nullptr)();  // Its text is freed before the solve.
      answer = answer_for(*record, turn);
    } catch (const formats::RecordError& error) {
      answer = refusal(error.what(), error.label());
    } catch (const InputError& error) {
      answer = refusal(error.what(), {});
    } catch (const std::bad_alloc&) {
      answer = refusal("the board does not fit in memory", {});
    }
    if (record)
      for (const Diagnostic& note : record->notes) answer.notes.push_back(note.text());
    return answer;
  }

  Answer finish(Answer answer, const Share& share) {
    if (!share.alone) console_.show_batch(1);
    return answer;
  }

  const Request& request_;
  render::TerminalStyle style_;
  MemoryPlan memory_;
  Console& console_;
  std::atomic<bool>& stop_;
  std::optional<Screenshot> screenshot_;
};

void run_command(const Arguments& arguments, const Streams& streams, Console& console,
                 std::atomic<bool>& stop) {
  const Request request = request_of(arguments, streams, stop);
  Runner runner(request, streams, console, stop);
  if (request.command == "generate") {
    runner.run_generate();
    return;
  }
  if (!arguments.operand && isatty(streams.in) != 0)
    fail("{0} needs a BOARD: a file, - or the grid itself; see minpaint {0} --help", request.command);
  const bool is_text = request.reading.format != formats::Format::automatic;
  ArgumentSource file(arguments.operand.value_or("-"), is_text, streams.in, stop);
  runner.run_on_boards(file);
}

// The text of the commands that only print one.
std::optional<std::string> document_for(const Arguments& arguments) {
  if (arguments.command.empty()) return arguments.help;
  if (arguments.command == "man") return man_page();
  if (arguments.command == "completion") return completion_script(arguments.operand.value_or(""));
  return std::nullopt;
}

void report(Console& console, const Answer& failure) {
  try {
    console.print(failure);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): standard error already has the cause.
  }
}

}  // namespace

int run(const std::vector<std::string>& words, const Streams& streams, std::atomic<bool>& interrupt) {
  Console console(streams);
  const bool json = std::ranges::find(words, "--json") != words.end();
  try {
    const Arguments arguments = parse_arguments(words);
    if (const std::optional<std::string> document = document_for(arguments)) {
      console.print({.output = *document});
    } else {
      run_command(arguments, streams, console, interrupt);
    }
    return interrupt ? kExitInterrupted : console.exit_status();
  } catch (const Interrupted&) {
    return kExitInterrupted;
  } catch (const PipeClosed&) {
    return kExitPipeClosed;
  } catch (const std::bad_alloc&) {
    report(console, error_answer("the input does not fit in memory", json));
  } catch (const std::exception& error) {
    report(console, error_answer(error.what(), json));
  }
  return kExitError;
}

}  // namespace minpaint::cli
