#include <gtest/gtest.h>

#include "cli/live_line.hpp"
#include "cli/scratch.hpp"
#include "system/machine.hpp"
#include "system/memory_plan.hpp"

namespace minpaint::cli {
namespace {

using system::cgroup_limits;
using system::CgroupLimits;
using system::MemoryPlan;

TEST(Machine, FindsTheTightestLimitAboveItsGroup) {
  const Scratch root;
  root.write("proc/self/cgroup", "0::/a/b\n");
  root.write("sys/fs/cgroup/a/memory.max", "4096\n");
  root.write("sys/fs/cgroup/a/cpu.max", "max 100000\n");
  root.write("sys/fs/cgroup/a/b/memory.max", "max\n");
  root.write("sys/fs/cgroup/a/b/cpu.max", "150000 100000\n");
  const CgroupLimits limits = cgroup_limits(root.folder());
  EXPECT_EQ(limits.cores, 2);
  EXPECT_EQ(usable_memory(limits), 4096);
}

TEST(Machine, ReadsTheOlderGroupsToo) {
  const Scratch root;
  root.write("proc/self/cgroup", "4:memory:/job\n3:cpu,cpuacct:/\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "8192\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(cgroup_limits(root.folder()).memory_bytes, 8192);
  EXPECT_EQ(cgroup_limits(root.folder()).cores, std::nullopt);
}

TEST(MemoryPlan, LeavesRoomForTheProcess) {
  constexpr std::size_t kMebibyte = 1 << 20;
  for (const std::size_t limit : {16 * kMebibyte, 100 * kMebibyte, 4000 * kMebibyte}) {
    for (const int threads : {1, 2, 64}) {
      const MemoryPlan plan(limit, threads);
      EXPECT_GE(plan.solver_bytes(1, 100), kMebibyte);
      EXPECT_LE(plan.threads() * plan.solver_bytes(1, 100) + 2 * plan.buffer_bytes() + 8 * kMebibyte, limit);
      EXPECT_GE(plan.solver_bytes(plan.threads(), 100) + 48 * kMebibyte, limit * 3 / 4);
    }
  }
}

TEST(LiveLine, ShowsASolveOrABatch) {
  EXPECT_EQ(solve_line({21, 18, 5'000'000, 310 << 20, 2}),
            "best 21, at least 18, 2.5M states/s, 310 MiB, 2 s");
  EXPECT_EQ(batch_line(25, 100, 30), "[######------------------] 25 of 100 boards, 1 min 30 s left");
  EXPECT_EQ(batch_line(25, std::nullopt, 3), "25 boards in 3 s");
}

}  // namespace
}  // namespace minpaint::cli
