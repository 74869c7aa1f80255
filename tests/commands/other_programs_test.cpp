#include "commands/running.hpp"

namespace minpaint::commands {
namespace {

using testing::HasSubstr;

constexpr std::string_view kPath = R"({"directed": false, "graph": {},
    "nodes": [{"id": "a", "color": "R"}, {"id": 0, "color": "G"}, {"id": [0, 1], "color": "B"}],
    "links": [{"source": "a", "target": 0}, {"source": [0, 1], "target": 0}]})";

std::string text_of(const Reply& reply) {
  return reply.result->text({}, std::nullopt);
}

TEST(NamedVertices, AreUsedInResults) {
  const Reply reply = reply_to("flood", kPath, {{"origin", "a"}});
  EXPECT_EQ(notes_of(reply), "");
  EXPECT_THAT(reply.json(spell_as_flag),
              HasSubstr(R"("moves":[{"vertex":"a","color":"G"},{"vertex":"a","color":"B"}])"));
  EXPECT_THAT(text_of(reply), HasSubstr(R"(1. Fill vertex "a" with G)"));
  EXPECT_THAT(json_of("flood", kPath, {{"origin", "0,1"}}), HasSubstr(R"("origin":[0,1])"));
}

TEST(NamedVertices, AreNeverTakenForNumbers) {
  EXPECT_THAT(json_of("replay", kPath, {{"moves", "0=B"}}), HasSubstr(R"("colors":["R","B","B"])"));
  EXPECT_THAT(json_of("replay", kPath, {{"moves", "a=G a=B"}}), HasSubstr(R"("solved":true)"));
  EXPECT_THAT(json_of("replay", kPath, {{"moves", "2=R"}}), HasSubstr("the graph does not have"));
  EXPECT_THAT(json_of("flood", kPath, {{"game", "flood-it"}}), HasSubstr(R"("origin":0)"));
}

TEST(NamedVertices, ReadBackAndMustBeDistinct) {
  const std::string record = json_of("read", kPath, {});
  EXPECT_EQ(record, R"({"colors":["R","G","B"],"edges":[[0,1],[2,1]],"vertex_names":["a",0,[0,1]]})");
  EXPECT_EQ(json_of("read", record), record);
  formats::expect_refused(R"({"nodes": [{"id": 1, "color": 1}, {"id": "1", "color": 1}], "links": []})",
                          "two vertices");
  formats::expect_refused(R"({"nodes": [{"id": 1, "color": 1}], "edges": [{"source": 1, "target": 2}]})",
                          "no node");
  formats::expect_refused(R"({"nodes": [{"id": 1}], "links": []})", "needs a \"color\"");
}

TEST(TathamsColors, AreShownAsInTheGameAndKeepTheirNumbersInJson) {
  const Reply reply = reply_to("flood", "3x1:017,9");
  EXPECT_THAT(text_of(reply), HasSubstr("1. Click any yellow square"));
  EXPECT_THAT(text_of(reply), HasSubstr("2. Click any light blue square"));
  EXPECT_THAT(reply.json(spell_as_flag), HasSubstr(R"("final_color":7)"));
  EXPECT_EQ(to_hex(reply.result->record().clues.screen_colors.at("yellow")), "#ffff00");
  for (const char* moves : {"17", "yellow 'light blue'", "Y L"})
    EXPECT_THAT(json_of("replay", "3x1:017,9", {{"moves", moves}}), HasSubstr(R"("grid":[[7,7,7]])"))
        << moves;
}

TEST(BucketFill2, IsSuggestedByItsPage) {
  constexpr std::string_view kPage = "Bucket Fill 2\nbucketFill([['R', 'G', 'R']], 'Y') should return 3.";
  EXPECT_THAT(notes_of(reply_to("flood", kPage)), HasSubstr("--game bucket-fill-2"));
  const Reply reply = reply_to("flood", kPage, {{"game", "bucket-fill-2"}});
  EXPECT_EQ(notes_of(reply), "");
  EXPECT_THAT(reply.json(spell_as_flag), HasSubstr(R"("count":3)"));
}

}  // namespace
}  // namespace minpaint::commands
