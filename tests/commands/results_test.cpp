#include "commands/running.hpp"
#include "formats/json/parser.hpp"
#include "render/picture/svg.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string text_of(const Board& board, const formats::Settings& settings, std::string_view saved) {
  return recall(command_named("flood"), {board, settings}, formats::parse_json(saved).root())->text({}, {});
}

BoardSource screenshot_of(std::string_view rows, const formats::Photo& photo = {},
                          const std::vector<Doubt>& doubts = {}) {
  return [=] {
    return Record{.board = formats::read_records(rows).front().board,
                  .clues = {.photo = photo, .doubts = doubts}};
  };
}

TEST(FloodText, ShowsEachClickOnTheBoardItIsMadeOn) {
  EXPECT_EQ(
      text_of(Board::from_rows({"RG", ".B"}), {},
              R"({"status":"optimal","lower_bound":2,"moves":"0,0=G 1,1=G"})"),
      "2 moves, proved the fewest: 3 colors remain, and a move removes at most one.\n"
      "Rule: click any region, until the 2x2 board is one color.\n"
      "\n1. Fill row 0, column 0 with G: joins 1 region; no R is left\n     0  1\n  0 [R] G\n  1  .  B\n"
      "\n2. Fill row 1, column 1 with G: joins 1 region; no B is left\n     0  1\n  0  G  G\n  1  . [B]\n"
      "\nResult\n     0  1\n  0  G  G\n  1  .  G\n");
}

TEST(FloodText, SaysWhatIsNotProved) {
  const Board board = Board::from_rows({"RG"});
  EXPECT_THAT(text_of(board, {.target = "G", .origin = {{formats::OriginChoice::Kind::cell}}},
                      R"({"status":"feasible","lower_bound":1,"stopped":"memory","moves":["B","G"]})"),
              AllOf(HasSubstr("not proved the fewest (at least 1): stopped at the memory limit"),
                    HasSubstr("always click the top left, until the 1x2 board is all G")));
  EXPECT_THAT(text_of(board, {.max_moves = 3}, R"({"status":"infeasible","lower_bound":4,"proof":"search"})"),
              HasSubstr("Impossible within 3 moves: the search ruled out 3."));
}

TEST(FloodText, LeavesOutBoardsTooBigToHelp) {
  EXPECT_THAT(reply_to("flood", std::string(60, 'R') + "G", {{"target", "R"}}).result->text({}, {}),
              AllOf(HasSubstr("1. Fill row 0, column 60"), Not(HasSubstr("["))));
}

TEST(FloodText, KeepsControlCharactersFromTheTerminal) {
  EXPECT_THAT(
      reply_to("flood", R"({"grid":[["\u001b[2J","\u0007"]],"target":"\u001b[2J"})").result->text({}, {}),
      AllOf(HasSubstr("\\x1b[2J"), Not(HasSubstr("\x1b")), Not(HasSubstr("\a"))));
}

TEST(StencilText, ShowsTheCostOfEachPairAndTheEdits) {
  EXPECT_THAT(reply_to("stencil", "122/110/010").result->text({}, {}),
              AllOf(HasSubstr("3 edits, proved"), HasSubstr("the Y in 1, the rest in 0: 3 edits (fewest)"),
                    HasSubstr("  0  1 [2][2]\n"), HasSubstr("  0  1 [0][1]\n")));
}

TEST(Results, ThatAreRecalledFromTheirJsonDrawAlike) {
  for (const char* command : {"flood", "stencil", "replay", "read"}) {
    const Reply reply = reply_to(command, R"({"grid":["122","110","010"],"origin":"best","moves":"1,1=2"})");
    const ResultPointer again = recall(command_named(command), reply.result->record(),
                                       formats::parse_json(reply.json(spell_as_flag)).root());
    EXPECT_EQ(render::to_svg(again->sheet()), render::to_svg(reply.result->sheet())) << command;
  }
}

TEST(Results, ThatFailCarryTheLineAndTheOption) {
  EXPECT_THAT(json_of("flood", "\n2 2\n1 0\n0 1"),
              HasSubstr(R"(--size 3x2","line":2,"option":"size","value":"2x2"})"));
}

TEST(Screenshots, KeepTheFreeRuleAndSuggestTheirGame) {
  const Reply reply = reply_to("flood", screenshot_of("RGB/YPR/GBY"));
  EXPECT_THAT(notes_of(reply), HasSubstr("looks like Flood-It: for its rule, add --game flood-it"));
  EXPECT_EQ(reply.result->caption().instruction, "click any region");
  EXPECT_THAT(notes_of(reply_to("flood", screenshot_of("RG/GB", {.marked_cell = Place{1, 0}}))),
              HasSubstr("--origin 1,0"));
}

TEST(Screenshots, TakeTheTargetFromTheFrameOrAskForIt) {
  const Typed game = {{"game", "overflowing-palette"}};
  const Reply framed = reply_to("flood", screenshot_of("RGR", {.frame_color = "G"}), game);
  EXPECT_EQ(framed.result->answer_json(), "2");
  EXPECT_THAT(notes_of(framed), HasSubstr("took G as the target"));
  EXPECT_THAT(reply_to("flood", screenshot_of("RGR"), game).json(spell_as_flag),
              AllOf(HasSubstr("error"), HasSubstr("--target")));
}

TEST(Screenshots, InDoubtGiveAnAnswerForTheBoardAsRead) {
  const BoardSource shot = screenshot_of("RGK", {}, {{"a wall, perhaps", {{0, 2}}}});
  const Reply doubted = reply_to("flood", shot);
  EXPECT_THAT(doubted.result->text({}, {}), StartsWith("2 moves, proved the fewest for the board as read:"));
  EXPECT_THAT(doubted.json(spell_as_flag), HasSubstr(R"("as_read":true)"));
  EXPECT_THAT(render::to_svg(doubted.result->sheet()), HasSubstr("for the board as read"));
  const Reply settled = reply_to("flood", shot, {{"holes", "K"}});
  EXPECT_THAT(settled.json(spell_as_flag) + notes_of(settled),
              AllOf(Not(HasSubstr("as_read")), Not(HasSubstr("in doubt"))));
}

}  // namespace
}  // namespace minpaint::commands
