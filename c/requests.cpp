#include "c/requests.hpp"

#include "c/host.hpp"

namespace minpaint::c {
namespace {

commands::Request request_in(const Call& call) {
  call.allow_only("command options board batch width height is_typed index shares");
  return call.request();
}

formats::Splitter boards_in(const Call& call, const commands::Request& request, bool is_list) {
  if (!request.command().takes_board()) return {};
  return is_list ? call.boards(request) : commands::only_board(call.boards(request));
}

JsonObject open_diagnostic(const Diagnostic& diagnostic, std::string_view usual_code,
                           const Spelling& spelling) {
  const auto part_json = [](const Diagnostic::Part& part) {
    return JsonObject()
        .string("words", part.words)
        .string("option", part.option)
        .string("value", part.value)
        .close();
  };
  JsonObject object;
  commands::add_diagnostic(object, "message", diagnostic, usual_code, spelling);
  object.raw("parts", json_list(diagnostic.parts(), part_json));
  return object;
}

}  // namespace

Replies::Replies(const Call& call)
    : call_(call),
      request_(request_in(call)),
      is_list_(request_.command().takes_board() ? call.flag("batch") : request_.has("count")),
      batch_(request_, boards_in(call, request_, is_list_)) {
  host_context(request_, 0, false);  // Refuses bad limits.
}

std::optional<commands::Reply> Replies::next() {
  const bool is_interrupted = call_.interrupt != nullptr && *call_.interrupt;
  if (count_ > 0 && (is_interrupted || !is_list_)) return std::nullopt;
  while (std::optional<formats::Entry> entry = batch_.next()) {
    commands::Context context = host_context(request_, entry->bytes, call_.flag("shares"));
    context.index = count_++ + (call_.find("index") ? call_.count("index") : 0);
    context.limits.interrupt = call_.interrupt;
    if (call_.watch)
      context.watch = [&](const commands::Reply& partial) { call_.watch(partial.json(call_.spelling)); };
    commands::Reply reply = batch_.run(*entry, context);
    if (batch_.admit(reply, context) != commands::Batch::Admission::left_out) return reply;
  }
  return std::nullopt;
}

std::string reply_json(const commands::Reply& reply, const Spelling& spelling) {
  JsonObject object;
  if (reply.failure) {
    JsonObject error = open_diagnostic(*reply.failure, commands::kUsualErrorCode, spelling);
    if (reply.stopped || reply.failure->code == "memory")
      error.string("stopped", to_string(reply.stopped.value_or(Stop::memory)));
    object.raw("error", error.close());
  } else {
    object.raw("result", reply.json(spelling));
    if (!reply.result->certificate.empty()) object.string("certificate", reply.result->certificate);
  }
  const auto note_json = [&](const Diagnostic& note) {
    return diagnostic_json(note, commands::kUsualNoteCode, spelling);
  };
  return object.raw("notes", json_list(reply.notes, note_json)).close();
}

std::string answer_request(const Call& call) {
  constexpr double kCopiesOfReply = 3;  // While its string grows.
  Replies replies(call);
  const auto most_bytes =
      static_cast<double>(host_context(replies.request(), 0, false).memory_limit) / kCopiesOfReply;
  std::string list;
  while (const std::optional<commands::Reply> reply = replies.next()) {
    std::string own = reply_json(*reply, call.spelling);
    if (!replies.is_list()) return own;
    const double to_come = reply->result ? 1.0 + static_cast<double>(replies.batch().left_to_make()) : 1;
    if (static_cast<double>(list.size()) + to_come * static_cast<double>(own.size()) > most_bytes) {
      const Diagnostic cause = coded(
          "limit", "the replies would not fit in " + option("memory_limit") + ": ask for fewer at a time");
      return reply_json({.failure = cause, .stopped = Stop::memory}, call.spelling);
    }
    list.append(list.empty() ? R"({"replies":[)" : ",").append(own);
  }
  return list += "]}";
}

std::string error_reply(const std::exception& error, const Spelling& spelling) {
  const bool is_internal = dynamic_cast<const InputError*>(&error) == nullptr;
  JsonObject cause =
      open_diagnostic(diagnostic_of(error), is_internal ? "internal" : commands::kUsualErrorCode, spelling);
  if (is_internal) cause.boolean("internal", true);
  return JsonObject().raw("error", cause.close()).close();
}

std::string diagnostic_json(const Diagnostic& diagnostic, std::string_view usual_code,
                            const Spelling& spelling) {
  return open_diagnostic(diagnostic, usual_code, spelling).close();
}

}  // namespace minpaint::c
