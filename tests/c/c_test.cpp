#include <gmock/gmock.h>
#include <pthread.h>

#include <atomic>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "minpaint.h"

namespace {

using nlohmann::json;
using testing::HasSubstr;

// Half of what a second thread has on iOS.
void run_on_a_small_stack(std::function<void()> work) {
  const auto start = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_t thread{};
  ASSERT_EQ(pthread_attr_init(&attributes), 0);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
  ASSERT_EQ(pthread_create(&thread, &attributes, start, &work), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

class CInterface : public testing::Test {
 protected:
  json run(const std::string& request, const std::string& bytes = "", minpaint_progress progress = nullptr,
           void* user = nullptr) {
    return json::parse(minpaint_run(job.get(), request.c_str(), bytes.data(), bytes.size(), progress, user));
  }

  std::string error_of(const std::string& request, const std::string& bytes = "") {
    return run(request, bytes).at("error").at("message");
  }

  // No proof of it ends.
  std::string endless_flood() {
    const json board =
        run(R"({"command": "generate", "options": {"size": 30, "colors": 8, "seed": 1}})").at("result");
    return json{{"command", "flood"}, {"board", board}, {"options", {{"time_limit", 0}}}}.dump();
  }

  std::unique_ptr<minpaint_job, void (*)(minpaint_job*)> job{minpaint_job_new(), minpaint_job_free};
};

using CInterfaceThreads = CInterface;

TEST_F(CInterface, TakesABoardAsTextGridRecordFileOrPixels) {
  for (const std::string board : {R"("RRG/B.G")", R"(["RRG", "B.G"])", R"({"grid": ["RRG", "B.G"]})"}) {
    const json reply = run(R"({"command": "flood", "options": {"target": "G"}, "board": )" + board + "}");
    EXPECT_EQ(reply.at("result").at("status"), "optimal");
    EXPECT_EQ(reply.at("result").at("count"), 2);
  }
  EXPECT_EQ(run(R"({"command": "read"})", "\xEF\xBB\xBFRé\r\n").at("result").at("grid").dump(),
            R"([["R","é"]])");
  const json picture =
      run(R"({"command": "flood", "width": 2, "height": 1})", "\xC8\x1E\x1E\xFF\x1E\x3C\xDC\xFF");
  EXPECT_EQ(picture.at("result").at("count"), 1);
  EXPECT_EQ(picture.at("result").at("rule"), "free");
}

TEST_F(CInterface, GivesAReplyForEachBoardOfABatchOrAPack) {
  const json batch =
      run(R"({"command": "rate", "batch": true})", "[[1, 2]]\n[[1, 2], [3]]\n[[1, 2, 3]]\n").at("replies");
  ASSERT_EQ(batch.size(), 3);
  EXPECT_EQ(batch[1].at("error").at("line"), 2);
  EXPECT_EQ(batch[2].at("result").at("par"), 2);
  const json pack = run(R"({"command": "generate", "options": {"par": [2, 3], "count": 2}})").at("replies");
  ASSERT_EQ(pack.size(), 2);
  EXPECT_EQ(pack[1].at("result").at("meta").at("par"), 3);
}

TEST_F(CInterface, TakesTheLevelsOfAPackGivenAsAnObject) {
  const json replies = run(R"({"command": "rate", "batch": true,
                               "board": {"levels": [{"grid": [[1, 2]]}, {"grid": [[1, 2, 3]]}]}})")
                           .at("replies");
  ASSERT_EQ(replies.size(), 2);
  EXPECT_EQ(replies[1].at("result").at("par"), 2);
}

TEST_F(CInterface, RefusesAPackThatWouldNotFitInMemory) {
  const json reply =
      run(R"({"command": "generate", "options": {"count": 2000000000, "memory_limit": "64M"}})");
  EXPECT_EQ(reply.at("error").at("stopped"), "memory");
}

TEST_F(CInterface, TakesANumberAsBytesAndRefusesOneThatIsPlainlyNot) {
  const std::string start = R"({"command": "flood", "board": "RG", "options": {"memory_limit": )";
  EXPECT_TRUE(run(start + "67108864}}").contains("result"));
  EXPECT_THAT(error_of(start + "512}}"), HasSubstr(R"(for MiB, write "512M")"));
}

TEST_F(CInterface, GeneratesANewBoardEachTimeWithNoSeed) {
  const auto grid = [&] { return run(R"({"command": "generate"})").at("result").at("grid"); };
  EXPECT_NE(grid(), grid());
}

TEST_F(CInterface, AnswersBadInputWithItsCause) {
  EXPECT_THAT(error_of("[1]"), HasSubstr("JSON object"));
  EXPECT_THAT(error_of("{}"), HasSubstr("no command"));
  EXPECT_THAT(error_of(R"({"command": "fly"})"), HasSubstr("not a command"));
  EXPECT_THAT(error_of(R"({"command": "flood"})"), HasSubstr("no board"));
  EXPECT_THAT(error_of(R"({"command": "flood", "board": "RG", "target": "G"})"),
              HasSubstr("no key \"target\""));
  EXPECT_THAT(error_of(R"({"command": "flood", "board": "RG", "options": [1]})"), HasSubstr("JSON object"));
  EXPECT_THAT(error_of(R"({"command": "flood"})", "\x89PNG\r\n\x1A\n........"), HasSubstr("give its pixels"));
  EXPECT_NE(error_of(R"({"command": "flood", "width": 900, "height": 900})", "RGBA"), "");
  EXPECT_NE(error_of("{\"command\": \"\xFF"), "");
  EXPECT_EQ(run(R"({"command": "flood", "board": "RG", "options": {"threads": 0}})").at("error").at("option"),
            "threads");
  EXPECT_TRUE(json::parse(minpaint_run(job.get(), nullptr, nullptr, 9, nullptr, nullptr)).contains("error"));
  EXPECT_TRUE(json::parse(minpaint_run(nullptr, "{}", nullptr, 0, nullptr, nullptr)).contains("error"));
}

TEST_F(CInterface, ProgressEndsOneRunWithTheBestAnswerSoFar) {
  json last;
  const minpaint_progress stop = [](const char* report, void* user) {
    *static_cast<json*>(user) = json::parse(report);
    return 1;
  };
  const json result = run(endless_flood(), "", stop, &last).at("result");
  EXPECT_EQ(result.at("stopped"), "interrupt");
  EXPECT_EQ(last.at("moves").size(), last.at("count"));
  EXPECT_LE(result.at("count"), last.at("count"));
  EXPECT_EQ(run(R"({"command": "rate", "board": "RGB/GBR"})").at("result").at("status"), "optimal");
  const json hunt = run(R"({"command": "generate", "options": {"size": 30, "par": 400, "time_limit": 0}})",
                        "", stop, &last);
  EXPECT_EQ(hunt.at("error").at("stopped"), "interrupt");
}

TEST_F(CInterface, NoExceptionCrossesIt) {
  EXPECT_EQ(run(endless_flood(), "", [](const char*, void*) -> int { throw std::logic_error("mine"); })
                .at("error")
                .at("message"),
            "mine");
  EXPECT_EQ(run(endless_flood(), "", [](const char*, void*) -> int { throw 1; }).at("error").at("internal"),
            true);
}

TEST_F(CInterface, ALongGameNeedsNoLargeStack) {
  constexpr int kPar = 1500;
  std::string row;
  for (int cell = 0; cell <= kPar; ++cell) row += "RG"[cell % 2];
  for (const std::string command : {"flood", "rate"}) {
    const json options = {{"origin", "top-left"}, {"threads", 1}, {"time_limit", 0}};
    const json request = {{"command", command}, {"board", json::array({row})}, {"options", options}};
    json reply;
    run_on_a_small_stack([&] { reply = run(request.dump()); });
    EXPECT_EQ(reply.at("result").at("status"), "optimal");
    EXPECT_EQ(reply.at("result").at("count"), kPar);
  }
}

TEST_F(CInterfaceThreads, AnotherThreadCancelsAJobForGood) {
  const std::string request = endless_flood();
  std::atomic<bool> has_started = false;
  std::thread other([&] {
    while (!has_started) std::this_thread::yield();
    minpaint_cancel(job.get());
  });
  const minpaint_progress tell = [](const char*, void* user) {
    *static_cast<std::atomic<bool>*>(user) = true;
    return 0;
  };
  EXPECT_EQ(run(request, "", tell, &has_started).at("result").at("stopped"), "interrupt");
  other.join();
  EXPECT_EQ(run(request).at("result").at("stopped"), "interrupt");
}

}  // namespace
