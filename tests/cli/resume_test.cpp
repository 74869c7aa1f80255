// The files of results and of certificates, which a later run goes on from.
#include <regex>

#include "cli/outcome.hpp"
#include "system/journal.hpp"

namespace minpaint::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string untimed(const std::string& results) {
  std::string text;
  for (std::size_t at = 0, end = 0; end != std::string::npos; at = results.find(',', end)) {
    end = results.find("\"seconds\"", at);
    text += results.substr(at, end - at);
  }
  return text;
}

class Resume : public testing::Test {
 protected:
  Outcome resume_from(const std::string& saved, const std::string& options = "--json") {
    return minpaint(words_of("flood - --resume " + scratch.write("results", saved) + " " + options),
                    kFourBoards);
  }

  std::string results_under(const std::string& options) { return resume_from("", "--json" + options).out; }

  Scratch scratch;
  std::string whole = results_under("");
};

TEST_F(Resume, KeepsWholeLinesAndSolvesTheRestWhereverTheFileWasCut) {
  for (std::size_t size = 0; size <= whole.size(); size += size + 7 > whole.size() ? 1 : 7) {
    const std::string saved = whole.substr(0, size);
    const Outcome outcome = resume_from(saved + std::string(size % 3, '\0'));
    EXPECT_EQ(outcome.status, 2) << size;
    EXPECT_EQ(outcome.out, scratch.read("results"));
    EXPECT_THAT(outcome.out, StartsWith(saved.substr(0, saved.rfind('\n') + 1)));
    EXPECT_EQ(untimed(outcome.out), untimed(whole));
  }
}

TEST_F(Resume, SolvesAnInterruptedBoardAgain) {
  std::string saved = whole;
  saved.insert(saved.find("\"status\"", saved.find("\"c\"")), R"("stopped":"interrupt",)");
  EXPECT_THAT(resume_from(saved).err, HasSubstr("had 3 of the results already"));
  EXPECT_EQ(untimed(scratch.read("results")), untimed(whole));
}

TEST_F(Resume, TakesPlainResults) {
  const std::string plain = minpaint({"flood", "--json", "-"}, kFourBoards).out;
  EXPECT_EQ(resume_from(plain).out, plain);
}

TEST_F(Resume, GivesTheWholeTable) {
  EXPECT_EQ(std::ranges::count(resume_from(whole, "--csv").out, '\n'), 5);
}

TEST_F(Resume, LeavesAFileOfAnythingElseAsItIs) {
  const std::string of_other_boards = output_of("flood --json -", R"({"name": "a", "grid": ["RRB", "YBR"]})");
  const std::string with_target = results_under(" --target Y");
  const std::string from_corner = minpaint({"flood", "--json", "--origin", "0,0", "-"}, kFourBoards).out;
  const std::string ratings = minpaint({"rate", "--json", "-"}, kFourBoards).out;
  for (const std::string& saved :
       {std::string("my notes"), std::string(kFourBoards), whole + with_target,
        whole + "{\"index\":4,\"status\":\"error\"}\n", of_other_boards, with_target, from_corner, ratings}) {
    EXPECT_THAT(resume_from(saved).err, HasSubstr("remove the file, or name another")) << saved;
    EXPECT_EQ(scratch.read("results"), saved);
  }
}

TEST_F(Resume, TellsBoardsApartThatTheSameMovesSolve) {
  for (const std::string command : {"flood", "rate"}) {
    const std::string line = command + " --game flood-it --resume " + scratch.write(command, "");
    output_of(line + " RGBY/GBYR/BYRG");
    expect_refused(line + " RRRR/RRRR/RRRG", "is not the result of board 0");
    expect_refused(line + " RGBY/GBYR/BYRG --origin any", "is not the result of board 0");
  }
}

TEST_F(Resume, SolvesAgainOnlyUnderAHigherLimit) {
  const std::string board = output_of("generate --size 30 --colors 8 --seed 1");
  const std::string line =
      "flood - --json --threads 1 --resume " + scratch.write("results", "") + " --time-limit ";
  const std::string first = output_of(line + "0.02", board);
  EXPECT_EQ(output_of(line + "0.02", board), first);
  EXPECT_EQ(output_of(line + "0.01", board), first);
  EXPECT_THAT(output_of(line + "0.05", board), HasSubstr(R"("time_limit":0.05)"));
  EXPECT_EQ(std::ranges::count(scratch.read("results"), '\n'), 1);
}

TEST_F(Resume, NeedsItsOwnersWordForAFileWithoutDigests) {
  const std::string old = std::regex_replace(whole, std::regex(R"(,"problem":"\w+")"), "");
  EXPECT_THAT(resume_from(old).err, HasSubstr("add --vouch once"));
  EXPECT_EQ(scratch.read("results"), old);
  EXPECT_THAT(resume_from(old, "--json --vouch --target Y").err, HasSubstr("is not the result of board"));
  EXPECT_EQ(scratch.read("results"), old);
  EXPECT_EQ(resume_from(old, "--json --vouch").out, whole);
  EXPECT_EQ(scratch.read("results"), whole);
}

TEST_F(Resume, EndsWithEveryCertificateWhereverTheFilesWereCut) {
  const std::string options = "--json --certificate " + scratch.write("proofs", "");
  const std::string results = resume_from("", options).out;
  const std::string proofs = scratch.read("proofs");
  EXPECT_THAT(proofs, StartsWith(R"({"index":0,"name":"a","problem":")"));
  for (std::size_t kept = 0; kept <= results.size(); kept += 101) {
    for (std::size_t certified = 0; certified <= proofs.size(); certified += 89) {
      scratch.write("proofs", proofs.substr(0, certified));
      EXPECT_EQ(untimed(resume_from(results.substr(0, kept), options).out), untimed(results));
      EXPECT_EQ(scratch.read("proofs"), proofs) << kept << " " << certified;
    }
  }
}

TEST_F(Resume, GivesARenamedBoardsCertificateItsNewName) {
  const std::string line =
      "flood - --resume " + scratch.write("results", "") + " --certificate " + scratch.write("proofs", "");
  for (const std::string name : {R"("name":"old",)", R"("name":"new",)", ""}) {
    output_of(line, "{" + name + R"("grid":["RGB"]})");
    for (const char* file : {"results", "proofs"}) {
      EXPECT_THAT(scratch.read(file),
                  testing::MatchesRegex(R"(\{"index":0,)" + name + "\"(status|problem)[^\n]*\n"));
    }
  }
}

TEST_F(Resume, WritesNoLineTwiceWhenTheOutputIsTheFile) {
  const std::string path = scratch.write("results", whole.substr(0, whole.find('\n') + 1));
  minpaint({"flood", "-", "--json", "--resume", path}, kFourBoards, open(path.c_str(), O_WRONLY | O_APPEND));
  EXPECT_EQ(untimed(scratch.read("results")), untimed(whole));
}

TEST_F(Resume, RefusesAFileInUseOrOfBoards) {
  const std::string path = scratch.write("results", "");
  const system::Journal other_run(path);
  expect_refused("flood RG --resume " + path, "another run is writing");
  expect_refused("flood " + path + " --resume " + path, "would overwrite the board");
}

}  // namespace
}  // namespace minpaint::cli
