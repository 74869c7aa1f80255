#include <gtest/gtest.h>

#include "cli/outcome.hpp"

namespace minpaint::cli {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

TEST(CertificateFile, HasALineForEachBoardInOrder) {
  const Scratch scratch;
  const std::string file = scratch.write("proofs", std::string(5000, 'x'));
  const Outcome outcome = minpaint({"flood", "--json", "--certificate", file},
                                   R"({"name":"a","grid":["RGB"]}
                                      {"name":"b","grid":["RGB"],"max_moves":1}
                                      {"name":"c","grid":["RGRG"],"origin":"top-right","moves":["R"]})");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, MatchesRegex(R"(.*"certified":true.*"certified":true.*"certified":true.*)"));
  EXPECT_THAT(scratch.read("proofs"), MatchesRegex("([^\n]*\"name\":\"[abc]\"[^\n]*\n){3}"));
  EXPECT_THAT(scratch.read("proofs"), HasSubstr(R"("grid":[["R","G","R","R"]],"origin":[0,3])"));
  EXPECT_THAT(scratch.read("proofs"), MatchesRegex("([^\n]*\n){2}[^\n]*\"played\":1,[^\n]*\n"));
}

TEST(CertificateFile, IsNotMentionedUnlessAskedFor) {
  EXPECT_THAT(output_of("flood RG/GB --json"), Not(HasSubstr("certif")));
}

TEST(CertificateFile, KeepsItsOldTextIfNothingIsSolved) {
  const Scratch scratch;
  EXPECT_EQ(minpaint({"flood", "--certificate", scratch.write("proofs", "old")}, "[[1],[1,2]]").status, 2);
  EXPECT_EQ(scratch.read("proofs"), "old");
}

TEST(CertificateFile, NeverOverwritesTheBoard) {
  const Scratch scratch;
  const std::string board = scratch.write("board.txt", "RG\nGB\n");
  EXPECT_THAT(minpaint({"flood", board, "--certificate", board}).err, HasSubstr("would overwrite the board"));
  EXPECT_EQ(scratch.read("board.txt"), "RG\nGB\n");
}

TEST(CertificateFile, IsRefusedBeforeTheSolveIfItCannotBeWritten) {
  expect_refused("flood RG/GB --certificate /no/such/folder/proofs", "cannot write");
  expect_refused("flood RG/GB --certificate -", "a file of its own");
}

TEST(CertificateFile, AFullDiskIsAnErrorThatKeepsTheResult) {
  const Outcome outcome = minpaint({"flood", "RG/GB", "--certificate", "/dev/full"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, HasSubstr("2 moves"));
  EXPECT_THAT(outcome.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace minpaint::cli
