#include "system/machine.hpp"

#include <algorithm>
#include <fstream>
#include <string>

#include "system/platform.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::system {
namespace {

using std::filesystem::path;

// The positive number at `position` in a file. "max" and -1 mean no limit.
std::optional<std::int64_t> number_in(const path& file, int position = 0) {
  std::ifstream stream(file);
  std::int64_t number = 0;
  for (int i = 0; i <= position; ++i) stream >> number;
  return stream && number > 0 ? std::optional(number) : std::nullopt;
}

template <class Number>
void tighten(std::optional<Number>& limit, std::optional<std::int64_t> to) {
  if (to) limit = std::min(static_cast<Number>(*to), limit.value_or(static_cast<Number>(*to)));
}

std::optional<std::int64_t> cores_of(std::optional<std::int64_t> quota, std::optional<std::int64_t> period) {
  if (!quota || !period) return std::nullopt;
  return (*quota + *period - 1) / *period;
}

// Version 2 has one tree, for which the controller is empty.
void tighten_by(CgroupLimits& limits, const path& group, std::string_view controller) {
  if (controller.empty()) {
    // Past `memory.high` a process is not killed, but slowed to a crawl.
    for (const char* name : {"memory.max", "memory.high"})
      tighten(limits.memory_bytes, number_in(group / name));
    tighten(limits.cores, cores_of(number_in(group / "cpu.max"), number_in(group / "cpu.max", 1)));
  } else if (controller == "memory") {
    tighten(limits.memory_bytes, number_in(group / "memory.limit_in_bytes"));
  } else {
    tighten(limits.cores,
            cores_of(number_in(group / "cpu.cfs_quota_us"), number_in(group / "cpu.cfs_period_us")));
  }
}

void tighten_along(CgroupLimits& limits, path group, const path& name, std::string_view controller) {
  tighten_by(limits, group, controller);
  for (const path& part : name.relative_path()) tighten_by(limits, group /= part, controller);
}

}  // namespace

CgroupLimits cgroup_limits(const path& root) {
  CgroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string name;
  while (std::getline(groups, id, ':') && std::getline(groups, controllers, ':') &&
         std::getline(groups, name)) {
    const path mounts = root / "sys/fs/cgroup";
    if (controllers.empty()) tighten_along(limits, mounts, name, "");
    // A tree that controllers share is mounted under their names in any order, and linked from each name.
    for (const std::string controller : {"memory", "cpu"}) {
      if (fmt::format(",{},", controllers).find(fmt::format(",{},", controller)) == std::string::npos)
        continue;
      for (const std::string& mount : {controllers, controller})
        tighten_along(limits, mounts / mount, name, controller);
    }
  }
  return limits;
}

int usable_cores(const CgroupLimits& cgroup) {
  const int cores = platform::cores();
  return std::max(1, std::min(cores, cgroup.cores.value_or(cores)));
}

std::uint64_t usable_memory(const CgroupLimits& cgroup) {
  const std::uint64_t bytes = platform::memory_bytes();
  return std::min(bytes, cgroup.memory_bytes.value_or(bytes));
}

MemoryPlan plan_for(std::optional<std::uint64_t> bytes, std::optional<std::int64_t> threads) {
  constexpr std::uint64_t kLeast = std::uint64_t{16} << 20;
  static const CgroupLimits cgroup = cgroup_limits();  // Reading them takes longer than a small solve.
  if (bytes && *bytes < kLeast) fail("{} must be at least {}M", option("memory_limit"), kLeast >> 20);
  return {bytes.value_or(std::max(usable_memory(cgroup) / 2, kLeast)),
          static_cast<int>(threads.value_or(usable_cores(cgroup)))};
}

}  // namespace minpaint::system
