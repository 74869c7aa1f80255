// What players and designers are told.
#include <set>

#include "cli/outcome.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/position.hpp"
#include "formats/reader.hpp"
#include "generate/likeness.hpp"
#include "minpaint/replay.hpp"

namespace minpaint::cli {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<int> pars_of(const std::vector<formats::Record>& records) {
  std::vector<int> pars;
  pars.reserve(records.size());
  for (const formats::Record& record : records)
    pars.push_back(flood(record.board, {.target = record.settings.target}).count());
  return pars;
}

TEST(TextAnswer, EachStepSaysWhatItTook) {
  EXPECT_THAT(
      output_of("replay 'red,blue,red/blue,yellow,blue' --moves '1,1=blue 0,0=green 0,0=green 0,1=red'"),
      AllOf(HasSubstr("with blue: joins 3 regions; no yellow is left\n"),
            HasSubstr("with green: joins nothing\n"), HasSubstr("with green: changes nothing\n"),
            HasSubstr("with red: joins 1 region; no blue is left\n")));
}

TEST(TextAnswer, BriefMovesPlayBack) {
  for (
      const std::string board :
      {"RRGB/GBBR/RGGB", "RRGB/GBBR/RGGB --origin center", "RRGB/GBBR/RGGB --origin best",
       R"('[["dark red", "a,b", "c\"d"]]')", R"('{"colors": [1, 2, 3], "edges": [[0, 1], [1, 2]]}')",
       R"('{"nodes": [{"id": "u", "color": 1}, {"id": "v", "color": 2}], "links": [{"source": "u", "target": "v"}]}')"}) {
    const std::string text = output_of("flood --brief " + board);
    ASSERT_EQ(std::ranges::count(text, '\n'), 2) << text;
    Words words = words_of("replay " + board + " --moves");
    words.push_back(text.substr(text.find('\n') + 1));
    EXPECT_THAT(minpaint(words).out, StartsWith("Solved in")) << text;
  }
}

TEST(TextAnswer, AHintIsTheNextMoveAlone) {
  EXPECT_THAT(output_of("flood RGB --origin top-left --hint"),
              AllOf(HasSubstr("Next: Fill row 0, column 0 with G"), Not(HasSubstr("with B"))));
  EXPECT_THAT(output_of("flood RGB --origin top-left --moves G --hint --brief"), EndsWith(".\nB\n"));
  EXPECT_THAT(output_of("flood RGB --origin top-left --hint --json"),
              HasSubstr(R"("hint":{"row":0,"col":0,"color":"G"})"));
  EXPECT_THAT(output_of("flood RR --hint"), StartsWith("0 moves"));
}

TEST(TextAnswer, AStencilShowsItsShapeAndCountsFirst) {
  EXPECT_THAT(output_of("stencil RRG/.BB --mask AA./B.."),
              HasSubstr("Before the edits\n  zone A: 2 cells in color R\n  zone .: 2 cells in color B, 1 "
                        "cell in color G\n"));
  EXPECT_THAT(output_of("stencil 000/000/000 --shape X"), HasSubstr("  0  X  -  X\n  1  -  X  -\n"));
}

TEST(TextAnswer, AVerdictGivesAReasonThatAPersonCanFollow) {
  const auto verdict = [](const std::string& board) { return output_of("flood --brief " + board); };
  EXPECT_THAT(verdict("RGRGRGR"),
              HasSubstr(": the regions at (0,0) and (0,6) lie 6 steps apart, and a move"));
  EXPECT_THAT(verdict("RGRGR --target G"),
              HasSubstr("lie 4 steps apart, plus 2 as both must change color, "));
  EXPECT_THAT(verdict("RGB"), HasSubstr("one of the 3 colors, and 3 - 1 = 2.\n"));
  EXPECT_THAT(verdict("RGRGRB/RGRGRY --origin 0,0"),
              HasSubstr("which takes 4 to touch one + 2 to take them.\n"));
  EXPECT_THAT(verdict("GRGBG --target G"),
              HasSubstr("R and B each need a move of their own; always clicking one region takes 3.\n"));
  EXPECT_THAT(verdict(R"('["RGR.GRGRG"]' --target G)"),
              HasSubstr("take 2 + 2 moves to end in G; always clicking one region cannot finish.\n"));
}

TEST(TextAnswer, AReasonIsSoughtOnlyForAReaderOrOnRequest) {
  EXPECT_THAT(output_of("flood RGRGRGR --json"), Not(HasSubstr("why")));
  EXPECT_THAT(output_of("flood - --brief", R"(["RGRGRGR"] ["RG"])"), Not(HasSubstr("steps apart")));
  EXPECT_THAT(output_of("flood RGRGRGR --json --why"),
              HasSubstr(R"("why":{"kind":"distance","regions":[[0,0],[0,6]],"distance":6,"extra":0})"));
  const Scratch scratch;
  output_of("flood RGRGRGR --output " + scratch.write("why.svg", ""));
  EXPECT_THAT(scratch.read("why.svg"), HasSubstr("Why: 6 steps apart"));
}

TEST(Reviewing, NamesTheMovesThatLostTime) {
  const std::string game = "review RGR/GBG/RGR --moves '1,1=R 1,1=G 1,1=R 0,0=G'";
  EXPECT_THAT(
      output_of(game),
      AllOf(StartsWith("Solved in 4 moves, where par is 2, clicking any region: moves 1 and 4 lost time.\n"),
            HasSubstr("with R: lost 1 move, 2 to go\n   Better: Fill row 1, column 1 with G\n"),
            EndsWith("with G: not needed\n")));
  EXPECT_THAT(output_of(game + " --json"),
              AllOf(HasSubstr(R"("left":2,"lost":1,"better":{"row":1,"col":1,"color":"G"}})"),
                    HasSubstr(R"("left":1,"lost":0})"), HasSubstr(R"("left":0,"lost":1,"better":null})")));
  EXPECT_THAT(output_of("review RG.R --origin best --moves 0,3=B"),
              HasSubstr("nothing finishes after move 1"));
  expect_refused("review RG", "--moves");
}

TEST(Rating, SaysWhenAParIsNoLongerTrue) {
  EXPECT_THAT(output_of("rate -", R"({"grid": ["RGB"], "meta": {"par": 6}})"),
              StartsWith("3 regions, par was 6, now 2, clicking any region: "));
  EXPECT_THAT(output_of("rate -", R"({"grid": ["RGB"], "meta": {"par": 2}})"),
              StartsWith("3 regions, par 2, clicking any region: "));
  EXPECT_THAT(output_of("rate -", R"({"grid": ["RGB"], "meta": {"par": "hard"}})"),
              StartsWith("3 regions, par 2, clicking any region: "));
  EXPECT_EQ(minpaint({"flood", "-"}, R"({"grid": ["RGB"], "meta": {"par": 6}})").err,
            "note: par was 6, now 2\n");
  EXPECT_EQ(minpaint({"flood", "-", "--moves", "0,0=G"}, R"({"grid": ["RGB"], "meta": {"par": 2}})").err, "");
}

TEST(Rating, ABatchIsATable) {
  EXPECT_EQ(
      output_of("rate -", R"({"name": "a\u001b", "grid": ["RG"]} {"grid": ["RGR"], "meta": {"par": 2}})"),
      "Board  Par  Regions  First moves  Openings  Solutions  Greedy  One region  Name\n"
      "    0    1        2            2         2          2       1           1  a\\x1b\n"
      "    1    1        3            3         1          1       1           1  (par was 2, now 1)\n");
}

TEST(Packs, ParsRiseOverThem) {
  const auto pars = [](const std::string& options) {
    return pars_of(formats::read_records(output_of("generate --size 5x5 --seed 1 --json " + options)));
  };
  EXPECT_THAT(pars("--par 2-4 --count 6"), testing::ElementsAre(2, 2, 3, 3, 4, 4));
  EXPECT_THAT(pars("--par 2-4"), testing::ElementsAre(2, 3, 4));
  EXPECT_THAT(pars("--par 1-5 --count 3"), testing::ElementsAre(1, 3, 5));
  expect_refused("generate --par 5-3", "must rise");
  expect_refused("generate --par 3-", "--par");
}

TEST(PacksThreads, HaveNoBoardTwiceAndDependOnNoThreads) {
  const std::string request =
      "generate --size 2x3 --colors 3 --par 1-2 --count 12 --seed 1 --json --threads ";
  const std::string pack = output_of(request + "3");
  EXPECT_EQ(pack, output_of(request + "1"));
  EXPECT_THAT(pack, HasSubstr(R"("index":429496)")) << "no board had to give way";
  std::set<std::string> keys;
  for (const formats::Record& record : formats::read_records(pack)) keys.insert(likeness_key(record.board));
  EXPECT_EQ(keys.size(), 12);
}

TEST(Packs, EndWhenNoNewBoardIsLeft) {
  const Outcome outcome = minpaint(words_of("generate --size 1x2 --colors 2 --par 0-1 --count 4 --json"));
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("board 1: found no board unlike the earlier ones"));
}

TEST(Packs, AGameThatNeedsATargetGetsOneThatKeepsThePar) {
  const auto records = formats::read_records(
      output_of("generate --game overflowing-palette --par 4 --seed 1 --count 20 --json"));
  for (const formats::Record& record : records) EXPECT_TRUE(record.settings.target);
  EXPECT_THAT(pars_of(records), testing::Each(4));
}

TEST(Packs, TakeTheShapeOfABoard) {
  const Board board =
      formats::read_records(output_of("generate --game kami2 --like RR.RR/RRRRR/RRRR. --seed 1"))
          .front()
          .board;
  EXPECT_EQ(std::tuple(board.rows(), board.cols(), board.tiling()), std::tuple(3, 5, Tiling::triangle));
  EXPECT_TRUE(board.at({0, 2}) == kHole && board.at({2, 4}) == kHole && board.at({0, 0}) != kHole);
  expect_refused("generate --like RG/GR --size 3x3", "not both");
}

TEST(Packs, TakeTheColorsOfAPalette) {
  for (const std::string options : {"--target TEAL", "--target 1", "--target pink --easy", "--chapter 2"}) {
    const auto records = formats::read_records(
        output_of("generate --size 7x7 --seed 1 --par 3 --json --palette #102030,teal,cream " + options));
    EXPECT_THAT(records.front().board.palette(), testing::UnorderedElementsAre("#102030", "teal", "cream"));
    EXPECT_THAT(pars_of(records), testing::ElementsAre(3)) << options;
  }
  expect_refused("generate --palette red,RED", "twice");
  expect_refused("generate --palette red,blue --colors 3", "only 2");
}

TEST(Packs, NameTheirChaptersStylesAndLooks) {
  const std::string pack =
      output_of("generate --chapter 2 --index 2 --par 3-4 --style rings --seed 1 --json");
  for (const formats::Record& record : formats::read_records(pack))
    EXPECT_THAT(record.identity.meta, HasSubstr(R"("chapter":2,"style":"rings","colors":{"0":"#)"));
  EXPECT_THAT(pars_of(formats::read_records(pack)), testing::ElementsAre(3, 4));
}

TEST(Packs, PrintAsTestsThatReadBackWithTheirAnswers) {
  for (const std::string options : {"--trap --assertions javascript", "--size 3x4 --assertions python"}) {
    const std::string tests = output_of("generate --count 5 --seed 1 " + options);
    EXPECT_EQ(std::ranges::count(tests, '\n'), 5);
    const std::vector<formats::Record> records = formats::read_records(tests);
    ASSERT_EQ(records.size(), 5);
    for (const formats::Record& record : records)
      EXPECT_EQ(record.clues.stated_answer, std::to_string(pars_of({record}).front()));
  }
  expect_refused("generate --tiling hex --assertions python", "squares");
}

TEST(Chapters, EachThatThePageShipsIsPlayedToItsPar) {
  const auto levels = formats::read_records(output_of("read --json " MINPAINT_CHAPTERS));
  std::set<std::string> keys;
  for (int index = 0; const formats::Record& level : levels) {
    const formats::Tree meta = formats::parse_json(level.identity.meta);
    const auto figure = [&](std::string_view key) {
      return formats::count_of(formats::find_member(meta.root(), key).value_or(meta.root()), key);
    };
    const FloodOptions rule = formats::flood_options(level);
    const FloodResult solved = flood(level.board, rule);
    EXPECT_EQ(solved.status, Status::optimal);
    EXPECT_EQ(solved.count(), figure("par"));
    EXPECT_TRUE(replay(level.board, solved.moves, rule).solved);
    EXPECT_EQ(figure("chapter"), 1 + index++ / 6);
    keys.insert(likeness_key(level.board));
  }
  EXPECT_EQ(keys.size(), 72);
}

}  // namespace
}  // namespace minpaint::cli
