// A batch's results as a table, and as a file to resume from.
#include "cli/outcome.hpp"
#include "cli/results_file.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kFourBoards = R"({"name": "a", "grid": ["RGB", "GBR"]}
{"name": "b", "grid": ["RG", "B"]}
{"name": "c", "grid": ["RGRB"], "origin": [0, 0], "target": "R"}
{"name": "d", "grid": ["RGBY"], "max_moves": 1}
)";

std::string untimed(const std::string& results) {
  std::string text;
  for (std::size_t at = 0, end = 0; end != std::string::npos; at = results.find(',', end)) {
    end = results.find("\"seconds\"", at);
    text += results.substr(at, end - at);
  }
  return text;
}

TEST(Csv, HasTheBoardBesideTheResultAndTheSameColumnsForAnError) {
  const Outcome outcome = minpaint({"flood", "--csv", "-"}, kFourBoards);
  EXPECT_EQ(outcome.status, 2);
  const std::vector<std::string_view> rows = split(outcome.out, "\n");
  ASSERT_EQ(rows.size(), 5);
  EXPECT_EQ(rows[0],
            "index,name,rows,cols,tiling,colors,rule,target,origin,status,count,lower_bound,proof,stopped,"
            "seconds,states,moves,error");
  EXPECT_THAT(rows[2], StartsWith("1,b,,,,,,,,error,,,,,,,,\"line 2: "));
  EXPECT_THAT(rows[3], AllOf(StartsWith(R"(2,c,1,4,square,3,fixed,R,"row 0, column 0",optimal,4,4,)"),
                             EndsWith(R"(,"G R B R",)")));
  EXPECT_THAT(output_of("stencil 000/000/000 --csv"), HasSubstr("\n0,,3,3,square,1,Y,,,optimal,4,4,"));
  EXPECT_THAT(output_of("rate RG --csv"), HasSubstr("\n0,,1,2,square,2,free,,,optimal,1,,2,2,2,2,1,"));
  expect_refused("flood RG --csv --resume -", "regular file");
}

TEST(Csv, NamesStayText) {
  for (const auto& [name, field] :
       std::vector<std::pair<std::string, std::string>>{{"=1+1", "\"'=1+1\""},
                                                        {"@a", "\"'@a\""},
                                                        {"-a", "\"'-a\""},
                                                        {" =a", "\"' =a\""},
                                                        {"1-2", "\"'1-2\""},
                                                        {"007", "\"'007\""},
                                                        {"Mar-1", "\"'Mar-1\""},
                                                        {"TRUE", "\"'TRUE\""},
                                                        {"'a", "\"''a\""},
                                                        {R"(a,\"b\")", R"("a,""b""")"},
                                                        {"level-1", "level-1"},
                                                        {"红", "红"}}) {
    EXPECT_THAT(output_of("flood --csv -", R"({"grid": ["RG"], "name": ")" + name + "\"}"),
                HasSubstr("\n0," + field + ",1,2,"));
  }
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
  EXPECT_THAT(resume_from(saved).err, HasSubstr("had 2 of the results already"));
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
       {std::string("my notes"), std::string(kFourBoards), whole + whole,
        whole + "{\"index\":4,\"status\":\"error\"}\n", of_other_boards, with_target, from_corner, ratings}) {
    EXPECT_THAT(resume_from(saved).err, HasSubstr("is not the result of board")) << saved;
    EXPECT_EQ(scratch.read("results"), saved);
  }
}

TEST_F(Resume, WritesNoLineTwiceWhenTheOutputIsTheFile) {
  const std::string path = scratch.write("results", whole.substr(0, whole.find('\n') + 1));
  minpaint({"flood", "-", "--json", "--resume", path}, kFourBoards, open(path.c_str(), O_WRONLY | O_APPEND));
  EXPECT_EQ(untimed(scratch.read("results")), untimed(whole));
}

TEST_F(Resume, RefusesAFileInUseOrOfBoards) {
  const std::string path = scratch.write("results", "");
  const ResultsFile other_run(path, commands::command_named("flood"));
  expect_refused("flood RG --resume " + path, "another run is writing");
  expect_refused("flood " + path + " --resume " + path, "would overwrite the board");
}

}  // namespace
}  // namespace minpaint::cli
