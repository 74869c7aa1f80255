#include "cli/run.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>
#include <random>

#include "cli/answers.hpp"
#include "cli/arguments.hpp"
#include "cli/certificate_file.hpp"
#include "cli/completion.hpp"
#include "cli/exit_status.hpp"
#include "cli/help.hpp"
#include "commands/boards.hpp"
#include "system/files.hpp"
#include "system/machine.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

using commands::Request;
using system::ArgumentSource;

render::TerminalStyle style_for(int descriptor) {
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  const std::optional<int> width = terminal_width(descriptor);
  if (!width) return {};
  return {.color = setting("NO_COLOR").empty(), .width = *width};
}

Request request_of(const Arguments& arguments, const Streams& streams, const Codecs& codecs,
                   const std::atomic<bool>& stop) {
  Request request(commands::command_named(arguments.command));
  const auto names_file = [](std::string_view name) { return name == "moves" || name == "mask"; };
  for (const auto& [name, text] : arguments.options) {
    if (!names_file(name)) request.type(name, text);
  }
  for (const auto& [name, text] : arguments.options) {
    if (!names_file(name)) continue;
    if (text == "-" && arguments.operand.value_or("-") == "-")
      fail("BOARD and {} cannot both be standard input", option(name));
    ArgumentSource file(text, name == "moves", streams.in, stop);
    request.load(name, file.source(), codecs.decode);
  }
  return request;
}

// Turns a request into a batch of jobs, one a board.
class Runner {
 public:
  Runner(const Request& request, Presenter presenter, std::optional<CertificateFile>& certificates,
         const Codecs& codecs, Console& console, std::atomic<bool>& stop)
      : request_(request),
        presenter_(std::move(presenter)),
        certificates_(certificates),
        codecs_(codecs),
        memory_(system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"))),
        console_(console),
        stop_(stop) {}

  void run_on_boards(ArgumentSource& file) {
    Stopwatch reading;
    double stalled_before = 0;
    commands::Boards boards(file.source(), request_, codecs_.decode);
    std::size_t count = 0;
    const auto next = [&]() -> std::optional<Job> {
      if (count > 0) reading = {};
      std::optional<formats::Entry> entry = next_entry(boards);
      if (!entry) {
        console_.expect(count);
        return std::nullopt;
      }
      ++count;
      if (const double fraction = boards.fraction_read().value_or(0); fraction > 0)
        console_.expect(std::llround(static_cast<double>(count) / fraction));
      const double stalled = file.seconds_stalled() - std::exchange(stalled_before, file.seconds_stalled());
      return job_for(std::move(*entry), reading.seconds() - stalled);
    };
    run(next, file.may_stall() && !boards.is_picture());
  }

  void run_without_boards() {
    std::int64_t left = request_.integer("count").value_or(1);
    console_.expect(left);
    spare_seed_ = std::random_device()();
    const Size size = request_.get<Size>("size").value_or(Size{});
    const formats::Entry nothing = {.bytes = static_cast<std::size_t>(size.rows) * size.cols};
    run([&] { return left-- > 0 ? std::optional(job_for(nothing, 0)) : std::nullopt; }, false);
  }

 private:
  static std::optional<formats::Entry> next_entry(commands::Boards& boards) {
    try {
      return boards.next();
    } catch (const system::Interrupted&) {
      return std::nullopt;
    }
  }

  void run(std::function<std::optional<Job>()> next, bool may_stall) {
    run_batch({std::move(next), [&](const Answer& answer) { deliver(answer); }, memory_.threads(),
               memory_.buffer_bytes(), may_stall},
              stop_);
  }

  // The result comes first, so that a full disk does not lose it.
  void deliver(const Answer& answer) {
    console_.print(answer);
    if (certificates_ && answer.certificate) certificates_->add(*answer.certificate);
  }

  Job job_for(formats::Entry entry, double seconds_reading) {
    const std::size_t bytes = entry.bytes;
    return {[this, entry = std::move(entry), seconds_reading](const Allotment& allotment) mutable {
              const commands::Context context = {allotment.index, limits_for(allotment, entry.bytes),
                                                 seconds_reading, spare_seed_};
              const auto board = [&] { return board_in(entry, allotment); };
              Answer answer =
                  presenter_.answer_to(commands::run(request_, board, context), allotment.alone, codecs_);
              if (!allotment.alone) console_.show_batch(1);
              return answer;
            },
            bytes};
  }

  // What cannot be drawn is refused before any time is spent on it.
  formats::Record board_in(formats::Entry& entry, const Allotment& allotment) const {
    formats::Record record = std::exchange(entry.parse, nullptr)();  // Its text is freed before the solve.
    if (!presenter_.picture) return record;
    if (!allotment.alone) fail("{} draws one board, but the input has several", option("output"));
    render::require_drawable(record.board);
    return record;
  }

  Limits limits_for(const Allotment& allotment, std::size_t board_bytes) {
    Limits limits = {.memory_bytes = memory_.solver_bytes(allotment.threads, board_bytes),
                     .threads = allotment.threads,
                     .interrupt = &stop_};
    if (console_.is_live()) {
      limits.on_progress = [this, allotment](const Progress& progress) {
        allotment.alone ? console_.show_solve(progress) : console_.show_batch(0);
      };
    }
    return limits;
  }

  const Request& request_;
  Presenter presenter_;
  std::optional<CertificateFile>& certificates_;
  const Codecs& codecs_;
  system::MemoryPlan memory_;
  Console& console_;
  std::atomic<bool>& stop_;
  std::uint32_t spare_seed_ = 0;
};

void run_command(const Arguments& arguments, const Streams& streams, const Codecs& codecs, Console& console,
                 std::atomic<bool>& stop) {
  const Request request = request_of(arguments, streams, codecs, stop);
  Presenter presenter = {request.has("json"), style_for(streams.out)};
  if (const auto name = request.get<std::string>("output"))
    presenter.picture.emplace(*name, arguments.operand.value_or(""));
  std::optional<CertificateFile> certificates;
  Runner runner(request, std::move(presenter), certificates, codecs, console, stop);
  if (request.command().on_board == nullptr) {
    runner.run_without_boards();
    return;
  }
  if (!arguments.operand && isatty(streams.in) != 0)
    fail("{0} needs a BOARD: a file, - or the grid itself; see minpaint {0} --help", arguments.command);
  const bool is_text = request.reading().format != formats::Format::automatic;
  ArgumentSource file(arguments.operand.value_or("-"), is_text, streams.in, stop);
  if (const auto name = request.get<std::string>("certificate"))
    certificates.emplace(*name, arguments.operand.value_or(""), streams);
  runner.run_on_boards(file);
}

// The text of the commands that only print one.
std::optional<std::string> document_for(const Arguments& arguments) {
  if (arguments.command.empty()) return arguments.help;
  if (arguments.command == "man") return man_page();
  if (arguments.command == "completion") return completion_script(arguments.operand.value_or(""));
  return std::nullopt;
}

void report(Console& console, Diagnostic failure, bool json) {
  try {
    console.print(Presenter{json}.answer_to({.failure = std::move(failure)}, true, {}));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): standard error already has the cause.
  }
}

}  // namespace

int run(const std::vector<std::string>& words, const Streams& streams, const Codecs& codecs,
        std::atomic<bool>& interrupt) {
  Console console(streams);
  const bool json = std::ranges::find(words, "--json") != words.end();
  try {
    const Arguments arguments = parse_arguments(words);
    if (const std::optional<std::string> document = document_for(arguments)) {
      console.print({.output = *document});
    } else {
      run_command(arguments, streams, codecs, console, interrupt);
    }
    return interrupt ? kExitInterrupted : console.exit_status();
  } catch (const system::Interrupted&) {
    return kExitInterrupted;
  } catch (const system::PipeClosed&) {
    return kExitPipeClosed;
  } catch (const std::bad_alloc&) {
    report(console, "the input does not fit in memory", json);
  } catch (const std::exception& error) {
    report(console, diagnostic_of(error), json);
  }
  return kExitError;
}

}  // namespace minpaint::cli
