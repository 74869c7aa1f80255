// A certificate is a stranger's input: each kind of damage gets its own reason.
#include <gmock/gmock.h>

#include "check/claim.hpp"
#include "check/verdict.hpp"

namespace minpaint::check {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kRow = R"({"certificate":1,"board":{"grid":[["A","B","A","B",null]]},"lower_bound":2,
  "moves":[{"row":0,"col":1,"color":"A"},{"row":0,"col":1,"color":"B"}],
  "claims":[{"island":0,"bound":2,"far":[0,3]}]})";
constexpr const char* kGraph = R"({"certificate":1,"board":{"colors":[1,"2",2],"edges":[[0,1],[1,2]]},
  "moves":[{"vertex":0,"color":2}],"lower_bound":1,"claims":[]})";

void expect_verdicts(const char* certificate, const std::vector<std::array<const char*, 2>>& cases) {
  for (const auto& [changes, verdict] : cases)
    EXPECT_EQ(verdict_on(with(certificate, changes)), verdict) << changes;
}

TEST(Damage, ToTheBoardIsNamed) {
  expect_verdicts(kRow,
                  {
                      {"{}", "2"},
                      {R"({"board":{"name":"a","meta":[[1]],"origin":"any","tiling":"hex"}})", "2"},
                      {R"({"certificate":null})", "this is not a certificate"},
                      {R"({"certificate":3})", "this checker knows only versions 1 and 2 of the format"},
                      {R"({"certificate":2})", "2"},
                      {R"({"board":{"grid":[["A","B","A","B","."]]}})", "2"},
                      {R"({"certificate":2,"board":{"grid":[["A","B","A","B","."]]}})", "2"},
                      {R"({"board":{"moves":[]}})", "the board has an unknown key"},
                      {R"({"board":{"edges":[]}})", "the board has an unknown key"},
                      {R"({"board":{"tiling":"octagon"}})", "the tiling is unknown"},
                      {R"({"board":{"tiling":"triangle"}})", "the moves do not make the board one color"},
                      {R"({"board":{"grid":[[".",null]]}})", "the board has no cells"},
                      {R"({"board":{"grid":[["A","B"],["A"]]}})", "the rows are empty, or differ in length"},
                      {R"({"board":{"grid":[[],["A"]]}})", "the rows are empty, or differ in length"},
                      {R"({"board":{"grid":["ABAB"]}})", "a list is expected where there is something else"},
                      {R"({"board":{"grid":[[1.5]]}})", "a color is no name or integer"},
                      {R"({"board":{"target":"."}})", "a color is no name or integer"},
                      {R"({"board":{"origin":[0,1,2]}})", "the origin is not a row and a column"},
                      {R"({"board":{"origin":[0,4]}})", "a move or the origin is not on a cell"},
                      {R"({"board":{"origin":[1,0]}})", "a move or the origin is not on a cell"},
                      {R"({"board":{"origin":[0,0.5]}})", "a move or the origin is not on a cell"},
                  });
  expect_verdicts(
      kGraph, {
                  {"{}", "1"},
                  {R"({"board":{"edges":[[0,3]]}})", "an edge leaves the graph"},
                  {R"({"board":{"edges":[[0,1,2]]}})", "an edge does not have two ends"},
                  {R"({"board":{"origin":18446744073709551615}})", "a move or the origin is not on a cell"},
              });
}

TEST(Damage, ToTheMovesIsNamed) {
  expect_verdicts(
      kRow,
      {
          {R"({"board":{"origin":[0,1],"target":"B"}})", "2"},
          {R"({"board":{"origin":[0,0]}})", "a move is not on the origin"},
          {R"({"board":{"origin":"best"},"moves":[{"row":0,"col":1,"color":"A"},{"row":0,"col":0,"color":"B"}]})",
           "a move is not on the origin"},
          {R"({"board":{"target":"A"}})", "the moves do not end in the target"},
          {R"({"board":{"target":"B","only_target":true}})", "a move does not paint the target"},
          {R"({"moves":[{"row":0,"col":1,"color":"A"}]})", "the moves do not make the board one color"},
          {R"({"moves":[{"row":0,"col":0,"color":"C"}]})", "the moves do not make the board one color"},
          {R"({"lower_bound":1})", "the lower bound is not the number of moves"},
          {R"({"certificate":2,"lower_bound":3})", "the lower bound is above the number of moves"},
          {R"({"certificate":2,"lower_bound":-1})", "the lower bound is out of range"},
          {R"({"certificate":2,"lower_bound":1})", "1 to 2"},
          {R"({"certificate":2,"moves":null})", "at least 2"},
          {R"({"certificate":2,"moves":null,"lower_bound":3})", "the evidence does not rule out fewer moves"},
          {R"({"moves":null})", "the certificate is damaged: key 'moves' not found"},
      });
}

TEST(Damage, ToAClaimIsNamed) {
  expect_verdicts(
      kRow,
      {
          {R"({"claims":[]})", "the evidence does not rule out fewer moves"},
          {R"({"claims":[{"island":1}]})", "no such island"},
          {R"({"claims":[{"island":0,"bound":5}]})", "a bound is out of range"},
          {R"({"claims":[{"island":0,"bound":2,"color":2}]})", "no such color"},
          {R"({"claims":[{"island":0,"bound":2,"far":[4]}]})", "no such region"},
          {R"({"claims":[{"island":0,"bound":2,"far":[0]}]})", "the far regions are too near"},
          {R"({"claims":[{"island":0,"bound":2,"chains":[]}]})", "chains prove nothing under the free rule"},
          {R"({"claims":[{"island":0,"bound":2,"blobs":[[0,0]]}]})",
           "a state has too few or too many numbers"},
          {R"({"claims":[{"island":0,"bound":2,"blobs":[[0,-2,0,0]]}]})",
           "a state holds something other than its numbers"},
          {R"({"board":{"grid":[["A","B","A","B",".","B"]]},"claims":[{"island":1,"bound":1,"far":[0]}]})",
           "a claim is about an island of one region"},
      });
}

TEST(Damage, ToEvidenceOfTheSecondVersionIsNamed) {
  // From the left end, the last region is out of reach for one paid move.
  constexpr const char* kChain = R"({"certificate":2,"board":{"grid":[["A","B","A","B","A"]],"origin":[0,0]},
    "lower_bound":4,"claims":[{"island":0,"bound":4,"needed":[[[],[3,4]],[[0],[]]]}]})";
  const auto verdict_for = [&](const std::string& sets) {
    return verdict_on(with(kChain, R"({"claims":[{"island":0,"bound":4,"needed":)" + sets + "}]}"));
  };
  EXPECT_EQ(verdict_on(kChain), "at least 4");
  EXPECT_EQ(verdict_for("[[[],[3,4]],[[0,0],[]]]"), "at least 4");
  EXPECT_EQ(verdict_for("[[[],[3,4]]]"), "no set rules out an origin");
  EXPECT_EQ(verdict_for("[[[],[3,4]],[[0],[1]]]"), "no set rules out an origin");
  EXPECT_EQ(verdict_for("[[[],[4]],[[0],[]]]"), "a set is not closed");
  EXPECT_EQ(verdict_for("[[[],[]],[[0],[]]]"), "a set is empty");
  EXPECT_EQ(verdict_for("[[[0],[3,4]]]"), "a set is made from a later one");
  EXPECT_EQ(verdict_for("[[[],[3,4,5]]]"), "no such region");
  EXPECT_EQ(verdict_for("[[[],[3,4]],[[0,0,0],[]]]"), "a set names more sets than there are colors");
  for (const char* sets :
       {"0", "{}", "[3]", "[[3,4]]", "[[[3,4]]]", "[[[],[3],[4]]]", "[[[],[3,[4]]]]", "[[[],[3,4,[]]]]",
        "[[[],[-1]]]", "[[[],[3.0]]]", R"([[[],["3"]]])", "[[[],[4294967299,4]]]"})
    EXPECT_EQ(verdict_for(sets), "a set is not two lists of numbers") << sets;
  expect_verdicts(
      kChain,
      {
          {R"({"board":{"origin":null}})", "needed sets prove nothing under the free rule"},
          {R"({"board":{"origin":"best"}})", "no set rules out an origin"},
          {R"({"board":{"meta":{"needed":{}}}})", "at least 4"},
          {R"({"claims":[{"island":0,"bound":2,"row":true}],"lower_bound":2})", "at least 2"},
          {R"({"claims":[{"island":0,"bound":3,"row":true}],"lower_bound":3})", "the row takes fewer moves"},
          {R"({"claims":[{"island":0,"bound":2,"row":false}],"lower_bound":2})", "a claim has no evidence"},
          {R"({"claims":[{"island":0,"bound":1,"row":true}],"board":{"grid":[["A","B","A"],["C","D","C"]]}})",
           "the island is not a row"},
      });
  EXPECT_THAT(verdict_on(with(kRow, R"({"claims":[{"island":0,"bound":2,"row":true}]})")),
              HasSubstr("'blobs' not found"));
}

TEST(Damage, ToAClaimOfNoSolutionIsNamed) {
  constexpr const char* kApart =
      R"({"certificate":2,"board":{"grid":[["A",null,"B","A"]],"origin":[0,0]},"solvable":false})";
  constexpr const char* kSolvable = "the islands do not rule out a solution";
  constexpr const char* kTwoRules = "only_target needs a target, and no origin";
  constexpr const char* kMixed = "solvable must be false, with no moves and no lower bound";
  expect_verdicts(kApart,
                  {
                      {"{}", "no solution"},
                      {R"({"board":{"origin":[0,2]}})", kSolvable},
                      {R"({"board":{"origin":"best"}})", kSolvable},
                      {R"({"board":{"origin":"best","target":"B"}})", "no solution"},
                      {R"({"board":{"origin":null,"target":"B"}})", kSolvable},
                      {R"({"board":{"grid":[["A","B"]]}})", kSolvable},
                      {R"({"board":{"grid":[["A",null,"B",null,"B"]]}})", kSolvable},
                      {R"({"board":{"grid":[["A",null,"B",null,"A"]]}})", "no solution"},
                      {R"({"board":{"origin":"best","target":"B","only_target":true}})", kTwoRules},
                      {R"({"board":{"origin":null,"only_target":true}})", kTwoRules},
                      {R"({"solvable":true})", kMixed},
                      {R"({"lower_bound":9})", kMixed},
                      {R"({"moves":[]})", kMixed},
                      {R"({"certificate":1})", "the certificate is damaged: key 'lower_bound' not found"},
                  });
}

// Colors 0, 1, 0, 1 and so on.
Graph path_of(int size) {
  std::vector<int> colors;
  Edges edges;
  for (int region = 0; region < size; ++region) {
    colors.push_back(region % 2);
    if (region > 0) edges.push_back({region - 1, region});
  }
  return {colors, edges};
}

TEST(Damage, ToAStateIsNamed) {
  const Graph path = path_of(7);
  const auto reason_for = [&](const std::vector<std::array<int, 4>>& states, int limit = 5) {
    return rejection_by([&] { check_blobs({path, 2, kNone, limit}, states); });
  };
  EXPECT_EQ(reason_for({{2, -1, 0, 9}}), "a state is neither a blob nor a group");
  EXPECT_EQ(reason_for({{0, 0, 0, 9}}), "a state is made from a later one");
  EXPECT_EQ(reason_for({{0, -1, 7, 9}}), "no such region");
  EXPECT_EQ(reason_for({{1, -1, 0, 9}}), "no such region");
  EXPECT_EQ(reason_for({{0, -1, 0, -1}}), "a budget is too low");
  EXPECT_EQ(reason_for({{0, -1, 0, 9}, {0, 0, 0, 9}}), "a blob grows by a color that is not on its rim");
  EXPECT_EQ(reason_for({{0, -1, 0, 9}, {0, 0, 1, 9}}, 0), "a state is out of range");
  EXPECT_EQ(reason_for({{0, -1, 3, 9}, {0, 0, 0, 9}, {0, 1, 1, 9}, {0, 2, 0, 9}}), "a state is out of range");
  const char* const apart = "a side cannot join its group";
  EXPECT_EQ(reason_for({{0, -1, 0, 9}, {1, 0, 1, 9}, {0, 1, 1, 9}}), apart);
  EXPECT_EQ(reason_for({{0, -1, 0, 9}, {1, 0, 1, 9}, {0, -1, 4, 9}, {1, 2, 1, 9}, {0, 1, 3, 9}}), apart);
  EXPECT_EQ(reason_for({{0, -1, 0, 9}, {1, 0, 1, 9}, {0, -1, 2, 9}, {0, 2, 1, 9}, {0, 1, 3, 9}}), apart);

  const auto reason_for_chains = [&](const std::vector<std::array<int, 2>>& states) {
    return rejection_by([&] { check_chains({path, 2, 0, 5}, states); });
  };
  EXPECT_EQ(reason_for_chains({{0, 0}}), "a state is made from a later one");
  EXPECT_EQ(reason_for_chains({{-1, 0}, {0, 2}}), "no such region or color");
}

TEST(Damage, ToAKeyIsNamed) {
  std::string twice = kRow;
  twice.insert(twice.find("\"grid\""), R"("origin":[0,0],"meta":{"origin":1},"origin":"any",)");
  EXPECT_EQ(verdict_on(twice), "an object has the same key twice");
  for (const std::string key : {"origin", "target", "only_target", "tiling", "grid", "edges", "rule"}) {
    EXPECT_EQ(verdict_on(with(kRow, "{\"" + key + "\":1}")),
              "a key of the board or its rule stands outside the board");
  }
  expect_verdicts(kRow, {
                            {R"({"index":-1})", "the index is not a whole number"},
                            {R"({"name":1})", "the name is not a string"},
                            {R"({"played":"R"})", "played is not a number of moves"},
                        });
}

TEST(Damage, ToTheEndOfTheLineIsNamed) {
  EXPECT_EQ(verdict_on(kRow + std::string("\0{}", 3)), "the line has a NUL character");
  EXPECT_THAT(verdict_on(kRow + std::string("{}")), StartsWith("the certificate is damaged"));
}

TEST(Damage, ACutAnywhereIsRejected) {
  const std::string whole = kRow;
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_THAT(verdict_on(whole.substr(0, size)), StartsWith("the certificate is damaged: parse error"));
}

TEST(Damage, DeepNestingDoesNotOverflowTheStack) {
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  for (const std::string key : {"grid", "origin", "target", "tiling", "only_target"}) {
    std::string line = R"({"certificate":1,"board":{")";
    line.append(key).append("\":").append(deep).append("}}");
    EXPECT_EQ(verdict_on(line), "brackets are nested more than 256 deep") << key;
  }
}

TEST(Damage, OversizedEvidenceIsRefusedAtOnce) {
  const Graph path = path_of(40'000);
  const Claim claim{path, 2, 0, 5};
  EXPECT_THAT(rejection_by([&] { check_chains(claim, {}); }), HasSubstr("too many regions"));
  // A path would take minutes, should the limit ever be lost.
  const Graph no_row(path.color, {{0, 1}, {0, 3}, {0, 5}});
  EXPECT_THAT(rejection_by([&] { check_row({no_row, 2, 0, 5}); }), HasSubstr("too many regions"));
  const Lists sets{.starts = std::vector<int>(400'001)};
  EXPECT_EQ(rejection_by([&] { check_needed(claim, sets); }), "there are too many states");
  EXPECT_EQ(rejection_by([&] { check_chains(claim, std::vector<std::array<int, 2>>(200'000)); }),
            "there are too many states");
}

TEST(Damage, AnOversizedLineIsRefused) {
  EXPECT_EQ(verdict_on(std::string((1 << 28) + 1, 'x')), "the line is longer than 256 MiB");
}

TEST(Damage, AnOversizedBoardIsRefused) {
  std::string line = R"({"certificate":1,"board":{"edges":[],"colors":[)";
  for (int cell = 0; cell < 1 << 24; ++cell) line += "0,";
  EXPECT_EQ(verdict_on(line + "0]}}"), "the board has more than 16,777,216 cells");
}

}  // namespace
}  // namespace minpaint::check
