// A batch's results as a table.
#include "cli/outcome.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Csv, HasTheBoardBesideTheResultAndTheSameColumnsForAnError) {
  const Outcome outcome = minpaint({"flood", "--csv", "-"}, kFourBoards);
  EXPECT_EQ(outcome.status, 2);
  const std::vector<std::string_view> rows = split(outcome.out, "\n");
  ASSERT_EQ(rows.size(), 5);
  EXPECT_EQ(rows[0],
            "index,name,rows,cols,tiling,colors,rule,target,origin,status,count,lower_bound,proof,stopped,"
            "seconds,states,moves,error,game,problem,notes");
  EXPECT_THAT(rows[2], StartsWith("1,b,,,,,,,,error,,,,,,,,\"line 2: "));
  EXPECT_THAT(rows[3], AllOf(StartsWith(R"(2,c,1,4,square,3,fixed,R,"row 0, column 0",optimal,4,4,)"),
                             HasSubstr(R"(,"G R B R",,)")));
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

TEST(Csv, IsMarkedAsUtf8OnlyIfExcelNeedsThat) {
  const Scratch scratch;
  const std::string later =
      scratch.write("boards", "{\"grid\":[\"RG\"]}\n{\"grid\":[\"RG\"],\"name\":\"红\"}\n");
  EXPECT_THAT(output_of("flood --csv " + later), StartsWith("\xEF\xBB\xBFindex,"));
  EXPECT_THAT(output_of("flood --csv RG"), StartsWith("index,"));
}

}  // namespace
}  // namespace minpaint::cli
