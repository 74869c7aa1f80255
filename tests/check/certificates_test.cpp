// What the solver writes, the checker verifies; and it needs all that it says it needs.
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "check/verdict.hpp"
#include "flood/graphs.hpp"
#include "flood/solve.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::check {
namespace {

using namespace test_boards;
using Json = nlohmann::json;
using testing::HasSubstr;

std::string verdict_for(const FloodResult& result) {
  if (result.proof == Proof::islands) return "no solution";
  if (result.status == Status::optimal) return std::to_string(result.count());
  const std::string bound = std::to_string(result.lower_bound);
  return result.status == Status::feasible ? bound + " to " + std::to_string(result.count())
                                           : "at least " + bound;
}

FloodResult certified(const Board& board, FloodOptions options, const Limits& limits) {
  options.certificate = true;
  FloodResult result = flood(board, options, limits);
  EXPECT_EQ(verdict_on(result.certificate), verdict_for(result)) << result.certificate.substr(0, 3000);
  return result;
}

std::string verified(const Board& board, const FloodOptions& options, int threads = 1) {
  return certified(board, options, {.seconds = 0, .threads = threads}).certificate;
}

Board random_board(int side, int colors) {
  Random random(side);
  return Board::from_rows(random_rows(random, side, side, colors));
}

TEST(Certificates, OfTheFirstVersionStillVerify) {
  std::ifstream file(MINPAINT_RELEASED "/certificates.jsonl");
  int lines = 0;
  for (std::string line; std::getline(file, line); ++lines)
    EXPECT_EQ(verdict_on(line), Json::parse(line)["lower_bound"].dump()) << "line " << lines + 1;
  EXPECT_GE(lines, 12);
}

TEST(Certificates, VerifyUnderEveryRuleAndTiling) {
  Random random(1);
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    const int colors = 2 + random.below(4);
    const Rows rows = random_rows(random, 1 + random.below(6), 1 + random.below(8), colors, round % 3 * 18);
    const Board board = Board::from_rows(rows, random_tiling(random));
    const std::vector<Place> cells = cells_in(rows);
    const Color target(static_cast<char>('a' + random.below(colors + 1)));
    for (const Origin& origin : std::vector<Origin>{AnyRegion{}, BestOrigin{}, cells[round % cells.size()]}) {
      verified(board, {std::nullopt, origin});
      verified(board, {target, origin});
    }
    verified(board, {.target = target, .only_target = true});
  }
}

TEST(Certificates, VerifyUnderAMoveLimit) {
  Random random(4);
  std::map<Status, int> seen;
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const Rows rows = random_rows(random, 2 + random.below(6), 2 + random.below(8), 4, round % 3 * 15);
    const Board board = Board::from_rows(rows, random_tiling(random));
    const std::optional<Color> target = round % 2 == 0 ? std::nullopt : std::optional(Color('b'));
    for (const Origin& origin : std::vector<Origin>{AnyRegion{}, BestOrigin{}, cells_in(rows)[0]}) {
      const int most = std::max(flood(board, {target, origin}).count() - 2 + random.below(4), 0);
      const FloodResult result = certified(board, {target, origin, most}, {.seconds = 0});
      EXPECT_EQ(result.lower_bound, flood(board, {target, origin, most}).lower_bound);
      ++seen[result.status];
    }
    verified(board, {.target = 'a', .max_moves = round % 20, .only_target = true});
  }
  for (const Status status : {Status::optimal, Status::feasible, Status::infeasible})
    EXPECT_GT(seen[status], 30);
}

TEST(Certificates, OfAnOpenBoardShowWhatTheLimitsAllow) {
  const Limits little_memory{.seconds = 0, .memory_bytes = 600'000};
  Random random(6);
  // Two islands, each with a claim of its own.
  Rows rows = random_rows(random, 29, 14, 6);
  rows[14] = std::string(14, '.');
  const Board board = Board::from_rows(rows);
  const FloodResult result = certified(board, {}, little_memory);
  EXPECT_EQ(result.status, Status::feasible);
  EXPECT_THAT(result.certificate, HasSubstr("blobs"));
  EXPECT_LE(result.lower_bound, flood(board, {}, little_memory).lower_bound);
}

TEST(Certificates, VerifyAfterNeededSetsWereForgotten) {
  Random random(8);
  const Board board = Board::from_rows(random_rows(random, 20, 20, 8));
  const FloodOptions rule{.origin = Place{}, .certificate = true};
  const FloodResult remembering = flood(board, rule, {.seconds = 0});
  const FloodResult forgetting = search::solve(board, rule, {.seconds = 0}, {.most_needed_sets = 9000});
  EXPECT_GT(forgetting.states, remembering.states);
  EXPECT_EQ(verdict_on(forgetting.certificate), std::to_string(remembering.count()));
}

TEST(Certificates, OfAnOpenBoardAreWrittenWhenTheTimeIsUp) {
  for (const Origin& origin : std::vector<Origin>{AnyRegion{}, BestOrigin{}, Place{}}) {
    const FloodResult result = certified(random_board(60, 9), {.origin = origin}, {.seconds = 1e-6});
    EXPECT_EQ(result.status, Status::feasible);
    EXPECT_EQ(result.stopped, Stop::time);
    EXPECT_GT(result.lower_bound, 20);
  }
}

TEST(Certificates, OfLongRowsAndRingsListNoStates) {
  Random random(7);
  const Board row = Board::from_rows(random_rows(random, 1, 1500, 4));
  EXPECT_THAT(verified(row, {.target = 'a'}), testing::EndsWith(R"("row":true}]})"));
  Rows frame = random_rows(random, 40, 40, 4);
  for (int r = 1; r < 39; ++r) frame[r].replace(1, 38, 38, '.');
  EXPECT_THAT(verified(Board::from_rows(frame), {}), testing::EndsWith(R"("row":true}]})"));
}

TEST(Certificates, HaveTheEarliestVersionThatCanSayIt) {
  EXPECT_THAT(verified(random_board(7, 4), {}), testing::StartsWith(R"({"certificate":1,)"));
  EXPECT_THAT(verified(random_board(7, 4), {.max_moves = 4}), testing::StartsWith(R"({"certificate":2,)"));
}

TEST(Certificates, VerifyOnGraphs) {
  for (int seed = 0; seed < 600 && !HasFailure(); ++seed) {
    const Board board = sparse_graph(seed, 24).board();
    verified(board, {});
    verified(board, {.target = seed % 4});
    verified(board, {.origin = Place{0, seed % board.cols()}});
  }
}

TEST(Certificates, VerifyAtEveryWidthOfSet) {
  for (const int side : {10, 13}) verified(random_board(side, 4), {});
  verified(random_board(24, 3), {});
  for (const int side : {12, 20, 30, 44, 60})
    verified(random_board(side, side < 40 ? 4 : 3), {.origin = Place{}});
  std::string row;
  while (row.size() < 5000) row += "abc";
  EXPECT_THAT(verified(Board::from_rows({"ed" + row}), {.origin = Place{0, 2}}), HasSubstr("needed"));
  EXPECT_THAT(verified(random_board(300, 2), {.target = 'a'}), HasSubstr("far"));
}

TEST(CertificatesThreads, AreTheSameOnAnyNumber) {
  for (const Origin& origin : std::vector<Origin>{AnyRegion{}, Place{}}) {
    const Board board = random_board(10, 5);
    EXPECT_EQ(verified(board, {.origin = origin}, 3), verified(board, {.origin = origin}));
  }
}

TEST(Certificates, KeepEachColorApart) {
  Color long_number("10000000000000000000001");
  long_number.is_number = true;
  Color next_number = long_number;
  next_number.name.back() = '2';
  verified(Board::from_grid({{long_number, next_number, "a\"\\\n", "a\"\\\t", "é", -1}}), {.target = "\x1f"});
}

TEST(Certificates, AreRejectedWithOneMoveMore) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Rows rows = random_rows(random, 3, 6, 3, 30);
    const FloodOptions options{.target = round % 2 == 0 ? std::nullopt : std::optional(Color('b'))};
    Json json = Json::parse(verified(Board::from_rows(rows), options));
    const Json idle = {{"row", 0}, {"col", 0}, {"color", rows[0].substr(0, 1)}};
    json["moves"].insert(json["moves"].begin(), idle);
    json["lower_bound"] = json["moves"].size();
    EXPECT_EQ(verdict_on(json.dump()), "the evidence does not rule out fewer moves") << json;
  }
}

// The other states, but for those that are made from it, with their new numbers.
Json without_state(const Json& states, int dropped) {
  constexpr int kGone = -2;
  Json kept = Json::array();
  std::vector<int> number;
  for (Json state : states) {
    Json& from = state[1];
    if (from >= 0 && states[from.get<int>()][0] == 1) state[2] = number[state[2]];
    if (from >= 0) from = number[from];
    const bool is_gone = std::ssize(number) == dropped || std::count(state.begin(), state.end(), kGone) > 0;
    number.push_back(is_gone ? kGone : static_cast<int>(kept.size()));
    if (!is_gone) kept.push_back(state);
  }
  return kept;
}

// The search may keep a blob in vain, but not one that it goes on from.
TEST(Certificates, AreRejectedWithoutABlobThatLeadsOn) {
  Json json = Json::parse(verified(random_board(12, 5), {}));
  Json& listed = json["claims"][0]["blobs"];
  const Json all = listed;
  int drops = 0;
  for (int state = 0; state < std::ssize(all); state += 1 + static_cast<int>(all.size()) / 60) {
    listed = without_state(all, state);
    if (listed.size() + 1 == all.size()) continue;
    EXPECT_THAT(verdict_on(json.dump()), HasSubstr("the evidence lacks")) << "state " << state;
    ++drops;
  }
  EXPECT_GT(drops, 10);
}

TEST(Certificates, CostNothingUnlessAskedFor) {
  const FloodResult plain = flood(random_board(9, 5));
  EXPECT_EQ(plain.certificate, "");
  EXPECT_EQ(plain.uncertified, std::nullopt);
  EXPECT_LT(plain.states, flood(random_board(9, 5), {.certificate = true}).states);
}

TEST(Certificates, GiveWayToALimitAndKeepTheResult) {
  // With a dead end it is no row. Spines solve it with far less than the search that the checker can follow.
  const auto corridor = [](int length) {
    Random random(3);
    Rows rows = random_rows(random, 1, length, 4);
    rows.emplace_back(length, '.');
    rows[1][length / 2] = rows[0][length / 2] == 'a' ? 'b' : 'a';
    return Board::from_rows(rows);
  };
  const Board row = corridor(400);
  const int optimum = flood(row).count();
  const auto expect_uncertified = [&](const Limits& limits, Stop reason) {
    const FloodResult result = flood(row, {.certificate = true}, limits);
    EXPECT_EQ(result.status, Status::optimal);
    EXPECT_EQ(result.count(), optimum);
    EXPECT_TRUE(result.certificate.empty());
    EXPECT_EQ(result.uncertified, reason);
    EXPECT_EQ(result.stopped, std::nullopt);
  };
  expect_uncertified({.seconds = 0, .memory_bytes = 4 << 20}, Stop::memory);
  std::atomic<bool> interrupt = false;
  const auto once_proved = [&](const Progress& progress) {
    interrupt = progress.count == progress.lower_bound;
  };
  expect_uncertified({.seconds = 0, .interrupt = &interrupt, .on_progress = once_proved}, Stop::interrupt);
  const FloodResult too_long = flood(corridor(1500), {.certificate = true}, {.seconds = 0});
  EXPECT_EQ(too_long.status, Status::optimal);
  EXPECT_EQ(too_long.uncertified, Stop::size);
}

}  // namespace
}  // namespace minpaint::check
