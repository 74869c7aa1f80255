#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// What this process may use of its machine.
namespace minpaint::cli {

inline constexpr int kMostThreads = 1024;

struct CgroupLimits {
  std::optional<std::uint64_t> memory_bytes;
  std::optional<int> cores;
};

/// The tightest limits on this process's control group and those above it, under version 1 or 2.
CgroupLimits cgroup_limits(const std::filesystem::path& root = "/");

int usable_cores(const CgroupLimits& cgroup);
std::uint64_t usable_memory(const CgroupLimits& cgroup);

/// What `--memory-limit` asked for, or else half of the usable memory.
/// Throws `InputError` if it asked for too little.
std::uint64_t memory_limit(std::optional<std::uint64_t> asked, const CgroupLimits& cgroup);

}  // namespace minpaint::cli
