#include "commands/picture.hpp"
#include "commands/running.hpp"
#include "formats/json/writer.hpp"
#include "render/picture/svg.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string svg_of(const Reply& reply) {
  const Result& result = *reply.result;
  return render::to_svg(Picture(result.command(), result.record(), reply.json(spell_as_flag, true)).sheet());
}

// No proof of it ends.
std::string endless_board() {
  return formats::record_json({dealt(30, 30, 8)});
}

// The first reply that `is_wanted` while the command runs, and the one that an interrupt then leaves.
std::pair<std::string, std::string> partial_and_last(std::string_view command, const std::string& board,
                                                     std::string_view wanted, Typed options = {}) {
  std::atomic<bool> stop = false;
  std::string partial;
  const auto watch = [&](const Reply& reply) {
    if (!stop) partial = reply.json(spell_as_flag, true);
    stop = partial.find(wanted) != std::string::npos;
  };
  const Reply last =
      reply_to(command, board, options, {.limits = {.threads = 1, .interrupt = &stop}, .watch = watch});
  return {partial, last.json(spell_as_flag, true)};
}

BoardSource screenshot_of(std::string_view rows, const formats::Photo& photo = {},
                          const std::vector<Doubt>& doubts = {}) {
  return [=](const Limits&) {
    return Record{.board = formats::read_records(rows).front().board,
                  .clues = {.photo = photo, .doubts = doubts}};
  };
}

TEST(FloodText, ShowsEachClickOnTheBoardItIsMadeOn) {
  EXPECT_EQ(
      reply_to("replay", "RG/.B", {{"moves", "0,0=G 1,1=G"}}).result->text({}, {}),
      "Solved in 2 moves.\n"
      "Rule: click any region, until the 2x2 board is one color.\n"
      "\n1. Fill row 0, column 0 with G: joins 1 region; no R is left\n     0  1\n  0 [R] G\n  1  .  B\n"
      "\n2. Fill row 1, column 1 with G: joins 1 region; no B is left\n     0  1\n  0  G  G\n  1  . [B]\n"
      "\nResult\n     0  1\n  0  G  G\n  1  .  G\n");
}

TEST(FloodText, SaysWhatIsNotProved) {
  const Board board = Board::from_rows({"RG"});
  const FloodResult stopped = {
      .status = Status::feasible, .moves = {{{}, "B"}, {{}, "G"}}, .lower_bound = 1, .stopped = Stop::memory};
  const render::Caption caption = render::flood_caption(board, {.target = "G", .origin = Place{}}, stopped);
  EXPECT_EQ(caption.headline(), "2 moves, not proved the fewest (at least 1): stopped at the memory limit.");
  EXPECT_EQ(caption.rule, "always click the top left, until the 1x2 board is all G");
  EXPECT_EQ(render::flood_caption(board, {.max_moves = 3},
                                  {.status = Status::infeasible, .lower_bound = 4, .proof = Proof::search})
                .headline(),
            "Impossible within 3 moves: the search ruled out 3.");
}

TEST(Verdicts, NameARuleThatWasNotGiven) {
  const Reply reply = reply_to("flood", R"({"grid":["RGB"],"origin":[0,2],"target":"R"})", {{"brief", ""}});
  const std::string verdict = "2 moves, proved the fewest, flooding from the top right to end in R";
  EXPECT_THAT(reply.result->text({}, {}), StartsWith(verdict));
  EXPECT_THAT(svg_of(reply), HasSubstr("flooding"));
  EXPECT_THAT(reply_to("rate", "RGB").result->text({}, {}), HasSubstr(", clicking any region"));
  EXPECT_THAT(reply_to("flood", "RGB", {{"origin", "any"}}).result->text({}, {}),
              StartsWith("2 moves, proved the fewest: "));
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

TEST(Results, SayWhatTheyAnswer) {
  EXPECT_THAT(json_of("flood", "RGB", {{"game", "overflowing-palette"}, {"target", "red"}}),
              HasSubstr(R"("rule":"free","target":"R","game":"overflowing-palette","problem":")"));
  EXPECT_THAT(json_of("rate", "RGB", {{"game", "flood-it"}, {"origin", "any"}}),
              HasSubstr(R"("rule":"free","problem":")"));
  EXPECT_THAT(json_of("stencil", "RG/BG", {{"shape", "rows"}}), HasSubstr(R"("rule":"rows","problem":")"));
  EXPECT_THAT(json_of("flood", "RGB", {{"target", "Z"}}),
              AllOf(HasSubstr(R"("notes":[{"message":)"), HasSubstr(R"("code":"new-color")")));
  EXPECT_THAT(json_of("flood", "RGB"), Not(HasSubstr("notes")));
}

TEST(Results, AreRefusedForAGameThatLacksItsTarget) {
  for (const char* game : {"bucket-fill", "bucket-fill-2", "overflowing-palette"})
    EXPECT_THAT(json_of("flood", "RGB", {{"game", game}}), HasSubstr(R"("code":"target-needed")"));
}

TEST(Progress, IsTheReplyThatAnInterruptLeaves) {
  for (const auto& [command, key] : {std::pair{"flood", R"("moves":[{)"}, {"rate", R"("first_moves":)"}}) {
    const auto [partial, last] = partial_and_last(command, endless_board(), key);
    for (const std::string& reply : {partial, last}) {
      EXPECT_THAT(reply, AllOf(HasSubstr(key), HasSubstr(R"("stopped":"interrupt")"),
                               HasSubstr(R"("problem":)"), HasSubstr(R"("caption":{"verdict":)")));
    }
  }
}

TEST(Results, ThatFailCarryTheLineAndTheOption) {
  EXPECT_THAT(json_of("flood", "\n2 2\n1 0\n0 1"),
              HasSubstr(R"(--size 3x2","line":2,"option":"size","value":"2x2","code":")"));
}

TEST(Screenshots, TakeTheTargetFromTheFrameOrAskForIt) {
  const Typed game = {{"game", "overflowing-palette"}};
  const Reply framed = reply_to("flood", screenshot_of("RGR", {.frame_color = "G"}), game);
  EXPECT_EQ(framed.result->answer_json(), "2");
  EXPECT_THAT(framed.result->text({}, {}), HasSubstr("to end in G as in Overflowing Palette"));
  EXPECT_THAT(reply_to("flood", screenshot_of("RGR"), game).json(spell_as_flag),
              AllOf(HasSubstr("error"), HasSubstr("--target")));
}

TEST(Screenshots, InDoubtGiveAnAnswerForTheBoardAsRead) {
  const BoardSource shot = screenshot_of("RGK", {}, {{"a wall, perhaps", {{0, 2}}}});
  const Reply doubted = reply_to("flood", shot);
  EXPECT_THAT(doubted.result->text({}, {}), StartsWith("2 moves, proved the fewest for the board as read,"));
  EXPECT_THAT(doubted.json(spell_as_flag), HasSubstr(R"("as_read":true)"));
  EXPECT_THAT(svg_of(doubted), HasSubstr("for the board as read"));
  const Reply settled = reply_to("flood", shot, {{"holes", "K"}});
  EXPECT_THAT(settled.json(spell_as_flag) + notes_of(settled),
              AllOf(Not(HasSubstr("as_read")), Not(HasSubstr("in doubt"))));
}

}  // namespace
}  // namespace minpaint::commands
