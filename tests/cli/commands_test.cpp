#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <future>

#include "cli/definitions.hpp"
#include "cli/outcome.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Flood, TakesAFileStandardInputOrTheGridItself) {
  const Scratch scratch;
  const std::string expected = output_of("flood RGB/GGB");
  EXPECT_THAT(expected, AllOf(HasSubstr("2 moves, proved"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(output_of("flood -", "RGB\nGGB\n"), expected);
  EXPECT_EQ(output_of("flood", "RGB\nGGB\n"), expected);
  EXPECT_EQ(output_of("flood '[[R,G,B],[G,G,B]]'"), expected);
  EXPECT_EQ(minpaint({"flood", scratch.write("level", "RGB\nGGB\n")}).out, expected);
}

TEST(Flood, PrintsTheResultAsJson) {
  EXPECT_THAT(
      output_of("flood --json -", R"({"name":"a","grid":[[1,2]],"origin":[0,0],"meta":{"b":1}})"),
      AllOf(HasSubstr(R"({"index":0,"name":"a","status":"optimal","count":1,"lower_bound":1,"proof":")"),
            HasSubstr(R"("final_color":2,"origin":[0,0],)"), HasSubstr(R"("seconds":)"),
            HasSubstr(R"("states":)"), HasSubstr(R"("memory_bytes":)"),
            HasSubstr(R"("moves":[{"row":0,"col":0,"color":2}])"), HasSubstr(R"("rule":"fixed")"),
            HasSubstr(R"("meta":{"b":1})")));
}

TEST(Flood, LetsOptionsWinOverAGameAndAGameOverTheRecord) {
  const std::string record = R"({"grid":["RGBGR"],"origin":"best","target":"Y"})";
  EXPECT_THAT(output_of("flood - --target r", record), HasSubstr("2 moves"));
  EXPECT_THAT(output_of("flood - --target r --game flood-it", record), HasSubstr("4 moves"));
  EXPECT_THAT(output_of("flood - --target r --game flood-it --origin center", record), HasSubstr("2 moves"));
  EXPECT_THAT(output_of("read RG/GR --game kami2 --json"), HasSubstr("\"tiling\":\"triangle\""));
  EXPECT_THAT(minpaint(words_of("flood RG --game overflowing-palette")).err, HasSubstr("--target"));
}

TEST(Flood, GivesAHintFromThePositionAfterMoves) {
  EXPECT_THAT(output_of("flood RGBGR --origin top-left --moves 'g b'"),
              AllOf(HasSubstr("2 moves, proved"), HasSubstr("after the 2 moves given")));
}

TEST(Flood, ReportsAGamesLimitBesideTheOptimum) {
  EXPECT_THAT(output_of("flood 3x1:012,5 --json"), AllOf(HasSubstr("\"count\":2"), HasSubstr("\"limit\":5")));
  EXPECT_THAT(output_of("flood 3x1:012,5"), HasSubstr("allows 5 moves"));
}

TEST(FloodThreads, GoesOnAfterABadBoardAndExitsWithTheWorstStatus) {
  const std::string good = "{\"grid\":[\"RG\"]}\n";
  const std::string impossible = "{\"grid\":[\"RG\"],\"max_moves\":0}\n";
  EXPECT_EQ(minpaint({"flood", "-"}, impossible + good).status, 1);
  const Outcome outcome =
      minpaint(words_of("flood - --json --threads 3"), good + "{\"name\":\"x\",\"grid\":[]}\n" + impossible);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(split(outcome.out, "\n"),
              testing::ElementsAre(HasSubstr("optimal"),
                                   HasSubstr(R"({"index":1,"name":"x","status":"error","error":"line 2)"),
                                   AllOf(HasSubstr("infeasible"), Not(HasSubstr("\"count\"")))));
}

TEST(FloodThreads, EndsOnAnInterruptWhileItWaitsForInput) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  ASSERT_EQ(pipe(in.data()) + pipe(out.data()), 0);
  std::atomic<bool> interrupt = false;
  auto status = std::async(std::launch::async, [&] {
    return run({"flood", "--json", "-"}, {in[0], out[1]}, native_codecs(), interrupt);
  });
  const std::string record = "{\"grid\":[\"RG\"]}\n";
  EXPECT_GT(write(in[1], record.data(), record.size()), 0);
  std::string answer(1000, ' ');
  EXPECT_GT(read(out[0], answer.data(), answer.size()), 0);
  interrupt = true;
  EXPECT_EQ(status.get(), 130);
  EXPECT_THAT(answer, HasSubstr("optimal"));
  for (const int descriptor : {in[0], in[1], out[0], out[1]}) close(descriptor);
}

TEST(Replay, ChecksTheSavedResultsOfABatch) {
  const Scratch scratch;
  const std::string boards = MINPAINT_EXAMPLES "/batch.jsonl";
  const std::string saved = scratch.write("saved.jsonl", minpaint({"flood", boards, "--json"}).out);
  const Outcome outcome = minpaint({"replay", boards, "--moves", saved, "--json"});
  EXPECT_THAT(split(outcome.out, "\n"),
              AllOf(testing::SizeIs(4), testing::Each(HasSubstr("\"solved\":true"))));
  EXPECT_THAT(output_of("replay RGB --moves 0,0=G"), HasSubstr("Not solved after 1 move: 2 colors remain"));
}

TEST(Stencil, TakesAMaskOfDotsAloneAsOneZone) {
  const Scratch scratch;
  for (const char* dots :
       {"...\n...\n", ".,.,.\r\n.,.,.\r\n", R"(["...", "..."])", R"({"grid": ["...", "..."]})"}) {
    EXPECT_THAT(output_of("stencil RGG/GGB --json --mask " + scratch.write("mask.txt", dots)),
                HasSubstr(R"("zones":[{"name":"zone .","cells":6,"color":"G","count":2}])"));
  }
  expect_refused("read .../...", "line 1: the board is empty: it has only holes");
}

TEST(Stencil, RefusesAShapeBesideAMask) {
  const Scratch scratch;
  expect_refused("stencil RG/GR --shape X --mask " + scratch.write("mask.txt", "ab\nba\n"),
                 "give --shape or --mask, not both");
}

TEST(Stencil, TakesAMaskFromAFile) {
  const Scratch scratch;
  const std::string mask = scratch.write("mask.txt", "#.#\n...\n");
  EXPECT_THAT(minpaint({"stencil", "RGG/GGG", "--mask", mask, "--json"}).out,
              HasSubstr(R"("edits":[{"row":0,"col":2,"color":"R"}])"));
  EXPECT_THAT(output_of("stencil 122/110/010 --count-only --json"),
              AllOf(HasSubstr("\"count\":3"), Not(HasSubstr("edits"))));
  EXPECT_EQ(minpaint(words_of("stencil 122/110/010 --palette 1")).status, 1);
}

TEST(GenerateThreads, MakesBoardsThatSolveToTheirPar) {
  const std::string command =
      "generate --size 4x5 --par 4 --target 1 --origin center --seed 7 --count 3 --threads ";
  const std::string boards = output_of(command + "1");
  EXPECT_EQ(output_of(command + "3"), boards);
  const std::string results = output_of("flood - --json", boards);
  EXPECT_THAT(split(results, "\n"),
              AllOf(testing::SizeIs(3),
                    testing::Each(AllOf(HasSubstr("\"count\":4"), HasSubstr("\"origin\":[2,2]")))));
}

TEST(Read, PrintsABatchThatReadsBack) {
  const std::string boards = MINPAINT_EXAMPLES "/batch.jsonl";
  EXPECT_EQ(output_of("read - --json", minpaint({"read", boards}).out),
            minpaint({"read", boards, "--json"}).out);
}

TEST(PairsAndShift, PrintTheirAnswers) {
  EXPECT_THAT(output_of("pairs 121/252/121 --json"), HasSubstr(R"({"index":0,"count":5,)"));
  EXPECT_EQ(output_of("shift ABC/DEF --by -1"), "B C D\nE F A\n");
}

TEST(Usage, IsRefusedInOneLineThatNamesTheCause) {
  expect_refused("flod RG", "not a command");
  expect_refused("flood RG --taget R", "no option --taget");
  expect_refused("flood RG GR", "too many");
  expect_refused("flood RG --target", "--target needs a value");
  expect_refused("stencil RG --palette --count-only", "--palette needs a value");
  expect_refused("flood -t R RG", "no option -t");
  expect_refused("flood RG --threads -1", "--threads");
  expect_refused("flood RG --time-limit soon", "--time-limit");
  expect_refused("flood RG --memory-limit 1K", "at least");
  expect_refused("flood RG --origin 5,5", "off the board");
  expect_refused("flood RG --game \x1b[2J", "\\x1b");
  expect_refused("flood levle.txt", "cannot open \"levle.txt\"");
  expect_refused("flood levle", "no file");
  expect_refused("flood /", "cannot read");
  expect_refused("replay RG", "--moves");
  expect_refused("replay RG --moves saved.json", "cannot open");
  expect_refused("shift RG", "--by");
  expect_refused("stencil - --mask -", "standard input");
  expect_refused("completion csh", "bash");
  EXPECT_THAT(minpaint(words_of("flood RG --json --taget R")).out, HasSubstr("\"status\":\"error\""));
}

TEST(Output, EndsQuietlyAtAClosedPipeAndLoudlyAtAFullDisk) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  close(ends[0]);
  const Outcome closed = minpaint({"read", "RG"}, "", ends[1]);
  EXPECT_EQ(closed.status, 141);
  EXPECT_EQ(closed.err, "");
  const int device = open("/dev/full", O_WRONLY);
  if (device < 0) GTEST_SKIP() << "no /dev/full";
  const Outcome full = minpaint({"read", "RG"}, "", device);
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr("cannot write"));
}

TEST(Output, SaysANoteOnceForABatch) {
  const std::string record = "{\"grid\":[\"R\"],\"level\":1}\n";
  EXPECT_THAT(minpaint({"read", "-"}, record + record).err, testing::MatchesRegex("note: ignored[^\n]*\n"));
}

TEST(Help, HasExamplesThatWork) {
  for (const CommandDefinition& command : command_definitions()) {
    ASSERT_FALSE(command.examples.empty());
    for (const std::string& example : command.examples) {
      EXPECT_THAT(output_of(command.name + " --help"), HasSubstr(example));
      EXPECT_NE(output_of(example.substr(example.find(' ') + 1)), "");
    }
  }
}

TEST(Help, ManPageAndCompletionsNameEveryOption) {
  for (const char* line : {"man", "completion bash", "completion zsh", "completion fish"}) {
    std::string text = output_of(line);
    std::erase(text, '\\');
    for (const CommandDefinition& command : command_definitions()) {
      for (const OptionDefinition& option : command.options)
        EXPECT_THAT(text, HasSubstr(option.name)) << line;
    }
  }
}

// What bash offers for the last of these words, which are split as bash splits them.
std::string completions_of(const std::string& words) {
  const Scratch scratch;
  const std::string script = scratch.write(
      "script", output_of("completion bash") + "COMP_WORDS=(minpaint " + words +
                    "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _minpaint; printf %s \"${COMPREPLY[*]}\"");
  EXPECT_EQ(std::system(fmt::format("bash '{0}' >'{0}.out'", script).c_str()), 0);
  return scratch.read("script.out");
}

TEST(Help, BashCompletesAValueAfterASpaceOrAnEqualsSign) {
  EXPECT_EQ(completions_of("flo"), "flood");
  EXPECT_EQ(completions_of("flood --gam"), "--game");
  EXPECT_EQ(completions_of("flood --game k"), "kami kami2");
  EXPECT_EQ(completions_of("flood --game = k"), "kami kami2");
  EXPECT_EQ(completions_of("flood --game ="), completions_of("flood --game ''"));
  EXPECT_EQ(completions_of("flood --game = kami --til"), "--tiling");
  EXPECT_EQ(completions_of("shot.png --game = k"), "kami kami2");
  EXPECT_EQ(completions_of("flood --output = k"), "");  // So bash offers files.
}

}  // namespace
}  // namespace minpaint::cli
