#include "cli/jobs.hpp"

#include <gtest/gtest.h>

#include <future>
#include <latch>
#include <stdexcept>

namespace minpaint::cli {
namespace {

using Work = std::function<Answer(const Share&)>;

Jobs jobs_of(std::size_t count, int threads, Work work) {
  return {[count, work = std::move(work), made = std::size_t{0}]() mutable {
            return made++ < count ? std::optional(Job{work, 100}) : std::nullopt;
          },
          [](Answer&) {}, threads};
}

std::string outputs_of(Jobs jobs) {
  std::string all;
  jobs.deliver = [&](const Answer& answer) { all += answer.output; };
  std::atomic<bool> stop = false;
  run_jobs(jobs, stop);
  return all;
}

Answer index_of(const Share& share) {
  return {std::to_string(share.index) + " "};
}

TEST(JobThreads, DeliversInOrderWhateverTheBuffer) {
  std::string expected;
  for (std::size_t i = 0; i < 3000; ++i) expected += index_of({i}).output;
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t buffer : {1, 2000, 1 << 20}) {
      Jobs jobs = jobs_of(3000, threads, index_of);
      jobs.buffer_bytes = buffer;
      EXPECT_EQ(outputs_of(jobs), expected);
    }
  }
}

TEST(JobThreads, GivesALoneJobEveryThread) {
  const Work describe = [](const Share& share) {
    return Answer{std::to_string(share.threads) + (share.is_alone ? "!" : " ")};
  };
  EXPECT_EQ(outputs_of(jobs_of(1, 4, describe)), "4!");
  EXPECT_EQ(outputs_of(jobs_of(1, 1, describe)), "1!");
  EXPECT_EQ(outputs_of(jobs_of(2, 1, describe)), "1 1 ");
}

TEST(JobThreads, NeverLendsMoreThreadsThanItHas) {
  std::atomic<int> lent = 0;
  std::atomic<bool> overdrawn = false;
  outputs_of(jobs_of(2000, 3, [&](const Share& share) {
    const auto lent_now = lent += share.threads;
    if (lent_now > 3) overdrawn = true;
    lent -= share.threads;
    return Answer{};
  }));
  EXPECT_FALSE(overdrawn);
}

TEST(JobThreads, GoesOnBehindASlowFirstJob) {
  std::latch others(4999);
  const std::string outputs = outputs_of(jobs_of(5000, 2, [&](const Share& share) {
    share.index == 0 ? others.wait() : others.count_down();
    return index_of(share);
  }));
  EXPECT_TRUE(outputs.starts_with("0 1 2 "));
}

TEST(JobThreads, HoldsOnlyABoundedPartOfTheStream) {
  Jobs jobs = jobs_of(20000, 2, index_of);
  jobs.buffer_bytes = 10000;
  std::atomic<int> held = 0;
  int most = 0;
  jobs.next = [&, next = jobs.next] {
    most = std::max(most, ++held);
    return next();
  };
  jobs.deliver = [&](const Answer&) { --held; };
  std::atomic<bool> stop = false;
  run_jobs(jobs, stop);
  EXPECT_LT(most, 200);
}

TEST(JobThreads, AnswersAWriterWhoWaitsForEachAnswer) {
  std::promise<void> answered;
  Jobs jobs = jobs_of(1, 2, index_of);
  jobs.may_stall = true;
  jobs.next = [&, next = jobs.next] {
    std::optional<Job> job = next();
    if (!job) answered.get_future().wait();
    return job;
  };
  std::string output;
  jobs.deliver = [&](const Answer& answer) {
    output = answer.output;
    answered.set_value();
  };
  std::atomic<bool> stop = false;
  run_jobs(jobs, stop);
  EXPECT_EQ(output, "0 ");
}

TEST(JobThreads, DeliversWhatHadStartedWhenStopped) {
  std::atomic<bool> stop = false;
  std::atomic<int> started = 0;
  int delivered = 0;
  Jobs jobs = jobs_of(SIZE_MAX, 3, [&](const Share&) {
    if (++started == 50) stop = true;
    return Answer{};
  });
  jobs.deliver = [&](const Answer&) { ++delivered; };
  run_jobs(jobs, stop);
  EXPECT_EQ(delivered, started);
}

TEST(JobThreads, EndsWithAFailureToDeliver) {
  Jobs jobs = jobs_of(SIZE_MAX, 3, index_of);
  jobs.deliver = [](const Answer&) { throw std::runtime_error("full"); };
  std::atomic<bool> stop = false;
  EXPECT_THROW(run_jobs(jobs, stop), std::runtime_error);
}

}  // namespace
}  // namespace minpaint::cli
