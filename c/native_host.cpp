#include "c/host.hpp"
#include "c/requests.hpp"
#include "system/machine.hpp"

namespace minpaint::c {

Limits host_limits(const commands::Request& request) {
  const system::MemoryPlan plan =
      system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"));
  return {.memory_bytes = plan.solver_bytes(plan.threads(), 0), .threads = plan.threads()};
}

std::string host_answer(const Call& call) {
  return answer_request(call);
}

}  // namespace minpaint::c
