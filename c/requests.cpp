#include "c/requests.hpp"

#include <random>
#include <vector>

#include "c/host.hpp"
#include "commands/pack.hpp"
#include "text/json.hpp"

namespace minpaint::c {
namespace {

std::string part_json(const Diagnostic::Part& part) {
  return JsonObject()
      .string("words", part.words)
      .string("option", part.option)
      .string("value", part.value)
      .close();
}

JsonObject open_diagnostic(const Diagnostic& diagnostic) {
  const auto spell = [](std::string_view name, std::string_view value) {
    return commands::spell_as_keyword(name, value, ": ", "true");
  };
  JsonObject object;
  commands::add_diagnostic(object.string("message", diagnostic.spelled(spell)), diagnostic);
  object.raw("parts", json_list(diagnostic.parts(), part_json));
  return object;
}

std::string reply_json(const commands::Reply& reply) {
  JsonObject object;
  if (reply.failure) {
    JsonObject error = open_diagnostic(*reply.failure);
    if (reply.stopped || reply.is_out_of_memory)
      error.string("stopped", to_string(reply.stopped.value_or(Stop::memory)));
    object.raw("error", error.close());
  } else {
    object.raw("result", reply.result->json(reply.index));
    if (!reply.result->certificate().empty()) object.string("certificate", reply.result->certificate());
  }
  return object.raw("notes", json_list(reply.notes, diagnostic_json)).close();
}

std::string replies_json(const std::vector<std::string>& replies) {
  return JsonObject().raw("replies", json_list(replies, std::identity())).close();
}

commands::Context context_of(const Call& call, const commands::Request& request, std::size_t index) {
  commands::Context context = {.index = index, .limits = host_limits(request), .watch = call.watch};
  context.limits.interrupt = call.interrupt;
  return context;
}

bool is_interrupted(const Call& call) {
  return call.interrupt != nullptr && *call.interrupt;
}

std::string generated(const Call& call, const commands::Request& request) {
  const std::uint32_t seed = std::random_device()();
  commands::Pack pack;
  const auto make = [&](std::size_t index) {
    commands::Context context = context_of(call, request, index);
    context.spare_seed = seed;
    return reply_json(pack.make(request, context));
  };
  std::vector<std::string> replies = {make(0)};
  if (!request.has("count")) return std::move(replies.front());
  while (std::ssize(replies) < commands::boards_to_generate(request) && !is_interrupted(call))
    replies.push_back(make(replies.size()));
  return replies_json(replies);
}

}  // namespace

std::string answer_request(const Call& call) {
  call.allow_only("command options board batch width height is_typed");
  const commands::Request request = call.request();
  if (request.command().on_board == nullptr) return generated(call, request);
  if (!call.flag("batch")) {
    const auto only_board = [&] {
      const formats::Splitter next = call.boards(request);
      formats::Record record = next().value_or(formats::Entry()).parse();
      if (next()) fail("the input has several boards: take them as a batch, as readAll does");
      return record;
    };
    return reply_json(commands::run(request, only_board, context_of(call, request, 0)));
  }
  const formats::Splitter next = call.boards(request);
  std::vector<std::string> replies;
  while (const std::optional<formats::Entry> entry = next()) {
    replies.push_back(
        reply_json(commands::run(request, entry->parse, context_of(call, request, replies.size()))));
    if (is_interrupted(call)) break;
  }
  return replies_json(replies);
}

std::string error_reply(const std::exception& error) {
  JsonObject cause = open_diagnostic(diagnostic_of(error));
  if (dynamic_cast<const InputError*>(&error) == nullptr) cause.boolean("internal", true);
  return JsonObject().raw("error", cause.close()).close();
}

std::string diagnostic_json(const Diagnostic& diagnostic) {
  return open_diagnostic(diagnostic).close();
}

}  // namespace minpaint::c
