#include "cli/jobs.hpp"

#include <gtest/gtest.h>

#include <future>
#include <latch>
#include <stdexcept>

namespace minpaint::cli {
namespace {

using Work = std::function<Answer(const Allotment&)>;

Batch batch_of(std::size_t count, int threads, Work work) {
  return {[count, work = std::move(work), made = std::size_t{0}]() mutable {
            return made++ < count ? std::optional(Job{work, 100}) : std::nullopt;
          },
          [](const Answer&) {}, threads};
}

std::string outputs_of(Batch batch) {
  std::string all;
  batch.deliver = [&](const Answer& answer) { all += answer.output; };
  std::atomic<bool> stop = false;
  run_batch(batch, stop);
  return all;
}

Answer index_of(const Allotment& allotment) {
  return {std::to_string(allotment.index) + " "};
}

TEST(BatchThreads, DeliversInOrderWhateverTheBuffer) {
  std::string expected;
  for (std::size_t i = 0; i < 3000; ++i) expected += index_of({i}).output;
  for (const int threads : {1, 2, 7}) {
    for (const std::size_t buffer : {1, 2000, 1 << 20}) {
      Batch batch = batch_of(3000, threads, index_of);
      batch.buffer_bytes = buffer;
      EXPECT_EQ(outputs_of(batch), expected);
    }
  }
}

TEST(BatchThreads, GivesALoneJobEveryThread) {
  const Work describe = [](const Allotment& allotment) {
    return Answer{std::to_string(allotment.threads) + (allotment.alone ? "!" : " ")};
  };
  EXPECT_EQ(outputs_of(batch_of(1, 4, describe)), "4!");
  EXPECT_EQ(outputs_of(batch_of(1, 1, describe)), "1!");
  EXPECT_EQ(outputs_of(batch_of(2, 1, describe)), "1 1 ");
}

TEST(BatchThreads, NeverLendsMoreThreadsThanItHas) {
  std::atomic<int> lent = 0;
  std::atomic<bool> overdrawn = false;
  outputs_of(batch_of(2000, 3, [&](const Allotment& allotment) {
    const auto lent_now = lent += allotment.threads;
    if (lent_now > 3) overdrawn = true;
    lent -= allotment.threads;
    return Answer{};
  }));
  EXPECT_FALSE(overdrawn);
}

TEST(BatchThreads, GoesOnBehindASlowFirstJob) {
  std::latch others(4999);
  const std::string outputs = outputs_of(batch_of(5000, 2, [&](const Allotment& allotment) {
    allotment.index == 0 ? others.wait() : others.count_down();
    return index_of(allotment);
  }));
  EXPECT_TRUE(outputs.starts_with("0 1 2 "));
}

TEST(BatchThreads, HoldsOnlyABoundedPartOfTheStream) {
  Batch batch = batch_of(20000, 2, index_of);
  batch.buffer_bytes = 10000;
  std::atomic<int> held = 0;
  int most = 0;
  batch.next = [&, next = batch.next] {
    most = std::max(most, ++held);
    return next();
  };
  batch.deliver = [&](const Answer&) { --held; };
  std::atomic<bool> stop = false;
  run_batch(batch, stop);
  EXPECT_LT(most, 200);
}

TEST(BatchThreads, AnswersAWriterWhoWaitsForEachAnswer) {
  std::promise<void> answered;
  Batch batch = batch_of(1, 2, index_of);
  batch.may_stall = true;
  batch.next = [&, next = batch.next] {
    std::optional<Job> job = next();
    if (!job) answered.get_future().wait();
    return job;
  };
  std::string output;
  batch.deliver = [&](const Answer& answer) {
    output = answer.output;
    answered.set_value();
  };
  std::atomic<bool> stop = false;
  run_batch(batch, stop);
  EXPECT_EQ(output, "0 ");
}

TEST(BatchThreads, DeliversWhatHadStartedWhenStopped) {
  std::atomic<bool> stop = false;
  std::atomic<int> started = 0;
  int delivered = 0;
  Batch batch = batch_of(SIZE_MAX, 3, [&](const Allotment&) {
    if (++started == 50) stop = true;
    return Answer{};
  });
  batch.deliver = [&](const Answer&) { ++delivered; };
  run_batch(batch, stop);
  EXPECT_EQ(delivered, started);
}

TEST(BatchThreads, EndsWithAFailureToDeliver) {
  Batch batch = batch_of(SIZE_MAX, 3, index_of);
  batch.deliver = [](const Answer&) { throw std::runtime_error("full"); };
  std::atomic<bool> stop = false;
  EXPECT_THROW(run_batch(batch, stop), std::runtime_error);
}

}  // namespace
}  // namespace minpaint::cli
