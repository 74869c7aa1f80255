// The moves that a result prints, in any form, replay on its board.
#include <random>

#include "commands/csv.hpp"
#include "commands/running.hpp"
#include "formats/json/parser.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

std::vector<std::string> odd_names(std::mt19937& random, std::size_t count) {
  std::vector<std::string> names = {"a[1]",      "01",   "1",    "007",   "New York", "O'Hare",      "a,b",
                                    "-1",        "1,2",  "=x",   "a=b",   "\"q\"",    "back\\slash", "北京",
                                    "tab\there", "1.50", "best", "x.png", "@home",    " edge ",      "[0, 1]",
                                    "TRUE",      "a;b",  "{",    "'"};
  std::ranges::shuffle(names, random);
  names.resize(count);
  return names;
}

std::string odd_path(std::mt19937& random) {
  const std::vector<std::string> ids = odd_names(random, 5);
  const std::vector<std::string> colors = odd_names(random, 5);
  const auto node = [&](std::size_t i) {
    return JsonObject().string("id", ids[i]).string("color", colors[i]).close();
  };
  const auto link = [&](std::size_t i) {
    return JsonObject().string("source", ids[i]).string("target", ids[i + 1]).close();
  };
  JsonObject graph;
  graph.raw("nodes", json_list_to(5, node)).raw("links", json_list_to(4, link));
  if (random() % 2 == 0) graph.string("origin", ids[random() % 5]);
  return graph.close();
}

// As a reader of CSV gives it.
std::string field_named(std::string_view name, const Reply& reply) {
  const Command& command = reply.result->command();
  std::vector<std::string> fields(1);
  const std::string row = csv_row(command, &reply.result->record(), reply.json(spell_as_flag));
  bool is_quoted = false;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i] == '"' && (!is_quoted || row[i + 1] != '"')) {
      is_quoted = !is_quoted;
    } else if (row[i] == ',' && !is_quoted) {
      fields.emplace_back();
    } else {
      fields.back() += row[row[i] == '"' ? ++i : i];
    }
  }
  const std::string heading = csv_heading(command);
  const std::vector<std::string_view> names = split(heading, ",");
  return fields.at(std::ranges::find(names, name) - names.begin());
}

TEST(WrittenMoves, ReadBackWhateverTheNames) {
  std::mt19937 random(11);
  for (int trial = 0; trial < 400; ++trial) {
    const std::string graph = odd_path(random);
    const Reply reply = reply_to("flood", graph, {{"brief", ""}});
    ASSERT_TRUE(reply.result) << reply.json(spell_as_flag);
    const formats::Tree json = formats::parse_json(reply.json(spell_as_flag));
    for (const std::string& moves :
         {std::string(formats::text_at(json.root(), "brief")), field_named("moves", reply)}) {
      const Reply played = reply_to("replay", graph, {{"moves", moves}});
      EXPECT_THAT(played.json(spell_as_flag), testing::HasSubstr(R"("solved":true,"count":4)"))
          << graph << moves;
      EXPECT_EQ(notes_of(played), "") << graph << moves;
    }
    EXPECT_THAT(field_named("moves", reply), testing::Not(testing::ContainsRegex("^[-'=+@]")));
  }
}

TEST(WrittenMoves, TellANameFromTheNumberThatItResembles) {
  const std::string graph =
      R"({"nodes":[{"id":"1","color":"R"},{"id":"01","color":"G"}],"links":[{"source":"1","target":"01"}]})";
  EXPECT_THAT(json_of("replay", graph, {{"moves", "01=R"}}), testing::HasSubstr(R"("solved":true)"));
}

}  // namespace
}  // namespace minpaint::commands
