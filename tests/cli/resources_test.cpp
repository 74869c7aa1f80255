#include <fmt/format.h>
#include <gtest/gtest.h>

#include "cli/live_line.hpp"
#include "cli/outcome.hpp"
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

TEST(Machine, HeedsTheMarkPastWhichMemoryIsSlow) {
  const Scratch root;
  root.write("proc/self/cgroup", "0::/a\n");
  root.write("sys/fs/cgroup/a/memory.max", "8192\n");
  root.write("sys/fs/cgroup/a/memory.high", "4096\n");
  EXPECT_EQ(cgroup_limits(root.folder()).memory_bytes, 4096);
}

TEST(Machine, ReadsControllersInAnyOrder) {
  for (const std::string mount : {"cpuacct,cpu", "cpu"}) {
    const Scratch root;
    root.write("proc/self/cgroup", "3:cpuacct,cpu:/\n2:cpuset:/\n");
    root.write(fmt::format("sys/fs/cgroup/{}/cpu.cfs_quota_us", mount), "300000\n");
    root.write(fmt::format("sys/fs/cgroup/{}/cpu.cfs_period_us", mount), "100000\n");
    EXPECT_EQ(cgroup_limits(root.folder()).cores, 3);
  }
}

TEST(Limits, EditsThatDoNotFitAreAStopForMemory) {
  std::string board;
  for (int cell = 0; cell < 601 * 601; ++cell)
    (board += "RGB"[cell % 7 % 3]) += cell % 601 == 600 ? "\n" : "";
  const Outcome outcome = minpaint({"stencil", "--json", "--memory-limit", "16M"}, board);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("stopped":"memory")"));
  EXPECT_THAT(output_of("stencil --json --memory-limit 16M --count-only", board),
              testing::HasSubstr("optimal"));
}

TEST(Output, ALinkToAFileYetToBeMadeStaysALink) {
  const Scratch scratch;
  const std::string link = scratch.folder() + "/link.svg";
  std::filesystem::create_symlink("picture.svg", link);
  EXPECT_EQ(minpaint({"flood", "RG/GB", "--output", link}).status, 0);
  EXPECT_TRUE(std::filesystem::is_symlink(link));
  EXPECT_THAT(scratch.read("picture.svg"), testing::HasSubstr("<svg"));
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
