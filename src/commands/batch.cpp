#include "commands/batch.hpp"

#include <random>

#include "commands/generate.hpp"
#include "generate/likeness.hpp"

namespace minpaint::commands {

Batch::Batch(const Request& request, formats::Splitter boards)
    : request_(request), boards_(std::move(boards)) {
  if (request.command().takes_board()) return;
  count_ = boards_to_generate(request);
  spare_seed_ = std::random_device()();
}

std::optional<formats::Entry> Batch::next() {
  if (request_.command().takes_board()) return boards_();
  if (is_over_ || made_ == count_) return std::nullopt;
  ++made_;
  const Size size = request_.get<Size>("size").value_or(Size{});
  return formats::Entry{.bytes = static_cast<std::size_t>(size.rows) * size.cols};
}

Reply Batch::run(formats::Entry& entry, const Context& context) const {
  if (!request_.command().takes_board()) return make(context, 0);
  // The text is freed before the solve.
  return commands::run(
      request_, [&](const Limits&) { return std::exchange(entry.parse, nullptr)(); }, context);
}

Reply Batch::make(const Context& context, int repeats) const {
  const auto board = [&](const Limits& limits) {
    return generated_board(request_, {context.index, repeats, spare_seed_}, limits);
  };
  return commands::run(request_, board, context);
}

Batch::Admission Batch::admit(Reply& reply, const Context& context) {
  if (request_.command().takes_board()) return Admission::as_it_is;
  const int par = par_at(request_, reply.index);
  if (par == hopeless_par_) return Admission::left_out;
  const auto is_repeat = [&] {
    return !likenesses_.insert(likeness_key(reply.result->record().board)).second;
  };
  int repeats = 0;
  while (reply.result && is_pack(request_) && is_repeat()) reply = make(context, ++repeats);
  // Another place might be done in time, but nothing else that fails here would go better there.
  if (reply.failure && reply.stopped.value_or(Stop::size) == Stop::size) {
    hopeless_par_ = par;
    is_over_ = par == par_at(request_, count_ - 1);
  }
  return repeats > 0 ? Admission::made_again : Admission::as_it_is;
}

formats::Splitter only_board(const formats::Splitter& boards) {
  std::optional<formats::Entry> entry = boards();
  if (entry && boards()) {
    entry->parse = [first = std::move(entry->parse)]() -> formats::Record {
      first();  // A fault in it may be why there seem to be more.
      fail_as("several-boards", "the input has several boards: give one, or read them as a batch");
    };
  }
  return [entry = std::move(entry)]() mutable { return std::exchange(entry, std::nullopt); };
}

}  // namespace minpaint::commands
