#include "formats/typed_values.hpp"

#include "formats/json/saved_moves.hpp"
#include "formats/json/writer.hpp"
#include "formats/reading.hpp"
#include "formats/task.hpp"
#include "text/numbers.hpp"

namespace minpaint::formats {
namespace {

using testing::ElementsAre;

Record with(std::string_view input, const Settings& typed, bool match_case = false) {
  Record record = read_records(input).front();
  override_settings(record, typed, match_case);
  return record;
}

TEST(Options, TakeUnits) {
  EXPECT_EQ(parse_seconds("1.5", ""), 1.5);
  EXPECT_EQ(parse_seconds("250ms", ""), 0.25);
  EXPECT_EQ(parse_seconds("1e-3", ""), 0.001);
  EXPECT_EQ(parse_seconds("2m", ""), 120);
  EXPECT_EQ(parse_bytes("64", ""), 64 << 20);
  EXPECT_EQ(parse_bytes("1.5 GiB", ""), 3 << 29);
  EXPECT_EQ(parse_size("3X14", ""), (Size{3, 14}));
  EXPECT_EQ(parse_size("5", ""), (Size{5, 5}));
}

TEST(Options, RefuseNonsense) {
  for (const char* text : {"", "-1", "nan", "1x", "1..2"}) {
    EXPECT_THROW(parse_seconds(text, ""), InputError) << text;
    EXPECT_THROW(parse_bytes(text, ""), InputError) << text;
    EXPECT_THROW(parse_size(text, ""), InputError) << text;
    EXPECT_THROW(parse_origin(text, ""), InputError) << text;
    EXPECT_THROW(parse_count(text, ""), InputError) << text;
  }
  EXPECT_THROW(parse_count("4294967296", ""), InputError);
  EXPECT_THROW(parse_bytes("1000000000", ""), InputError);
  EXPECT_THROW(parse_size("0x3", ""), InputError);
  for (const char* text : {"0,0=", "0,0=R G", "0,-1=R", "0,0='R", "x=R"})
    EXPECT_THROW(parse_clicks(text, ""), InputError) << text;
}

TEST(Options, FindTheOriginOnTheBoard) {
  const auto origin = [](const char* board, const char* text) {
    return std::get<Place>(flood_options(with(board, {.origin = parse_origin(text, "")})).origin);
  };
  EXPECT_EQ(origin("RGBY/RGBY/RGBY", "center"), (Place{1, 2}));
  EXPECT_EQ(origin("RG/BY", "1, 0"), (Place{1, 0}));
  EXPECT_EQ(origin(R"({"colors":[1,2],"edges":[]})", "1"), (Place{0, 1}));
  EXPECT_THROW(origin("RG/BY", "1"), InputError);
}

TEST(Options, MatchTypedColorsToTheBoard) {
  EXPECT_EQ(with("Red,Blue", {.target = "RED"}).settings.target, Color("Red"));
  EXPECT_EQ(with("Red,Blue", {.target = "RED"}, true).settings.target, Color("RED"));
  EXPECT_EQ(with("[['r','R']]", {.target = "R"}).settings.target, Color("R"));
  EXPECT_THROW(with("[['red','Red']]", {.target = "RED"}), InputError);
  EXPECT_EQ(settings_json(with("1,2", {.target = "2.0", .palette = parse_colors("1, 7", "")})),
            R"({"target":2,"palette":[1,7]})");
}

TEST(Options, LeaveARecordsOwnTargetExact) {
  const Record record = with(R"({"grid":["RG"],"target":"r"})", {});
  EXPECT_EQ(record.settings.target, Color("r"));
  EXPECT_THAT(record.notes, ElementsAre(testing::HasSubstr("exactly")));
}

TEST(Moves, AreTypedWithPlacesOrBare) {
  EXPECT_THAT(moves_of(with("RG/BY", {.moves = parse_clicks("0,1=r, 1,0='dark red';(1, 1) = G", "")})),
              ElementsAre(Move{{0, 1}, "R"}, Move{{1, 0}, "dark red"}, Move{{1, 1}, "G"}));
  EXPECT_THAT(
      moves_of(with("12/34", {.origin = parse_origin("1,1", ""), .moves = parse_clicks("2,1 3", "")})),
      ElementsAre(Move{{1, 1}, 2}, Move{{1, 1}, 1}, Move{{1, 1}, 3}));
  EXPECT_THROW(moves_of(with("12/34", {.moves = parse_clicks("2", "")})), InputError);
}

TEST(Moves, ComeFromSavedResults) {
  const auto saved = read_moves(source_of("{\"moves\":[\"R\"]}\r\n{\"status\":\"infeasible\"}\r\n"));
  EXPECT_THAT(saved, ElementsAre(testing::Optional(testing::SizeIs(1)), testing::IsFalse()));
  EXPECT_THROW(read_moves(source_of("{\"count\":1}")), InputError);
}

TEST(Moves, UnderTheBestOriginFixItForTheRest) {
  const Position position = position_after_moves(
      with("RGB", {.origin = parse_origin("best", ""), .moves = parse_clicks("0,2=G", "")}));
  EXPECT_EQ(sketch(position.board), "R G G");
  EXPECT_EQ(std::get<Place>(position.options.origin), (Place{0, 2}));
}

}  // namespace
}  // namespace minpaint::formats
