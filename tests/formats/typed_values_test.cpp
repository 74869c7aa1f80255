#include "formats/typed_values.hpp"

#include "formats/move_text.hpp"
#include "formats/position.hpp"
#include "formats/reading.hpp"
#include "text/numbers.hpp"

namespace minpaint::formats {
namespace {

using testing::ElementsAre;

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
    EXPECT_THROW(origin_on({3, 3}, Tiling::square, parse_origin(text, "")), InputError) << text;
    EXPECT_THROW(parse_count(text, ""), InputError) << text;
  }
  EXPECT_THROW(parse_count("4294967296", ""), InputError);
  EXPECT_THROW(parse_bytes("1000000000", ""), InputError);
  EXPECT_THROW(parse_size("0x3", ""), InputError);
  for (const char* text : {"0,0=", "0,0=R G", "0,-1=R", "0,0='R", "x=R"})
    EXPECT_THROW(moves_of({Board::from_rows({"RG"})}, parse_clicks(text, "")), InputError) << text;
}

TEST(Moves, ComeFromSavedResults) {
  const auto saved = read_moves(source_of("{\"moves\":[\"R\"]}\r\n{\"status\":\"infeasible\"}\r\n"));
  EXPECT_THAT(saved, ElementsAre(testing::Optional(testing::SizeIs(1)), testing::IsFalse()));
  EXPECT_THROW(read_moves(source_of("{\"count\":1}")), InputError);
}

}  // namespace
}  // namespace minpaint::formats
