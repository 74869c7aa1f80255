#include <random>

#include "formats/json/writer.hpp"
#include "formats/reading.hpp"
#include "formats/rows/writer.hpp"

namespace minpaint::formats {
namespace {

using testing::HasSubstr;

TEST(JsonRecords, ComeAloneAsLinesOrInAList) {
  expect_all_read_as("R | G",
                     {"{\"grid\":[\"R\"]}\n\n{\"grid\":[\"G\"]}\n", R"([{"grid":["R"]}, {"grid":["G"]}])",
                      "[\n{\n\"grid\": [\"R\"]\n},\n{\n\"grid\": [\"G\"]\n}\n]",
                      "// two\n{\"grid\":[\"R\"] /* } */}{\"grid\":['G'],}"});
}

TEST(JsonRecords, DoNotDependOnWhereReadsEnd) {
  const std::string_view bytes =
      "{\"grid\":[\"RG\"]}\n{\"levels\":[{\"board\":[\"GB\"]},{\"board\":[\"BB\"]}]}";
  const Source trickle = {
      [source = source_of(bytes)](std::span<char> into) { return source.read(into.first(1)); }};
  EXPECT_EQ(reading(trickle), "R G | G B | B B");
}

TEST(JsonRecords, KeepEveryKeyAndSpelling) {
  for (
      const char* json :
      {R"({"name":"a}\"","grid":[[1,"1x",null],["r","R",-2.5]],"tiling":"triangle","target":7,"origin":[0,1]})",
       R"({"colors":["R",2],"edges":[[0,1]],"origin":1,"max_moves":3,"moves":[{"vertex":1,"color":"R"}]})",
       R"({"grid":[[1,2]],"shape":"rows","palette":[1,"B"],"differ":"touching","k":-9223372036854775808})",
       R"({"grid":[[1,2]],"moves":["B"],"mask":[["a","."]],"meta":{"z":[1.50,true,null],"a":"\u001b"}})",
       R"({"grid":[[123456789012345678901234567890,123456789012345678901234567891]]})"})
    EXPECT_EQ(record_json(read_records(json).front()), json);
  EXPECT_EQ(reading(R"({"grid":[[1,1.0,1e0,10e-1]],"target":null})"), "1 1 1 1");
}

TEST(JsonRecords, NameTheirGame) {
  const Record record = read_records(R"({"grid":["RG"],"game":"kami"})").front();
  EXPECT_EQ(record.settings.game, "kami");
  EXPECT_EQ(record_json(record), R"({"grid":[["R","G"]],"game":"kami"})");
  EXPECT_EQ(read_records(record_text(record)).front().settings.game, "kami");
}

TEST(JsonRecords, MixWithTypedBoardsInAnyOrder) {
  const std::vector<Record> kinds = read_records(R"({"colors":["R","G"],"edges":[[0,1]]} {"grid":["rR"]}
      {"grid":["RG","GB"]} {"grid":["RG","GG"],"target":"B"} {"grid":[[2,1],[1,1]]} {"grid":[[1,2]]} {"grid":["#","."]})");
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    std::vector<std::string> written;
    while (written.size() < 4) {
      const Record& record = kinds[random() % kinds.size()];
      text += (text.empty() ? "" : "\n") + record_text(record, true);
      written.push_back(record_json(record));
    }
    std::vector<std::string> read;
    for (const Record& record : read_records(text)) read.push_back(record_json(record));
    EXPECT_EQ(read, written) << text;
  }
}

TEST(JsonRecords, ReadBackFromOurOwnReplies) {
  EXPECT_EQ(notes_on(R"({"index":0,"solved":false,"count":1,"grid":["RG"],"rule":"free","problem":"1f",)"
                     R"("caption":{"verdict":"x"},"notes":[{"message":"y","code":"ignored"}]})"),
            "");
  const auto settings = [](const std::string& keys) {
    return settings_json(read_records(R"({"grid":["RG"],)" + keys + "}").front());
  };
  EXPECT_EQ(settings(R"("rule":"fixed","origin":[0,1])"), R"({"origin":[0,1]})");
  EXPECT_EQ(settings(R"("rule":"best")"), R"({"origin":"best"})");
  EXPECT_EQ(settings(R"("rule":"shift")"), "{}");
  EXPECT_EQ(settings(R"("limit":0)"), R"({"limit":0})");
  EXPECT_EQ(settings(R"("limit":7,"played":2)"), R"({"limit":7,"played":2})");
  expect_refused(R"({"grid":["RG"],"rule":"fixed"})", "origin");
  expect_refused(R"({"grid":["RG"],"rule":"free","origin":[0,0]})", "origin");
}

TEST(JsonRecords, SayWhereNoLevelWasMade) {
  EXPECT_THAT(reading("{\"index\":0,\"status\":\"unknown\",\"stopped\":\"time\"}\n{\"grid\":[\"R\"]}"),
              testing::MatchesRegex("!line 1: no level was made here.* . R"));
}

TEST(JsonRecords, TakeAMaskOfDotsAlone) {
  const Record record = read_records(R"({"grid":["RG"],"mask":[".."]})").front();
  EXPECT_THAT(record_json(record), HasSubstr(R"("mask":[[".","."]])"));
}

TEST(JsonRecords, GoOnAfterABadLine) {
  EXPECT_THAT(reading("{\"grid\":[\"R\"]}\n{\"grid\":[\"G\",\noops\n{\"grid\":[\"B\n{\"grid\":[\"Y\"]}"),
              testing::MatchesRegex("R . !line 3[^|]* . !line 4[^|]* . Y"));
  EXPECT_THAT(reading(R"([{"grid":["R"]})"), HasSubstr("R | !line 1: the list of records is cut short"));
}

TEST(JsonRecords, RefuseSlipsAndNoteOtherKeys) {
  for (const std::string key : {"taget", "traget", "targett", "max_move", "orijin"})
    expect_refused(R"({"grid":["R"],")" + key + R"(":1})", "did you mean");
  EXPECT_THAT(notes_on(R"({"grid":["R"],"author":1})"), HasSubstr("ignored \"author\""));
}

TEST(JsonRecords, NameWhatIsWrong) {
  expect_refused("{}", "needs \"grid\"");
  expect_refused(R"({"grid":["R"],"grid":["G"]})", "twice");
  expect_refused(R"({"grid":["RG","R"]})", "row 1 has 1 cell");
  expect_refused(R"({"grid":[["R",""]]})", "row 0, column 1");
  expect_refused(R"({"grid":7})", "must be a list");
  expect_refused(R"({"grid":["R"],"origin":[0]})", "two numbers");
  expect_refused(R"({"grid":["R"],"max_moves":-1})", "from 0");
  expect_refused(R"({"grid":["R"],"max_moves":1.5})", "whole number");
  expect_refused(R"({"grid":["R"],"target":"."})", "hole");
  expect_refused(R"({"grid":["R"],"tiling":"penrose"})", "square, triangle, hex");
  expect_refused(R"({"grid":["R"],"moves":[{"row":0,"color":1}]})", "move 1");
  expect_refused(R"({"colors":["R"],"edges":[[0,1]]})", "vertex 1");
  expect_refused("{\"grid\":[\n[NaN]]}", "line 2: bad JSON at column 2");
  expect_refused(R"({"meta":)" + std::string(100000, '['), "nested");
}

}  // namespace
}  // namespace minpaint::formats
