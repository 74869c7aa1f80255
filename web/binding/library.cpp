#include <algorithm>
#include <atomic>

#include "call.hpp"
#include "commands/pack.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

/// Hands JavaScript a report on a running solve. Returns whether it asks to stop.
extern "C" MINPAINT_IMPORT("progress") bool minpaint_progress(const char* json, std::size_t size);

namespace minpaint::web {
namespace {

// The heap ends at 2 GiB, and a table that grows needs its old and its new place at once.
constexpr std::uint64_t kMostMemory = std::uint64_t{1536} << 20;

std::string reply_json(const commands::Reply& reply) {
  const commands::Result& result = result_of(reply);
  JsonObject object;
  if (!result.certificate().empty()) object.string("certificate", result.certificate());
  return object.raw("result", result.json(0)).raw("notes", json_list(reply.notes, diagnostic_json)).close();
}

commands::Context context_for(const commands::Request& request) {
  const std::uint64_t bytes = request.get<std::uint64_t>("memory_limit").value_or(0);
  return {.limits = {.memory_bytes =
                         static_cast<std::size_t>(bytes > 0 ? std::min(bytes, kMostMemory) : kMostMemory)}};
}

}  // namespace

std::string run_command(const Call& call) {
  const commands::Request request = call.request();
  std::atomic<bool> interrupt = false;
  commands::Context context = context_for(request);
  context.limits.interrupt = &interrupt;
  if (call.find("watch")) {
    context.watch = [&](const std::string& report) {
      if (!interrupt) interrupt = minpaint_progress(report.data(), report.size());
    };
  }
  const auto only_board = [&] {
    const formats::Splitter next = call.boards(request);
    formats::Record record = next().value_or(formats::Entry()).parse();
    if (next()) fail("the input has several boards: take them one by one from readAll");
    return record;
  };
  return reply_json(commands::run(request, only_board, context));
}

std::string generate_pack(const Call& call) {
  const commands::Request request = call.request();
  commands::Context context = context_for(request);
  commands::Pack pack;
  return json_list_to(commands::boards_to_generate(request), [&](std::size_t index) {
    context.index = index;
    return reply_json(pack.make(request, context));
  });
}

std::string read_all(const Call& call) {
  const commands::Request request = call.request();
  const formats::Splitter next = call.boards(request);
  std::vector<std::string> replies;
  while (const std::optional<formats::Entry> entry = next())
    replies.push_back(reply_json(commands::run(request, entry->parse)));
  return json_list(replies, std::identity());
}

}  // namespace minpaint::web
