// A verdict says what was verified, and a study's records say what should have been.
#include <gmock/gmock.h>

#include "check/verdict.hpp"

namespace minpaint::check {
namespace {

constexpr const char* kOfAGrid = R"({"certificate":1,"board":{"grid":[["A","A",1],[null,"A",1]]},
  "moves":[{"row":1,"col":1,"color":1}],"lower_bound":1,"claims":[]})";
constexpr const char* kOfAGraph = R"({"certificate":1,"board":{"colors":["A","B","B"],"edges":[[0,1],[1,2]],
  "origin":1},"moves":[{"vertex":1,"color":"A"}],"lower_bound":1,"claims":[]})";
constexpr const char* kGridRecord = R"({"grid":[["A","A","1"],[null,"A",1]]})";
constexpr const char* kGraphRecord =
    R"({"colors":["A","B","B"],"edges":[[2,1],[0,0],[0,1],[1,0]],"origin":1})";

TEST(Verdicts, SayWhatWasVerified) {
  const char* const labeled =
      R"({"index":7,"name":"a","problem":"0f","played":2,"board":{"target":1,"origin":[1,1]}})";
  EXPECT_EQ(
      verify(with(kOfAGrid, labeled), 3).dump(),
      R"({"index":7,"name":"a","verified":true,"count":1,"lower_bound":1,"optimal":true,"rows":2,"cols":3,)"
      R"("tiling":"square","rule":"fixed","origin":[1,1],"target":1,"played":2})");
  EXPECT_EQ(verify(with(kOfAGraph, R"({"certificate":2,"moves":null,"board":{"origin":"best"}})"), 3).dump(),
            R"({"index":3,"verified":true,"lower_bound":1,"optimal":false,"vertices":3,"rule":"best"})");
  EXPECT_EQ(verify(kOfAGrid)["rule"], "free");
  EXPECT_EQ(verify(with(kOfAGrid, R"({"board":{"target":1,"only_target":true}})"))["rule"], "only-target");
}

TEST(Verdicts, NameALineThatIsCutShort) {
  const Verdict verdict = verify(R"({"index":7,"name":"a","certificate":1,"boa)", 3);
  EXPECT_THAT(verdict.dump(), testing::StartsWith(R"({"index":7,"name":"a","verified":false,"error":)"));
}

std::string beside(const std::string& certificate, const std::string& record) {
  const std::vector records{record};
  return verdict_on(certificate, &records);
}

TEST(Records, AreFoundByIndexOrElseByPlace) {
  const std::vector<std::string> records{kGraphRecord, kGridRecord};
  EXPECT_EQ(verdict_on(with(kOfAGrid, R"({"index":1})"), &records), "1");
  EXPECT_EQ(verdict_on(with(kOfAGrid, R"({"index":2})"), &records), "there is no record of this index");
  EXPECT_EQ(verify(kOfAGrid, 1, &records)["verified"], true);
  EXPECT_EQ(verify(kOfAGrid, 0, &records)["verified"], false);
}

TEST(Records, MustHaveTheSameBoardAndRule) {
  const std::vector<std::array<const char*, 2>> cases = {
      {R"({"name":"a","meta":{"par":9},"game":"kami","max_moves":0,"origin":"any","shape":"X"})", "1"},
      {R"({"limit":25,"notes":[{"code":"title","message":"a title was set aside"}]})", "1"},
      {R"({"tiling":"hex"})", "the size or the tiling is not the record's"},
      {R"({"grid":[["A","A",1,null,"A",1]]})", "the size or the tiling is not the record's"},
      {R"({"grid":[["A","A",1],[null,"A","A"]]})", "the cells are not the record's"},
      {R"({"grid":[["A","A",1],[".","A",1]]})", "1"},
      {R"({"grid":[["A","A",1],["dot","A",1]]})", "the cells are not the record's"},
      {R"({"holes":"none"})",
       "the record is not as `minpaint read --json` prints it: the board has an unknown key"},
      {R"({"grid":[["B","B",1],[null,"B",1]]})", "the cells are not the record's"},
      {R"({"grid":[[1,1,"A"],[null,1,"A"]]})", "the cells are not the record's"},
      {R"({"origin":"best"})", "the rule is not the record's"},
      {R"({"origin":[1,1]})", "the rule is not the record's"},
      {R"({"only_target":true})", "the rule is not the record's"},
      {R"({"target":1})", "the target is not the record's"},
      {R"({"moves":[{"row":0,"col":2,"color":"C"}]})", "the cells are not the record's"},
      {R"({"targetColor":1})",
       "the record is not as `minpaint read --json` prints it: the board has an unknown key"},
  };
  for (const auto& [changes, verdict] : cases)
    EXPECT_EQ(beside(kOfAGrid, with(kGridRecord, changes)), verdict) << changes;
  EXPECT_EQ(beside(with(kOfAGrid, R"({"board":{"target":1}})"), kGridRecord),
            "the target is not the record's");
  EXPECT_EQ(beside(with(kOfAGrid, R"({"name":"a"})"), with(kGridRecord, R"({"name":"b"})")),
            "the name is not the record's");
  EXPECT_EQ(beside(kOfAGraph, kGraphRecord), "1");
  EXPECT_EQ(beside(kOfAGraph, with(kGraphRecord, R"({"origin":2})")), "the rule is not the record's");
  EXPECT_EQ(beside(kOfAGraph, with(kGraphRecord, R"({"edges":[[0,2],[1,2]]})")),
            "the edges are not the record's");
  for (const char* record : {"AAB/.AB", "[1]", R"({"grid":["AAB"]})", R"({"index":0,"error":"ragged"})"})
    EXPECT_THAT(beside(kOfAGrid, record), testing::StartsWith("the record is not as")) << record;
}

TEST(Records, MayHaveAnyNumberAsAColor) {
  const std::string certificate = R"({"certificate":2,"lower_bound":1,"claims":[],
    "board":{"grid":[["1.5","10000000000000000000001"]]}})";
  EXPECT_EQ(beside(certificate, R"({"grid":[[1.5,10000000000000000000001]]})"), "at least 1");
  EXPECT_EQ(beside(certificate, R"({"grid":[[1.5,10000000000000000000002]]})"),
            "the cells are not the record's");
}

TEST(Records, MayNameTheOrigin) {
  const std::string board = R"({"grid":[["A","A","A"],["A","A","A"]]})";
  const std::string solved =
      R"({"certificate":1,"moves":[],"lower_bound":0,"claims":[],"board":)" + board + "}";
  const std::vector<std::array<std::string, 2>> names = {
      {"top-right", "[0,2]"}, {"bottom-left", "[1,0]"}, {"bottom-right", "[1,2]"}, {"center", "[1,1]"}};
  for (const auto& [word, ignored] : names) {
    for (const auto& [own_word, cell] : names) {
      EXPECT_EQ(beside(with(solved, R"({"board":{"origin":)" + cell + "}}"),
                       with(board, R"({"origin":")" + word + "\"}")),
                word == own_word ? "0" : "the rule is not the record's");
    }
  }
  const auto verdict_for = [](const char* changes) { return beside(kOfAGraph, with(kGraphRecord, changes)); };
  EXPECT_EQ(verdict_for(R"({"vertex_names":[1,"x",0],"origin":"x"})"), "1");
  EXPECT_EQ(verdict_for(R"({"vertex_names":[1,"best",0],"origin":"best"})"), "1");
  EXPECT_EQ(verdict_for(R"({"vertex_names":[1,"any",0],"origin":null})"), "the rule is not the record's");
  EXPECT_EQ(verdict_for(R"({"vertex_names":[1,"x",0]})"), "the rule is not the record's");
  EXPECT_EQ(verdict_for(R"({"vertex_names":[[0,1],[0,0],2],"origin":[0,0]})"), "1");
  EXPECT_THAT(verdict_for(R"({"vertex_names":["x","y","z"]})"), testing::EndsWith("no vertex has that name"));
  EXPECT_THAT(verdict_for(R"({"vertex_names":["1",1,2]})"), testing::EndsWith("two vertices have one name"));
}

TEST(Records, AreComparedAfterTheirMoves) {
  const std::string before = with(kGraphRecord, R"({"colors":["A","C","B"],"moves":["D","B"]})");
  const std::vector records{before};
  EXPECT_EQ(verify(kOfAGraph, 0, &records)["played"], 2);
  EXPECT_EQ(beside(with(kOfAGraph, R"({"played":2})"), before), "1");
  EXPECT_EQ(beside(with(kOfAGraph, R"({"played":1})"), before),
            "the moves played before are not the record's");
  // The first move fixes the best origin.
  const std::string best = with(before, R"({"origin":"best","vertex_names":["x","y","z"]})");
  EXPECT_EQ(beside(kOfAGraph, with(best, R"({"moves":[{"vertex":"y","color":"B"}]})")), "1");
  EXPECT_EQ(
      beside(with(kOfAGrid, R"({"board":{"origin":[1,1]}})"),
             with(kGridRecord, R"({"grid":[["A","A",1],[null,"B",1]],"origin":"center","moves":["A"]})")),
      "1");
}

}  // namespace
}  // namespace minpaint::check
