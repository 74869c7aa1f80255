#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "system/memory_plan.hpp"

// What this process may use of its machine.
namespace minpaint::system {

struct CgroupLimits {
  std::optional<std::uint64_t> memory_bytes;
  std::optional<int> cores;
};

/// The tightest limits on this process's control group and those above it, under version 1 or 2.
CgroupLimits cgroup_limits(const std::filesystem::path& root = "/");

int usable_cores(const CgroupLimits& cgroup);
std::uint64_t usable_memory(const CgroupLimits& cgroup);

/// For what was asked, or else for all cores and half of the usable memory. Throws `InputError` if that is
/// too little.
MemoryPlan plan_for(std::optional<std::uint64_t> bytes, std::optional<std::int64_t> threads);

}  // namespace minpaint::system
