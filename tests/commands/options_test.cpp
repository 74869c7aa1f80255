#include "commands/running.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::sketch;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(OptionTable, NamesOnlyCommandsThatExistAndEachOptionOnce) {
  for (const Option& known : all_options()) {
    for (const std::string_view command : split(known.commands, " ")) {
      EXPECT_NO_THROW(Request{command_named(command)}) << known.name;
      EXPECT_EQ(std::ranges::count(options_of(command), known.name, &Option::name), 1) << known.name;
    }
  }
}

TEST(Options, AreTheSameTypedOrGiven) {
  Request typed(command_named("flood"));
  for (const auto& [name, text] :
       Typed{{"size", "2x3"}, {"origin", "1,2"}, {"memory_limit", "1M"}, {"holes", "a,b"}})
    typed.type(name, text);
  Request given(command_named("flood"));
  given.give(
      formats::parse_json(
          R"({"size":[2,3],"origin":[1,2],"memory_limit":1048576,"holes":["a","b"],"match_case":false,"target":null})")
          .root());
  for (const Request& request : {typed, given}) {
    EXPECT_EQ(request.get<Size>("size"), (Size{2, 3}));
    EXPECT_EQ(request.origin().value_or(formats::OriginChoice{}).place, (Place{1, 2}));
    EXPECT_EQ(request.get<std::uint64_t>("memory_limit"), 1 << 20);
    EXPECT_EQ(request.get<std::vector<Color>>("holes"), (std::vector<Color>{"a", "b"}));
    EXPECT_EQ(request.get<double>("time_limit"), 60);
    EXPECT_FALSE(request.has("match_case") || request.has("target"));
  }
}

TEST(Options, ThatAreRefusedComeWithTheirNameAndValue) {
  try {
    Request(command_named("shift")).type("k", "far");
    FAIL();
  } catch (const Refusal& refusal) {
    EXPECT_EQ(refusal.diagnostic().option, "k");
    EXPECT_EQ(refusal.diagnostic().value, "far");
    EXPECT_EQ(refusal.diagnostic().spelled(spell_as_flag), "--by must be a whole number, not \"far\"");
  }
  EXPECT_THROW(Request(command_named("read")).type("encoding", "utf-8//IGNORE"), InputError);
  EXPECT_THROW(Request(command_named("read")).give(formats::parse_json(R"({"json":true})").root()),
               InputError);
}

TEST(Options, FindTheOriginOnTheBoard) {
  const auto origin = [](const char* board, const char* text) {
    return std::get<Place>(flood_options(with(board, {{"origin", text}})).origin);
  };
  EXPECT_EQ(origin("RGBY/RGBY/RGBY", "center"), (Place{1, 2}));
  EXPECT_EQ(origin("RGB/RGB", "top-right"), (Place{0, 2}));
  EXPECT_EQ(origin("RGB/RGB", "bottom-left"), (Place{1, 0}));
  EXPECT_EQ(origin("RGB/RGB", "bottom-right"), (Place{1, 2}));
  EXPECT_EQ(origin("RG/BY", "1, 0"), (Place{1, 0}));
  EXPECT_EQ(origin(R"({"colors":[1,2],"edges":[]})", "1"), (Place{0, 1}));
  EXPECT_THROW(origin("RG/BY", "1"), InputError);
  EXPECT_THROW(origin(R"({"colors":[1,2],"edges":[]})", "top-right"), InputError);
}

TEST(Options, MatchTypedColorsToTheBoard) {
  EXPECT_EQ(with("Red,Blue", {{"target", "RED"}}).settings.target, Color("Red"));
  EXPECT_EQ(with("Red,Blue", {{"target", "RED"}, {"match_case", ""}}).settings.target, Color("RED"));
  EXPECT_EQ(with("[['r','R']]", {{"target", "R"}}).settings.target, Color("R"));
  EXPECT_THROW(with("[['red','Red']]", {{"target", "RED"}}), InputError);
  EXPECT_EQ(settings_json(with("1,2", {{"target", "2.0"}})), R"({"target":2})");
  EXPECT_EQ(settings_json(with("1,2", {{"shape", "rows"}, {"palette", "1, 7"}}, "stencil")),
            R"({"shape":"rows","palette":[1,7]})");
  EXPECT_EQ(with("09 10\n11 09", {{"target", "9"}}).settings.target, Color("09"));
  EXPECT_EQ(with("doré,bleu,bleu", {{"target", "DORE\u0301"}}).settings.target, Color("doré"));
}

TEST(Options, TakeTheLettersOfThePrintedKey) {
  const Reply reply = reply_to("replay", "blue,black,red", {{"moves", "0,0=L 0,1=R"}});
  EXPECT_THAT(reply.result->text({}, {}), HasSubstr("Key: B is blue, L is black, R is red."));
  EXPECT_THAT(moves_of(reply.result->record()), ElementsAre(Move{{0, 0}, "black"}, Move{{0, 1}, "red"}));
  EXPECT_EQ(notes_of(reply), "\"L\" was taken as \"black\", whose letter it is in the key\n");
  EXPECT_EQ(with("red,blue", {{"target", "R"}, {"match_case", ""}}).settings.target, Color("R"));
}

TEST(Options, NoteAColorThatTheBoardLacks) {
  EXPECT_EQ(notes_of(reply_to("replay", "RG", {{"target", "Z"}, {"moves", "0,0=z 0,0=Q 0,0=Q"}})),
            "the target \"Z\" is taken as a new color: the board's are R, G\n"
            "\"Q\" in --moves is taken as a new color: the board's are R, G\n");
}

TEST(Options, LeaveARecordsOwnTargetExact) {
  const Reply reply = reply_to("flood", R"({"grid":["RG"],"target":"r"})");
  EXPECT_EQ(reply.result->record().settings.target, Color("r"));
  EXPECT_THAT(notes_of(reply), HasSubstr("exactly"));
}

TEST(Dots, AreNamedByADotWhereTheyAreAColor) {
  EXPECT_EQ(with("#.#/##.", {{"target", "."}}).settings.target, Color("dot"));
  EXPECT_EQ(sketch(with("#.#/##.", {{"holes", "."}}).board), "# . #/# # .");
  EXPECT_THAT(json_of("flood", "R.G", {{"target", "."}}), HasSubstr("is a hole"));
}

TEST(Holes, AreMadeOfTheColorsNamed) {
  EXPECT_EQ(sketch(with("[[1,-1,2,3]]", {{"holes", "-1,3"}}).board), "1 . 2 .");
  EXPECT_THAT(with("dark gray,red,dark", {{"holes", "Dark gray"}}).board.palette(),
              ElementsAre("red", "dark"));
  EXPECT_THAT(notes_of(reply_to("flood", "RG", {{"holes", "black"}})), HasSubstr("no cell has \"black\""));
  EXPECT_THROW(with("RR", {{"holes", "r"}}), InputError);
}

TEST(Holes, AreOfferedForALoneNegativeColor) {
  EXPECT_THAT(notes_of(reply_to("flood", "[[1,-1,2]]")), HasSubstr("give --holes=-1"));
  EXPECT_EQ(notes_of(reply_to("flood", "[[1,-1,-2]]")), "");
}

TEST(Moves, AreTypedWithPlacesOrBare) {
  EXPECT_THAT(moves_of(with("RG/BY", {{"moves", "0,1=r, 1,0='dark red';(1, 1) = G"}})),
              ElementsAre(Move{{0, 1}, "R"}, Move{{1, 0}, "dark red"}, Move{{1, 1}, "G"}));
  EXPECT_THAT(moves_of(with("12/34", {{"origin", "1,1"}, {"moves", "2,1 3"}})),
              ElementsAre(Move{{1, 1}, 2}, Move{{1, 1}, 1}, Move{{1, 1}, 3}));
  EXPECT_THROW(with("12/34", {{"moves", "2"}}), InputError);
}

TEST(Moves, MayBeARunOfOneCharacterColors) {
  const auto colors = [](const char* board, const char* moves) {
    std::string names;
    for (const Move& move : moves_of(with(board, {{"origin", "0,0"}, {"moves", moves}})))
      names += move.color.name + " ";
    return names;
  };
  EXPECT_EQ(colors("12/34", "2342 1"), "2 3 4 2 1 ");
  EXPECT_EQ(colors("RG/BY", "gbY"), "G B Y ");
  EXPECT_EQ(colors("red,green,blue", "GB"), "green blue ");
  EXPECT_EQ(colors("1 2 11", "12"), "12 ");
  EXPECT_EQ(colors("RG/BY", "pink"), "pink ");
}

TEST(Moves, UnderTheBestOriginFixItForTheRest) {
  const formats::FloodInput position =
      position_after_moves(with("RGB", {{"origin", "best"}, {"moves", "0,2=G"}}));
  EXPECT_EQ(sketch(position.board), "R G G");
  EXPECT_EQ(std::get<Place>(position.options.origin), (Place{0, 2}));
}

TEST(Games, SayWhenTheyChangeABoardsOwnTiling) {
  EXPECT_THAT(notes_of(reply_to("flood", R"({"grid":["RG"],"tiling":"hex"})", {{"game", "kami"}})),
              HasSubstr("--tiling hex"));
}

TEST(Games, LetBucketFill2PaintOnlyTheTarget) {
  EXPECT_THAT(json_of("flood", "RGRGR", {{"game", "bucket-fill-2"}, {"target", "G"}}),
              AllOf(HasSubstr(R"("count":3)"), HasSubstr(R"("proof":"regions")")));
  EXPECT_THAT(json_of("flood", "RGR", {{"game", "bucket-fill-2"}}), HasSubstr("--target"));
  EXPECT_THAT(json_of("replay", "RGR", {{"game", "bucket-fill-2"}, {"target", "G"}, {"moves", "0,1=R"}}),
              HasSubstr("does not paint the target"));
  EXPECT_TRUE(
      formats::read_records(json_of("read", "RG", {{"game", "bucket-fill-2"}})).front().settings.only_target);
}

}  // namespace
}  // namespace minpaint::commands
