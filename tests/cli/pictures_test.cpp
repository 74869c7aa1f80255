#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "cli/outcome.hpp"
#include "render/picture/encode/encode.hpp"

namespace minpaint::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// Pixel art of red, blue, red over green, a hole, red.
std::string small_picture() {
  Image image = Image::filled(3, 2, {200, 30, 30});
  image.set(1, 0, {30, 60, 220});
  image.set(0, 1, {40, 160, 60});
  image.set(1, 1, {}, 0);
  return render::to_png(image);
}

std::ptrdiff_t files_in(const Scratch& scratch) {
  return std::distance(std::filesystem::directory_iterator(scratch.folder()), {});
}

TEST(PictureInput, WhatReadPrintsIsTheSameBoard) {
  const std::string json = output_of("read --json -", small_picture());
  EXPECT_EQ(json, R"({"grid":[["red","blue","red"],["green",null,"red"]],"origin":"any",)"
                  R"("meta":{"colors":{"red":"#c81e1e","blue":"#1e3cdc","green":"#28a03c"},"doubtful":[]}})"
                  "\n");
  EXPECT_EQ(output_of("read --json -", output_of("read -", small_picture())), json);
}

TEST(PictureInput, TheRuleIsNamed) {
  EXPECT_THAT(minpaint({"flood", "-"}, small_picture()).out, HasSubstr("clicking any region"));
  EXPECT_EQ(minpaint({"flood", "-", "--game", "flood-it", "--target", "Blue"}, small_picture()).err, "");
  EXPECT_THAT(minpaint({"flood", "-", "--target", "teal"}, small_picture()).err,
              HasSubstr("the board's are red, blue, green"));
}

TEST(PictureInput, HintsReachTheReader) {
  EXPECT_THAT(output_of("read --json --crop 1,0,2,1 -", small_picture()), HasSubstr(R"([["blue","red"]])"));
  EXPECT_THAT(minpaint({"read", "--size", "9x9", "-"}, small_picture()).err,
              HasSubstr("--size 9x9 does not fit"));
  expect_refused("read RG/GR --crop 1,2,3", "X,Y,WIDTH,HEIGHT");
  expect_refused("read RG/GR --colors 2", "for pictures");
}

TEST(PictureInput, ABrokenFileIsAnErrorResult) {
  const Outcome outcome = minpaint({"flood", "--json", "-"}, small_picture().substr(0, 50));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("status":"error")"), HasSubstr("PNG file is broken")));
}

TEST(PictureInput, TextThatStartsLikeASignatureIsText) {
  EXPECT_THAT(output_of("read --json -", "RIFF\nFIRR\n"),
              HasSubstr(R"([["R","I","F","F"],["F","I","R","R"]])"));
}

TEST(PictureInput, AMaskMayBeAPicture) {
  const Scratch scratch;
  EXPECT_THAT(output_of("stencil AAA/AAA --json --mask " + scratch.write("mask.png", small_picture())),
              HasSubstr(R"("count":3)"));
}

TEST(PictureOutput, TheEndingPicksTheFormat) {
  const Scratch scratch;
  const std::string output = " --output " + scratch.folder();
  output_of("flood -" + output + "/a.svg", small_picture());
  output_of("stencil 010/111/020" + output + "/b.PNG");
  output_of("replay RG --moves 0,0=G" + output + "/c.gif");
  output_of("read -" + output + "/d.svg", small_picture());
  EXPECT_THAT(scratch.read("a.svg"), AllOf(HasSubstr("2 moves, proved"), HasSubstr("#c81e1e")));
  EXPECT_THAT(scratch.read("b.PNG"), StartsWith("\x89PNG"));
  EXPECT_THAT(scratch.read("c.gif"), StartsWith("GIF89a"));
  EXPECT_THAT(scratch.read("d.svg"), HasSubstr("data:image/png"));
  EXPECT_EQ(files_in(scratch), 4);
}

TEST(PictureOutput, WhatCannotBeWrittenIsRefusedBeforeTheSolve) {
  const Scratch scratch;
  const std::string board = scratch.write("board.png", small_picture());
  expect_refused("flood RG --output a.bmp", ".svg, .png or .gif");
  expect_refused("flood RG --output " + scratch.folder() + "/absent/a.svg", "cannot write");
  expect_refused("flood " + board + " --output " + board, "overwrite");
  expect_refused("stencil 0 --count-only --output " + board, "--count-only");
  EXPECT_EQ(minpaint({"flood", "RGB", "--max-moves", "1", "--output", board}).status, 1);
  EXPECT_EQ(scratch.read("board.png"), small_picture());
}

TEST(PictureOutput, ABatchIsOneSheetOfNamesAndPars) {
  const Scratch scratch;
  const std::string boards = R"({"name": "<one>", "grid": ["RG"]}
{"colors": [1, 2], "edges": [[0, 1]]}
{"grid": ["RGB"], "meta": {"par": 6}})";
  const Outcome outcome = minpaint({"flood", "-", "--output", scratch.folder() + "/a.svg"}, boards);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("the sheet leaves out 1 board: a graph has no picture"));
  EXPECT_THAT(scratch.read("a.svg"), AllOf(HasSubstr("&#60;one&#62;, par 1"),
                                           HasSubstr("Board 2, par was 6, now 2"), HasSubstr(">G<")));
  output_of("generate --size 4x4 --par 2-3 --no-labels --output " + scratch.folder() + "/b.svg");
  EXPECT_THAT(scratch.read("b.svg"),
              AllOf(HasSubstr("Board 0, par 2"), HasSubstr("Board 1, par 3"), Not(HasSubstr(">0<"))));
}

TEST(PictureOutput, AFailedWriteKeepsTheOldFileAndTheAnswer) {
  const Scratch scratch;
  const std::string path = scratch.write("old.svg", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small = {1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Outcome outcome = minpaint({"flood", "RGB", "--json", "--output", path});
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr(R"("count":2)"), Not(HasSubstr("error"))));
  EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
  EXPECT_EQ(scratch.read("old.svg"), "old");
  EXPECT_EQ(files_in(scratch), 1);
}

}  // namespace
}  // namespace minpaint::cli
