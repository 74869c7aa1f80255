#include "commands/run.hpp"

#include <new>

#include "board/budget.hpp"
#include "commands/prepare.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::commands {
namespace {

// Enough for any screenshot, which thus gets an answer whatever its limit.
constexpr double kLeastReadingSeconds = 0.25;
// A reason that was not asked for gets this long, or as long as the solve took.
constexpr double kLeastExplainingSeconds = 1;
// A huge stencil's edits are slow to list, so its reports come less often.
constexpr double kSolvingPerSecondReporting = 5;

// A count is compared with a count, and a grid with a grid.
void note_other_answer(const std::string& stated, Reply& reply) {
  const std::string own = stated.empty() ? "" : reply.result->answer_json();
  if (own.empty() || own == stated || own.starts_with('[') != stated.starts_with('[')) return;
  reply.notes.push_back(
      coded("other-answer", own.starts_with('[')
                                ? "the text expects another grid than this one"
                                : fmt::format("the text expects {}, but the answer is {}", stated, own)));
}

formats::Record read_within(const Budget& budget, const BoardSource& board) try {
  Limits reading = budget.limits_left();
  if (reading.seconds > 0)
    reading.seconds = std::max(reading.seconds, kLeastReadingSeconds - budget.seconds());
  const Budget reading_budget(reading);
  const ReadingWatch watch(reading_budget.watch());
  return board(budget.limits_left());
} catch (const Stopped& stopped) {
  throw LimitReached(stopped.reason,
                     fmt::format("{} came before the board was read", render::stop_text(stopped.reason)));
}

// Returns what a pasted test expects.
std::string pose_on(formats::Record record, const Request& request, Reply& reply) {
  reply.identity = record.identity;
  reply.notes = std::exchange(record.notes, {});
  if (request.command().takes_board()) prepare(record, request, reply.index, reply.notes);
  reply.identity.meta = record.identity.meta;
  std::string stated = record.clues.stated_answer;
  reply.result = request.command().pose(std::move(record), request);
  return stated;
}

void catch_failure(Reply& reply, const std::function<void()>& work) {
  try {
    work();
    return;
  } catch (const formats::RecordError& error) {
    reply.failure = error.diagnostic();
    reply.identity = error.identity();
  } catch (const InputError& error) {
    reply.failure = diagnostic_of(error);
  } catch (const LimitReached& error) {
    reply.failure = coded("limit", error.what());
    reply.stopped = error.stop;
  } catch (const std::bad_alloc&) {
    reply.failure = coded("memory", "the board does not fit in memory");
  }
  reply.result.reset();
}

}  // namespace

Reply run(const Request& request, const BoardSource& board, Context context) {
  context.limits.seconds = request.get<double>("time_limit").value_or(0);
  Reply reply = {.index = context.index,
                 .has_caption = request.has("caption"),
                 .time_limit = context.limits.seconds,
                 .memory_limit = context.memory_limit};
  const Budget budget(context.limits, context.seconds_reading);
  double next_report = 0;
  if (context.watch) {
    context.limits.on_progress = [&](const Progress& progress) {
      if (budget.seconds() < next_report) return;
      reply.seconds = budget.seconds();
      reply.effort = {.states = progress.states, .memory_bytes = progress.memory_bytes};
      if (!reply.result) {
        context.watch({.stopped = Stop::interrupt,
                       .index = reply.index,
                       .seconds = reply.seconds,
                       .effort = reply.effort});
        return;
      }
      reply.result->follow(progress);
      if (progress.stencil != nullptr)
        next_report = reply.seconds + kSolvingPerSecondReporting * (budget.seconds() - reply.seconds);
      context.watch(reply);
    };
  }
  catch_failure(reply, [&] {
    const std::string stated = pose_on(read_within(budget, board), request, reply);
    reply.effort = reply.result->solve(budget.limits_left(), reply.notes);
    if (request.has("why") || context.has_reader) {
      Limits left = budget.limits_left();
      const double brief = std::max(kLeastExplainingSeconds, budget.seconds());
      if (!request.has("why")) left.seconds = left.seconds > 0 ? std::min(left.seconds, brief) : brief;
      reply.result->explain(left);
    }
    reply.seconds = budget.seconds();
    note_other_answer(stated, reply);
    if (std::string& certificate = reply.result->certificate; !certificate.empty())
      certificate.replace(0, 1, reply.certificate_label());
  });
  return reply;
}

Reply pose(const Request& request, const std::function<formats::Record()>& board, std::size_t index) {
  Reply reply = {.index = index};
  catch_failure(reply, [&] { pose_on(board(), request, reply); });
  return reply;
}

}  // namespace minpaint::commands
