// What one command prints, another takes; and no file of a command harms another.
#include <future>

#include "cli/outcome.hpp"
#include "system/journal.hpp"

namespace minpaint::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::ptrdiff_t lines_in(const std::string& text) {
  return std::ranges::count(text, '\n');
}

TEST(PrintedBatches, ReadBackWhateverComesFirst) {
  const std::string graph_first = output_of("read -", R"({"colors": [1, 2], "edges": [[0, 1]]})"
                                                      "\n"
                                                      R"({"grid": ["RG", "GB"]})");
  EXPECT_EQ(lines_in(output_of("flood - --json", graph_first)), 2);
  EXPECT_EQ(
      lines_in(output_of("flood - --json", output_of("generate --size 2x2 --colors 3 --seed 3 --count 30"))),
      30);
}

TEST(PrintedBatches, HoldOnlyRecordsWhenALevelIsGivenUp) {
  const Outcome hopeless =
      minpaint(words_of("generate --size 2x2 --colors 2 --style bars --count 1000 --seed 1 --json"));
  EXPECT_NE(hopeless.status, 0);
  EXPECT_EQ(lines_in(hopeless.err), 1);
  EXPECT_EQ(lines_in(output_of("rate - --json", hopeless.out)), lines_in(hopeless.out));
}

TEST(PrintedBoards, AreDrawnInTheirOwnColors) {
  const Scratch scratch;
  output_of("flood - -o " + scratch.write("moves.svg", ""),
            R"({"grid": [["red", "blue"]], "meta": {"colors": {"red": "#c80a14"}}})");
  EXPECT_THAT(scratch.read("moves.svg"), HasSubstr("#c80a14"));
}

TEST(SlowPipeThreads, DoNotMakeTheFirstBoardLookAlone) {
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  ASSERT_EQ(pipe(in.data()) + pipe(out.data()), 0);
  const int ignored = open("/dev/null", O_WRONLY);
  std::atomic<bool> interrupt = false;
  auto status = std::async(std::launch::async, [&] {
    return run({"flood", "-", "--brief"}, {in[0], out[1], ignored}, native_codecs(), interrupt);
  });
  const std::string record = "{\"grid\": [\"RG\"]}\n";
  EXPECT_EQ(write(in[1], record.data(), record.size()), std::ssize(record));
  std::string first(7, ' ');
  EXPECT_EQ(read(out[0], first.data(), first.size()), 7);
  close(in[1]);
  EXPECT_EQ(status.get(), 0);
  EXPECT_EQ(first, "Board 0");
  for (const int descriptor : {in[0], out[0], out[1], ignored}) close(descriptor);
}

TEST(Files, OfOneCommandMustDiffer) {
  const Scratch scratch;
  const std::string saved = output_of("flood RGB --json");
  const std::string moves = scratch.write("m.json", saved);
  std::filesystem::create_symlink(moves, scratch.folder() + "/link.json");
  expect_refused("flood RGB --moves " + moves + " --certificate " + moves, "would overwrite the moves");
  expect_refused("flood RGB --moves " + moves + " --resume " + scratch.folder() + "/link.json",
                 "would overwrite the moves");
  EXPECT_EQ(scratch.read("m.json"), saved);
  const std::string fresh = scratch.folder() + "/x.svg";
  expect_refused("flood RGB --certificate " + fresh + " --output " + scratch.folder() + "/./x.svg",
                 "--certificate");
  EXPECT_FALSE(std::filesystem::exists(fresh));
  const system::Journal other_run(moves);
  expect_refused("flood RGB --certificate " + moves, "another run is writing");
}

TEST(Files, ThatAreFullCertifyNothing) {
  EXPECT_THAT(minpaint(words_of("flood RG/GB --json --certificate /dev/full")).out,
              HasSubstr(R"("certified":false)"));
}

TEST(ShortForms, MeanFloodAndOutput) {
  EXPECT_EQ(output_of("RGB/GGB --target R"), output_of("flood RGB/GGB --target R"));
  EXPECT_THAT(output_of("review RGR/GBG/RGR --moves '1,1=R 1,1=G 1,1=R' --brief"),
              testing::AllOf(StartsWith("Solved in 3"), HasSubstr("\nBetter: 1,1=G for move 1\n"),
                             Not(HasSubstr("Rule"))));
}

}  // namespace
}  // namespace minpaint::cli
