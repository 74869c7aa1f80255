// Boards whose answers were found by other means: exhaustive search, a recurrence, or a plain solver.
// Each record's `meta` holds what is known of it.
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "check/certificate.hpp"
#include "formats/json/parser.hpp"
#include "formats/position.hpp"
#include "formats/reader.hpp"
#include "minpaint/replay.hpp"

namespace minpaint::formats {
namespace {

std::vector<Record> cases_in(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(MINPAINT_CASES "/" + name).rdbuf();
  return read_records(text.str());
}

std::pair<std::string, std::string> known_of(const Record& record) {
  const Tree meta = parse_json(record.identity.meta);
  Value member = meta.root().begin();
  const std::string key(member.text());
  return {key, std::string((++member).text())};
}

void expect_known_answer(const Record& record) {
  SCOPED_TRACE(record.identity.name.value_or(""));
  const FloodOptions options = flood_options(record);
  const FloodResult result = flood(record.board, options, {.seconds = 0});
  const auto [key, value] = known_of(record);
  if (key == "infeasible") {
    EXPECT_EQ(result.status, Status::infeasible);
    return;
  }
  const int known = std::stoi(value);
  EXPECT_TRUE(replay(record.board, result.moves, options).solved);
  EXPECT_LE(result.lower_bound, known);
  EXPECT_LE(result.count(), options.max_moves.value_or(known));
  EXPECT_TRUE(options.max_moves || result.status == Status::optimal);
  EXPECT_TRUE(key == "at_most" || result.count() >= known);
}

TEST(Cases, HaveTheirKnownAnswers) {
  for (const Record& record : cases_in("flood.jsonl")) expect_known_answer(record);
}

TEST(Cases, HaveCertificatesThatVerify) {
  for (const Record& record : cases_in("flood.jsonl")) {
    SCOPED_TRACE(record.identity.name.value_or(""));
    FloodOptions options = flood_options(record);
    options.max_moves.reset();
    options.certificate = true;
    const FloodResult result = flood(record.board, options, {.seconds = 0});
    if (result.status == Status::infeasible) continue;
    EXPECT_EQ(check::verify(result.certificate).value("lower_bound", -1), result.count());
  }
}

// A refactoring keeps these counts. A change to the pruning updates them, and its commit says why.
TEST(CasesThreads, VisitTheirPinnedCountOfStates) {
  for (const Record& record : cases_in("pinned.jsonl")) {
    for (const int threads : {1, 3}) {
      const FloodResult result =
          flood(record.board, flood_options(record), {.seconds = 0, .threads = threads});
      EXPECT_EQ(std::to_string(result.states), known_of(record).second)
          << record.identity.name.value_or("") << " on " << threads;
    }
  }
}

}  // namespace
}  // namespace minpaint::formats
