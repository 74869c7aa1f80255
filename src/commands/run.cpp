#include "commands/run.hpp"

#include <algorithm>
#include <iterator>
#include <new>

#include "commands/prepare.hpp"
#include "formats/json/writer.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::commands {
namespace {

// Enough for any screenshot, which thus gets an answer whatever its limit.
constexpr double kLeastReadingSeconds = 0.25;

// A count is compared with a count, and a grid with a grid.
void note_other_answer(const std::string& stated, const Result& result, Reply& reply) {
  const std::string own = stated.empty() ? "" : result.answer_json();
  if (own.empty() || own == stated || own.starts_with('[') != stated.starts_with('[')) return;
  reply.notes.emplace_back(own.starts_with('[')
                               ? "the text expects another grid than this one"
                               : fmt::format("the text expects {}, but the answer is {}", stated, own));
}

std::string progress_json(const Progress& progress, const formats::Record* record) {
  JsonObject object;
  if (progress.count) object.integer("count", *progress.count);
  object.integer("lower_bound", progress.lower_bound).integer("states", progress.states);
  object.integer("memory_bytes", progress.memory_bytes).decimal("seconds", progress.seconds, 3);
  if (progress.moves != nullptr && record != nullptr)
    object.raw("moves", formats::moves_json(*record, *progress.moves));
  return object.close();
}

formats::Record prepared(const Request& request, const BoardSource& board, Reply& reply) {
  formats::Record record = board();
  reply.identity = record.identity;
  reply.notes = std::exchange(record.notes, {});
  prepare(record, request, reply.index, reply.notes);
  return record;
}

formats::Record read_within_limits(const BoardSource& board, const Context& context) {
  const ReadingWatch watch(Watch([&] {
    if (context.limits.interrupt != nullptr && *context.limits.interrupt)
      throw LimitReached(Stop::interrupt, "interrupted before the board was read");
    if (context.limits.seconds > 0 &&
        context.seconds_spent() > std::max(context.limits.seconds, kLeastReadingSeconds))
      throw LimitReached(Stop::time, "the time limit came before the board was read");
  }));
  return board();
}

Reply reply_of(std::size_t index, const std::function<ResultPointer(Reply&)>& work) {
  Reply reply = {.index = index};
  try {
    reply.result = work(reply);
  } catch (const formats::RecordError& error) {
    reply.failure = error.diagnostic();
    reply.identity = error.identity();
  } catch (const InputError& error) {
    reply.failure = diagnostic_of(error);
  } catch (const LimitReached& error) {
    reply.failure = error.what();
    reply.stopped = error.stop;
  } catch (const std::bad_alloc&) {
    reply.failure = "the board does not fit in memory";
    reply.is_out_of_memory = true;
  }
  return reply;
}

}  // namespace

Limits Context::limits_left() const {
  Limits left = limits;
  if (left.seconds > 0) left.seconds = std::max(left.seconds - seconds_spent(), 1e-6);
  return left;
}

Reply run(const Request& request, const BoardSource& board, Context context) {
  const Command& command = request.command();
  context.limits.seconds = request.get<double>("time_limit").value_or(0);
  const formats::Record* watched = nullptr;
  if (context.watch)
    context.limits.on_progress = [&](const Progress& progress) {
      context.watch(progress_json(progress, watched));
    };
  return reply_of(context.index, [&](Reply& reply) {
    if (command.on_board == nullptr) return command.without_board(request, context);
    formats::Record record = prepared(request, [&] { return read_within_limits(board, context); }, reply);
    watched = &record;
    const std::string stated = record.clues.stated_answer;
    ResultPointer result = command.on_board(std::move(record), request, context);
    std::ranges::move(result->notes(), std::back_inserter(reply.notes));
    note_other_answer(stated, *result, reply);
    return result;
  });
}

Reply run_later(const Request& request, const BoardSource& board, std::size_t index) {
  return reply_of(
      index, [&](Reply& reply) { return std::make_unique<BoardResult>(prepared(request, board, reply)); });
}

ResultPointer recall(const Command& command, formats::Record record, formats::Value saved) {
  if (command.recall != nullptr) return command.recall(std::move(record), saved);
  if (command.on_board == nullptr) return std::make_unique<BoardResult>(std::move(record));
  return command.on_board(std::move(record), Request(command), {});
}

std::string Reply::json(const Spelling& spelling) const {
  if (!failure) return result->json(index);
  JsonObject object = open_json(index, identity);
  if (stopped)
    return object.string("status", "unknown").string("stopped", formats::name_of(*stopped)).close();
  object.string("status", "error").string("error", failure->spelled(spelling));
  add_diagnostic(object, *failure);
  return close_json(object, identity);
}

void add_diagnostic(JsonObject& object, const Diagnostic& diagnostic) {
  if (diagnostic.line > 0) object.integer("line", diagnostic.line);
  if (!diagnostic.option.empty()) object.string("option", diagnostic.option);
  if (!diagnostic.value.empty()) object.string("value", diagnostic.value);
}

}  // namespace minpaint::commands
