// A picture is solved under the rule that it shows, or not at all.
#include "commands/picture_rule.hpp"

#include "commands/running.hpp"
#include "commands/screenshots.hpp"
#include "formats/rows/writer.hpp"

namespace minpaint::commands {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Board with_square(const Board& board, Place corner, int side) {
  std::vector<std::string> rows(board.rows(), std::string(board.cols(), 'x'));
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      if (std::max(std::abs(row - corner.row), std::abs(col - corner.col)) >= side)
        rows[row][col] = static_cast<char>('0' + board.at({row, col}));
    }
  }
  return Board::from_rows(rows);
}

Reply reply_for(std::string_view command, const screenshot::Reading& reading, Typed options = {}) {
  const auto board = [&](const Limits&) {
    formats::Record record = {.board = reading.board, .clues = {.doubts = reading.doubts}};
    record.clues.photo = {
        .lattice = reading.lattice, .frame_color = reading.frame_color, .marked_cell = reading.marked_cell};
    take_rule_from(reading, record);
    return record;
  };
  return reply_to(command, board, options);
}

std::string rule_for(const screenshot::Reading& reading) {
  return reply_for("flood", reading, {{"max_moves", "0"}}).json(spell_as_flag);
}

TEST(PictureRule, IsTheGamesWhoseScreenItIs) {
  screenshot::Reading reading = {Board::from_rows({"RGR"})};
  reading.is_on_paper = true;
  EXPECT_THAT(rule_for(reading), HasSubstr(R"("rule":"free","game":"kami")"));
  reading.is_on_paper = false;
  reading.has_frame = true;
  EXPECT_THAT(rule_for(reading), HasSubstr(R"("code":"target-needed")"));
  reading.frame_color = "G";
  EXPECT_THAT(rule_for(reading), HasSubstr(R"("target":"G","game":"overflowing-palette")"));
}

TEST(PictureRule, IsFloodItsForASquareOfRandomCellsOrAGrownCorner) {
  EXPECT_THAT(rule_for({dealt(14, 14)}),
              AllOf(HasSubstr(R"("origin":[0,0])"), HasSubstr(R"("game":"flood-it")")));
  EXPECT_THAT(rule_for({with_square(dealt(12, 16), {11, 15}, 5)}), HasSubstr(R"("origin":[11,15])"));
}

TEST(PictureRule, IsFloodItsForAGameThatIsNearlyOver) {
  const Board board = Board::from_rows({"RRRRRR", "RRRRRR", "RRRRRR", "RRRRRG", "RRRRRB", "RRRYGY"});
  EXPECT_THAT(rule_for({board}), HasSubstr(R"("origin":[0,0])"));
}

TEST(PictureRule, IsNotFreeForAFloodThatHasNoCorner) {
  EXPECT_THAT(rule_for({with_square(dealt(14, 16), {7, 8}, 5)}), HasSubstr("rule-needed"));
}

TEST(PictureRule, NamesCornersAsThePictureShowsThem) {
  screenshot::Reading reading = {with_square(dealt(12, 16), {11, 0}, 3)};
  formats::fit(reading.board, {}, Tiling::hex);
  reading.lattice.is_transposed = true;
  EXPECT_THAT(rule_for(reading), HasSubstr("--origin top-right to flood"));
  const Typed options = {{"origin", "top-right"}, {"max_moves", "0"}, {"caption", "true"}};
  EXPECT_THAT(reply_for("flood", reading, options).json(spell_as_flag),
              AllOf(HasSubstr(R"("origin":[11,0])"), Not(HasSubstr("bottom left"))));
}

TEST(PictureRule, IsAskedForWhereThePictureDoesNotTell) {
  const screenshot::Reading oblong = {dealt(9, 14)};
  EXPECT_THAT(rule_for(oblong),
              AllOf(HasSubstr("rule-needed"), HasSubstr("--origin top-left"), HasSubstr("--origin any")));
  EXPECT_TRUE(reply_for("flood", oblong, {{"origin", "top-right"}, {"max_moves", "0"}}).result);
  screenshot::Reading marked = {dealt(14, 14)};
  marked.marked_cell = Place{5, 6};
  EXPECT_THAT(rule_for(marked), AllOf(HasSubstr("rule-needed"), HasSubstr("--origin 5,6")));
  marked.is_mark_certain = true;
  EXPECT_THAT(rule_for(marked), HasSubstr(R"("origin":[5,6])"));
}

TEST(PictureRule, StaysWithWhatReadPrints) {
  screenshot::Reading doubted = {dealt(8, 8)};
  doubted.doubts = {{"a finger", {{2, 3}}}};
  for (const screenshot::Reading& reading : {doubted, {dealt(6, 9)}}) {
    const Reply direct = reply_for("flood", reading);
    const Reply again = reply_to("flood", reply_for("read", reading).result->text({}, {}));
    ASSERT_EQ(again.failure.has_value(), direct.failure.has_value());
    EXPECT_EQ(again.failure ? again.failure->code : again.result->caption().title(),
              direct.failure ? direct.failure->code : direct.result->caption().title());
  }
  EXPECT_THAT(reply_for("read", {dealt(6, 9)}).json(spell_as_flag), Not(HasSubstr("error")));
}

}  // namespace
}  // namespace minpaint::commands
