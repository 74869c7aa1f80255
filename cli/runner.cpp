#include "cli/runner.hpp"

#include <cmath>
#include <utility>

#include "cli/delivery.hpp"
#include "commands/batch.hpp"
#include "commands/boards.hpp"
#include "render/picture/steps.hpp"
#include "system/machine.hpp"

namespace minpaint::cli {
namespace {

class Runner {
 public:
  Runner(const commands::Request& request, system::ArgumentSource* file, const Streams& streams,
         const Codecs& codecs, Console& console, std::atomic<bool>& stop)
      : request_(request),
        file_(file),
        console_(console),
        stop_(stop),
        memory_(system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"))),
        delivery_(request, memory_, file, streams, console),
        batch_(request, [this] { return boards_ ? boards_->next() : std::nullopt; }) {
    if (file != nullptr) boards_.emplace(file->source(), request, codecs.decode);
  }

  void run(const Codecs& codecs) {
    console_.expect(batch_.left_to_make());
    run_jobs({[this] { return next_job(); }, [this](Answer& answer) { deliver(answer); }, memory_.threads(),
              memory_.buffer_bytes(), boards_ && file_->may_stall() && !boards_->is_picture()},
             stop_);
    if (kept_ > 0)
      console_.print({.notes = {fmt::format("{} had {} of the results already",
                                            request_.get<std::string>("resume").value_or(""), kept_)}});
    delivery_.finish(codecs, stop_);
  }

 private:
  std::optional<Job> next_job() try {
    if (count_ > 0) reading_ = {};
    std::optional<formats::Entry> entry = batch_.next();
    if (!entry) {
      if (!stop_) delivery_.files().expect_no_more(count_);
      console_.expect(count_);
      return std::nullopt;
    }
    const std::size_t index = count_++;
    if (const double fraction = boards_ ? boards_->fraction_read().value_or(0) : 0; fraction > 0)
      console_.expect(std::llround(static_cast<double>(count_) / fraction));
    const double stalled = boards_ ? file_->seconds_stalled() : 0;
    const double seconds = reading_.seconds() - stalled + std::exchange(stalled_before_, stalled);
    if (const std::optional<SavedFiles::Kept> kept = delivery_.files().take(*entry, index)) {
      ++kept_;
      console_.show_batch(1);
      return Job{[answer = delivery_.presenter().answer_to(*kept)](const Share&) { return answer; },
                 kept->result.line.size()};
    }
    const std::size_t bytes = entry->bytes;
    return Job{[this, entry = std::move(*entry), seconds](const Share& share) mutable {
                 return answer(entry, share, seconds);
               },
               bytes};
  } catch (const system::Interrupted&) {
    return std::nullopt;
  }

  Answer answer(formats::Entry& entry, const Share& share, double seconds_reading) {
    // What cannot be drawn is refused before any time is spent on it.
    if (entry.parse && share.is_alone && request_.has("output")) {
      entry.parse = [parse = std::move(entry.parse)] {
        formats::Record record = parse();
        render::require_drawable(record.board);
        return record;
      };
    }
    commands::Context context = context_for(share, entry.bytes);
    context.seconds_reading = seconds_reading;
    context.has_reader =
        share.is_alone && (request_.has("output") || !(request_.has("json") || request_.has("csv")));
    commands::Reply reply = batch_.run(entry, context);
    if (!share.is_alone) console_.show_batch(1);
    return delivery_.presenter().answer_to(std::move(reply), share.is_alone);
  }

  // Only once the earlier boards of a pack are known can one be told for a repeat.
  void deliver(Answer& answer) {
    if (!boards_) {
      const commands::Result* const first = answer.reply->result.get();
      const std::size_t cells = first == nullptr ? 0 : first->record().board.cells().size();
      const commands::Batch::Admission admission =
          batch_.admit(*answer.reply, context_for({answer.index}, cells));
      if (admission == commands::Batch::Admission::left_out) return;
      if (admission == commands::Batch::Admission::made_again)
        answer = delivery_.presenter().answer_to(std::move(*answer.reply), answer.is_alone);
    }
    delivery_.deliver(answer);
  }

  commands::Context context_for(const Share& share, std::size_t board_bytes) {
    Limits limits = {.memory_bytes = memory_.solver_bytes(share.threads, board_bytes),
                     .threads = share.threads,
                     .interrupt = &stop_};
    if (console_.is_live()) {
      limits.on_progress = [this, share](const Progress& progress) {
        share.is_alone ? console_.show_solve(progress) : console_.show_batch(0);
      };
    }
    return {.index = share.index, .limits = limits, .memory_limit = memory_.limit()};
  }

  const commands::Request& request_;
  system::ArgumentSource* file_;
  Console& console_;
  std::atomic<bool>& stop_;
  system::MemoryPlan memory_;
  Delivery delivery_;
  Stopwatch reading_;
  std::optional<commands::Boards> boards_;
  commands::Batch batch_;
  std::size_t count_ = 0;
  std::size_t kept_ = 0;
  double stalled_before_ = 0;
};

}  // namespace

void run_request(const commands::Request& request, system::ArgumentSource* file, const Streams& streams,
                 const Codecs& codecs, Console& console, std::atomic<bool>& stop) {
  Runner(request, file, streams, codecs, console, stop).run(codecs);
}

}  // namespace minpaint::cli
