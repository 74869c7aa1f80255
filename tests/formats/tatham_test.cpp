#include "formats/json/writer.hpp"
#include "formats/reading.hpp"

namespace minpaint::formats {
namespace {

std::string save_file(std::string_view history, std::string_view game = "5:Flood") {
  return fmt::format(
      "SAVEFILE:4:mine\nGAME    :{}\nPARAMS  :5:12x12\nCPARAMS :7:3x2c3m0\nDESC    :8:012120,5\n{}", game,
      history);
}

TEST(TathamId, GivesTheWidthFirstWithItsOriginAndLimit) {
  EXPECT_EQ(record_json(read_records("3x2:012120,5").front()),
            R"({"grid":[[0,1,2],[1,2,0]],"origin":[0,0],"limit":5})");
  EXPECT_EQ(reading("# mine\n2x1c3m0:0A,1\n\nflood.html#1x2:12,1\n"), "0 10 | 1/2");
}

TEST(TathamId, IsRefusedWithoutItsCells) {
  expect_refused("4x4c3m0#12", "seed");
  expect_refused("3x2:01212,5", "6 cells, but 5");
  expect_refused("2x1:0?,5", "not a color");
  expect_refused("99999x99999:0,5", "limit");
}

TEST(TathamSave, AppliesTheHistoryUpToItsPosition) {
  EXPECT_EQ(reading(save_file("STATEPOS:1:1\nMOVE    :2:M1\n")), "0 1 2/1 2 0");
  EXPECT_EQ(reading(save_file("STATEPOS:1:3\nSOLVE   :4:S1,2\nMOVE    :2:M1\nMOVE    :2:M2\n")),
            "1 1 2/1 2 0");
  const std::string restarted =
      save_file("STATEPOS:1:4\nMOVE    :2:M1\nRESTART :8:012120,5\nMOVE    :2:M2\n");
  EXPECT_EQ(reading(restarted), "2 1 2/1 2 0");
  EXPECT_THAT(record_json(read_records(restarted).front()), testing::HasSubstr("\"played\":1"));
}

TEST(TathamSave, IsRefusedWhenBrokenOrOfAnotherGame) {
  expect_refused(save_file("STATEPOS:1:1\n", "3:Net"), "\"Net\"");
  expect_refused(save_file("STATEPOS:1:3\nMOVE    :2:M1\n"), "cut short");
  expect_refused(save_file("STATEPOS:1:2\nMOVE    :9:M1"), "line 7");
  expect_refused(save_file(""), "no STATEPOS");
}

}  // namespace
}  // namespace minpaint::formats
