#include "cli/runner.hpp"

#include <cmath>
#include <future>
#include <random>
#include <utility>

#include "commands/boards.hpp"
#include "commands/pack.hpp"
#include "system/machine.hpp"

namespace minpaint::cli {
namespace {

std::optional<formats::Entry> next_entry(commands::Boards& boards) {
  try {
    return boards.next();
  } catch (const system::Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace

Runner::Runner(const commands::Request& request, Delivery& delivery, const Codecs& codecs, Console& console,
               std::atomic<bool>& stop)
    : request_(request),
      delivery_(delivery),
      codecs_(codecs),
      memory_(system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"))),
      console_(console),
      stop_(stop) {}

void Runner::run_on_boards(system::ArgumentSource& file) {
  Stopwatch reading;
  double stalled_before = 0;
  commands::Boards boards(file.source(), request_, codecs_.decode);
  ResultsFile* const results = delivery_.results();
  std::size_t count = 0;
  const auto next = [&]() -> std::optional<Job> {
    if (count > 0) reading = {};
    std::optional<formats::Entry> entry = next_entry(boards);
    if (!entry) {
      if (results != nullptr && !stop_ && results->has_more()) results->refuse_line();
      console_.expect(count);
      return std::nullopt;
    }
    ++count;
    if (const double fraction = boards.fraction_read().value_or(0); fraction > 0)
      console_.expect(std::llround(static_cast<double>(count) / fraction));
    const double stalled = file.seconds_stalled() - std::exchange(stalled_before, file.seconds_stalled());
    if (std::optional<Job> saved = saved_job_for(*entry, count - 1)) return saved;
    return job_for(std::move(*entry), reading.seconds() - stalled);
  };
  run_batch({next, [&](const Answer& answer) { delivery_.deliver(answer); }, memory_.threads(),
             memory_.buffer_bytes(), file.may_stall() && !boards.is_picture()},
            stop_);
  if (results != nullptr && results->taken() > 0)
    console_.print(
        {.notes = {fmt::format("{} had {} of the results already",
                               request_.get<std::string>("resume").value_or(""), results->taken())}});
}

void Runner::run_without_boards() {
  std::int64_t left = commands::boards_to_generate(request_);
  console_.expect(left);
  spare_seed_ = std::random_device()();
  const Size size = request_.get<Size>("size").value_or(Size{});
  const formats::Entry nothing = {.bytes = static_cast<std::size_t>(size.rows) * size.cols};
  commands::Pack pack;
  // Only once the earlier boards are known can one be told for a repeat.
  const auto deliver = [&, allotment = Allotment()](const Answer& answer) mutable {
    if (pack.admit(answer.likeness)) {
      delivery_.deliver(answer);
    } else {
      commands::Context context = context_for(allotment, nothing.bytes);
      context.repeats = 1;
      delivery_.deliver(answer_to(pack.make(request_, context), allotment));
    }
    ++allotment.index;
  };
  run_batch({[&] { return left-- > 0 ? std::optional(job_for(nothing, 0)) : std::nullopt; }, deliver,
             memory_.threads(), memory_.buffer_bytes()},
            stop_);
}

// Nothing unless an earlier run solved this board.
std::optional<Job> Runner::saved_job_for(formats::Entry& entry, std::size_t index) {
  ResultsFile* const results = delivery_.results();
  if (results == nullptr || !results->has_more()) return std::nullopt;
  // It is read once, though it may be needed again.
  entry.parse = [record = std::async(std::launch::deferred, entry.parse).share()] { return record.get(); };
  const commands::Reply read = commands::run_later(request_, entry.parse, index);
  const formats::Record* const board = read.failure ? nullptr : &read.result->record();
  const std::optional<commands::SavedResult> saved = results->take(board);
  if (!saved) return std::nullopt;
  console_.show_batch(1);
  return Job{[answer = delivery_.presenter().answer_to(*saved, board)](const Allotment&) { return answer; },
             saved->line.size()};
}

Job Runner::job_for(formats::Entry entry, double seconds_reading) {
  const std::size_t bytes = entry.bytes;
  return {[this, entry = std::move(entry), seconds_reading](const Allotment& allotment) mutable {
            commands::Context context = context_for(allotment, entry.bytes);
            context.seconds_reading = seconds_reading;
            Answer answer = answer_to(
                commands::run(request_, [&] { return board_in(entry, allotment); }, context), allotment);
            if (!allotment.alone) console_.show_batch(1);
            return answer;
          },
          bytes};
}

Answer Runner::answer_to(const commands::Reply& reply, const Allotment& allotment) {
  Answer answer = delivery_.presenter().answer_to(reply, allotment.alone, codecs_);
  if (stop_ && answer.to_save) answer.to_save->clear();
  return answer;
}

// What cannot be drawn is refused before any time is spent on it.
formats::Record Runner::board_in(formats::Entry& entry, const Allotment& allotment) const {
  formats::Record record = std::exchange(entry.parse, nullptr)();  // Its text is freed before the solve.
  if (delivery_.presenter().picture && allotment.alone) render::require_drawable(record.board);
  return record;
}

commands::Context Runner::context_for(const Allotment& allotment, std::size_t board_bytes) {
  Limits limits = {.memory_bytes = memory_.solver_bytes(allotment.threads, board_bytes),
                   .threads = allotment.threads,
                   .interrupt = &stop_};
  if (console_.is_live()) {
    limits.on_progress = [this, allotment](const Progress& progress) {
      allotment.alone ? console_.show_solve(progress) : console_.show_batch(0);
    };
  }
  return {.index = allotment.index, .limits = limits, .spare_seed = spare_seed_};
}

}  // namespace minpaint::cli
