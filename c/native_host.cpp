#include "c/host.hpp"
#include "c/requests.hpp"
#include "system/machine.hpp"

namespace minpaint::c {

commands::Context host_context(const commands::Request& request, std::size_t board_bytes, bool shares) {
  const system::MemoryPlan plan =
      system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"));
  const int threads = shares ? 1 : plan.threads();
  return {.limits = {.memory_bytes = plan.solver_bytes(threads, board_bytes), .threads = threads},
          .memory_limit = plan.limit()};
}

std::string host_answer(const Call& call) {
  return answer_request(call);
}

}  // namespace minpaint::c
