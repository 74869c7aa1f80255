// What the C interface needs of its host, in WebAssembly.
#include "c/host.hpp"

#include <algorithm>
#include <cstring>

#include "c/requests.hpp"
#include "import.hpp"
#include "minpaint.h"
#include "page.hpp"
#include "text/json.hpp"

/// Hands JavaScript a report on a running solve. Returns whether it asks to stop.
extern "C" MINPAINT_IMPORT("progress") bool minpaint_report(const char* json, std::size_t size);

/// JavaScript cannot make a function pointer of its own.
extern "C" minpaint_progress minpaint_host_progress() {
  return
      [](const char* report, void* /*user*/) { return minpaint_report(report, std::strlen(report)) ? 1 : 0; };
}

namespace minpaint::c {

commands::Context host_context(const commands::Request& request, std::size_t /*board_bytes*/,
                               bool /*shares*/) {
  // The heap ends at 2 GiB, and a table that grows needs its old and its new place at once.
  constexpr std::uint64_t kMostMemory = std::uint64_t{1536} << 20;
  const std::uint64_t asked = request.get<std::uint64_t>("memory_limit").value_or(0);
  const std::uint64_t bytes = asked > 0 ? std::min(asked, kMostMemory) : kMostMemory;
  return {.limits = {.memory_bytes = static_cast<std::size_t>(bytes)}, .memory_limit = bytes};
}

std::string host_answer(const Call& call) {
  return call.find("call") ? JsonObject().raw("value", web::answer_page(call)).close() : answer_request(call);
}

}  // namespace minpaint::c
