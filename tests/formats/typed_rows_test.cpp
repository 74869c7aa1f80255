#include <random>

#include "formats/json/writer.hpp"
#include "formats/reading.hpp"
#include "formats/rows/writer.hpp"

namespace minpaint::formats {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

constexpr std::string_view kBoard = "R G G/B R G";

TEST(TypedRows, TakeAnyUsualSeparator) {
  expect_all_read_as(
      kBoard,
      {"RGG\nBRG", "R G G\nB  R   G\n", "R,G,G\nB, R ,G", "R;G;G\nB;R;G", "R\tG\tG\nB\tR\tG", "R|G|G\nB|R|G",
       "R,\tG,\tG\nB,\tR,\tG", "R，G，G\nB，R，G", "R\u00A0G G\nB R Ｇ", "R,G,G,\nB,R,G", "R G\tG\nB\tR\tG",
       "\tRGG\n\tBRG", "RGG\t\nBRG \t", "  R G G\n  B R G", "| R | G | G |\n|---|---|---|\n| B | R | G |"});
}

TEST(TypedRows, MayAllBeOnOneLine) {
  expect_all_read_as(kBoard, {"RGG/BRG", "R G G / B R G", "R,G,G;B,R,G", "RGG\\nBRG"});
  expect_refused("RGG BRG", "size=1x2");
  EXPECT_EQ(reading("RGG BRG", sized(2, 3)), kBoard);
  EXPECT_EQ(reading("RGG BRG", sized(1, 2)), "RGG BRG");
  EXPECT_EQ(reading("R,G,G"), "R G G");
}

TEST(TypedRows, MayBeQuoted) {
  expect_all_read_as(kBoard,
                     {"\"R\",\"G\",\"G\"\n\"B\",R, \"G\" ", "'R' 'G' 'G'\n'B' 'R' 'G'", "\"RGG\"\n\"BRG\"",
                      "\"RGG\",\n\"BRG\"", "\"R,G,G\"\n\"B,R,G\"", "RGG,,\nBRG,,"});
  EXPECT_EQ(reading("\"a,b\",\"c\"\"d\"\n\"c\"\"d\",\"a,b\""), "a,b c\"d/c\"d a,b");
  EXPECT_EQ(reading("R G\n\"a b\" R"), "R G/a b R");
  expect_refused("R,G\nB,\"G", "not closed");
}

TEST(TypedRows, TakeAnyEncodingAndLineEnd) {
  expect_all_read_as("R é/é R", {"\xEF\xBB\xBFRé\r\néR\r\n", "Ré\réR\r", "Ré\r\r\néR\r\r\n\x1A",
                                 "\xFF\xFER\0\xE9\0\n\0\xE9\0R\0"sv, "\xFE\xFF\0R\0\xE9\0\n\0\xE9\0R"sv});
  EXPECT_EQ(reading("\xFF\xFE\x3D\xD8\xE5\xDF"), "🟥");
  expect_refused("R\xE9\n\xE9R", "encoding=windows-1252");
  expect_refused("\xBA\xEC\xC0\xB6\n\xC0\xB6\xBA\xEC\n", "not UTF-8");
  expect_refused("\xFF\xFER\0G"sv, "cut short");
  expect_refused("PK\3\4 sheet", "CSV");
  expect_refused("RGB\n\0RG"sv, "not text");
  expect_refused("\x1b[31mred\x1b[0m blue\nblue red\n", "color codes");
}

TEST(TypedRows, TakeTheEncodingThatIsGiven) {
  expect_refused("R\0\xE9\0\n\0\xE9\0R\0"sv, "encoding=utf-16le");
  EXPECT_EQ(reading("R\0\xE9\0\n\0\xE9\0R\0"sv, {.encoding = "utf-16le"}), "R é/é R");
  EXPECT_EQ(reading("\xBA\xEC\xC0\xB6\n\xC0\xB6\xBA\xEC\n", {.encoding = "gbk"}), "红 蓝/蓝 红");
  EXPECT_EQ(reading("\xEF\xBB\xBF红蓝", {.encoding = "gbk"}), "红 蓝");
  // Japanese Windows has signs, such as the circled digits, that plain Shift JIS lacks.
  expect_refused("\x90\xD4\x87\x40\n\x87\x40\x90\xD4\n", "encoding=cp932");
  EXPECT_EQ(reading("\x90\xD4\x87\x40\n\x87\x40\x90\xD4\n", {.encoding = "cp932"}), "赤 ①/① 赤");
  EXPECT_EQ(notes_on("R\xE9", {.encoding = "windows-1252"}), "");
  expect_refused("R\xE9G", "not valid utf-8", {.encoding = "utf-8"});
}

TEST(TypedRows, WithoutHolesHaveADotAsAColor) {
  const Record record = read_records("R.G\n..G", {.dots_are_colors = true}).front();
  EXPECT_EQ(sketch(record.board), "R dot G/dot dot G");
  EXPECT_EQ(reading(record_text(record)), sketch(record.board));
  EXPECT_EQ(reading(record_json(record)), sketch(record.board));
  EXPECT_EQ(reading("dot .\n. dot", {.dots_are_colors = true}), "dot dot_/dot_ dot");
}

TEST(TypedRows, FollowUnicodeInWhatIsOneCellAndOneColor) {
  EXPECT_EQ(reading("ดีก\nกดี"), "ดี ก/ก ดี");
  EXPECT_EQ(reading("ROȘU,roșu"), "ROȘU ROȘU");
  EXPECT_EQ(reading("e\u0301\u00E9", {.match_case = true}), "é é");
}

TEST(TypedRows, DoNotDependOnWhereReadsEnd) {
  for (const std::string_view bytes :
       {"红🟥\r\n🟥红\r\n\r\nAB\r\nBA"sv, "\xFF\xFE\x3D\xD8\xE5\xDF\r\0\n\0R\0"sv}) {
    const Source trickle = {
        [source = source_of(bytes)](std::span<char> into) { return source.read(into.first(1)); }};
    EXPECT_EQ(reading(trickle), reading(bytes));
  }
}

TEST(TypedRows, HoldCellsOfAnyKind) {
  EXPECT_EQ(reading("1 1.0 1.000e+00\n-0.0 0 2.50"), "1 1 1/0 0 2.5");
  EXPECT_EQ(reading("1,0;2\n1;2,00"), "1 2/1 2");
  EXPECT_EQ(reading("000000 00e000\n12e345 000000"), "000000 00e000/12e345 000000");
  EXPECT_EQ(reading("#F00 #0f0\n#f00 #0F0"), "#F00 #0f0/#F00 #0f0");
  EXPECT_EQ(reading("#ff0000\n#00ff00"), "#ff0000/#00ff00");
  EXPECT_EQ(reading("红蓝\n蓝."), "红 蓝/蓝 .");
  EXPECT_EQ(reading("👍🏽🇫🇷\n⬜\uFE0F⬜"), "👍🏽 🇫🇷/⬜\uFE0F ⬜\uFE0F");
  EXPECT_EQ(reading("dark red,blue\nblue,dark red"), "dark red blue/blue dark red");
  expect_refused("0,1\n2,n/a", "\"n/a\" is unlike");
}

TEST(TypedRows, OfDotsAndOneOtherSignHaveNoHoles) {
  expect_all_read_as("# dot #/# # dot", {"#.#\n##.", "2 3\n#.#\n##.", "['#.#', '##.']"});
  expect_all_read_as("R . R/R R .", {"R . R\nR R .", R"({"grid":["R.R","RR."]})", "# minpaint {}\nR.R\nRR."});
  EXPECT_EQ(reading("R.G\nRR."), "R . G/R R .");
  EXPECT_EQ(reading("R\n.\nR"), "R/./R");
}

TEST(TypedRows, IgnoreCaseAndSaySo) {
  EXPECT_EQ(reading("Red RED\nÉcru écru"), "Red Red/Écru Écru");
  EXPECT_THAT(notes_on("Rr"), HasSubstr("match_case"));
  EXPECT_EQ(reading("Rr", {.match_case = true}), "R r");
  EXPECT_EQ(notes_on("RG\nGR"), "");
}

TEST(TypedRows, LeaveOutWhatStandsAboveAndAround) {
  expect_all_read_as(
      kBoard, {"# level\n\n\nRGG\nBRG\n# end\n\n", "Level 4\nRGG\nBRG", "Level 4\n\nR G G\nB R G",
               "Level 4,,\n,,\nR,G,G\nB,R,G\n,,", "sep=;\nR;G;G\nB;R;G", "2 3\nRGG\nBRG", "3x2\n\nRGG\nBRG",
               "Level 4\n\n2 3\n\nR G G\nB R G", ",,,\n,R,G,G\n,B,R,G", "one,two,three\nR,G,G\nB,R,G",
               ",0,1,2\n0,R,G,G\n1,B,R,G", "   0 1 2\n0  R G G\n1  B R G", "```\nRGG\nBRG\n```"});
  EXPECT_EQ(reading("1,R,G\n2,G,G\n3,R,R"), "R G/G G/R R");
  EXPECT_EQ(reading("4\n5 2 2 1"), "5 2 2 1");
  EXPECT_EQ(read_records("Level 4\nRGG\nBRG").front().identity.name, "Level 4");
  EXPECT_THAT(notes_on("Level 4\nRGG\nBRG"), HasSubstr("title"));
  EXPECT_EQ(reading("Level 4,,\nred,blue,red\nblue,red,red"), "red blue red/blue red red");
  EXPECT_EQ(reading("Dunes;;\nsand;moss;sand\nmoss;sand;sand"), "sand moss sand/moss sand sand");
}

TEST(TypedRows, HaveDecimalCommasOnlyOnSeveralLines) {
  EXPECT_EQ(reading("1,0;2,5\n2,5;1,0"), "1 2.5/2.5 1");
  EXPECT_EQ(reading("1,2;2,1;1,1"), "1 2/2 1/1 1");
  EXPECT_EQ(reading("0,1;3,4"), "0 1/3 4");
}

TEST(TypedRows, KeepAFirstRowThatOnlyLooksOdd) {
  EXPECT_EQ(reading("1,2,3\n4,5,6\n7,8,9"), "1 2 3/4 5 6/7 8 9");
  EXPECT_EQ(reading("YYY\nRGG\nBRG"), "Y Y Y/R G G/B R G");
  EXPECT_EQ(reading("Y,,\nR,G,G\nB,R,G"), "Y . ./R G G/B R G");
  EXPECT_EQ(reading("pink,teal\nred,blue\nblue,red"), "pink teal/red blue/blue red");
}

TEST(TypedRows, MakeHolesOfEmptyCells) {
  EXPECT_EQ(reading("R,,G\n,B,"), "R . G/. B .");
  EXPECT_EQ(reading("R\t\n\tB"), "R ./. B");
  EXPECT_THAT(notes_on("R,,G"), HasSubstr("holes"));
  EXPECT_EQ(reading(",R,G\n,B,R", sized(2, 3)), ". R G/. B R");
}

TEST(TypedRows, AreRefusedWhenRaggedOrEmpty) {
  expect_refused("\nRGG\nBR\nRGG", "line 3: this row has 2 cells, but line 2 has 3");
  expect_refused("YY\nRGG\nBRG", "line 2");
  expect_refused("RGGB\nBR G", "a hole is");
  expect_refused("RG,G\nR,G,G\nG,G,R", "line 2");
  expect_refused("RGG/BR", "row 1 has 2 cells");
  expect_refused("3 3\nRGG\nBRG", "3x3, but 2x3");
  expect_refused("3 3|\nRGG\nBRG", "3x3, but 2x3");
  expect_refused("RGG\nBRG", "size says 3x3", sized(3, 3));
  for (const char* input : {"", " \n\n", "# nothing\n", ",,\n", "..\n.."}) expect_refused(input, "empty");
}

TEST(TypedRows, AreRefusedWhenTheyReadTwoWaysUntilASizeSettlesIt) {
  struct Case {
    std::string_view input;
    Size size;
    std::string_view expected;
  };
  for (const auto& [input, size, expected] :
       std::initializer_list<Case>{{"2 2\n1 0\n0 1", {2, 2}, "1 0/0 1"},
                                   {"2 2\n1 0\n0 1", {3, 2}, "2 2/1 0/0 1"},
                                   {"RGG\n\nBRG", {2, 3}, kBoard},
                                   {"RGG\n\nBRG", {1, 3}, "R G G | B R G"},
                                   {"R,G\n,\nG,R", {3, 2}, "R G/. ./G R"},
                                   {"R,G\n,\nG,R", {1, 2}, "R G | G R"},
                                   {"# R G\nR G G\nG G R", {3, 3}, "# R G/R G G/G G R"},
                                   {"RGG\n# half\nBRG", {2, 3}, kBoard},
                                   {"Fun\nRGG\nBRG", {2, 3}, kBoard},
                                   {"0,1,2,3\n1,1,0,0\n0,1,0,1", {2, 4}, "1 1 0 0/0 1 0 1"}}) {
    expect_refused(input, "size");
    EXPECT_EQ(reading(input, {.size = size}), expected) << input;
  }
  expect_refused(std::string(144, '1') + "\n" + std::string(144, '2'), "size=12x12");
}

TEST(TypedRows, ComeInBatches) {
  EXPECT_EQ(reading("RG\nGR\n\n\n123\n321\n\nRG\nG\n\nAB"),
            "R G/G R | 1 2 3/3 2 1 | !line 9: this row has 1 cell, but line 8 has 2 | A B");
  EXPECT_EQ(reading("1221\r\n3,3,4,4\n112\n5555\n", sized(2, 2)),
            "1 2/2 1 | 3 3/4 4 | !line 3: the board is 1x3, but size says 2x2 | 5 5/5 5");
  EXPECT_THAT(notes_on("RGG\nBRG\n\nRGG"), HasSubstr("starts a new board"));
}

TEST(TypedRows, ObeyAForcedFormat) {
  EXPECT_EQ(reading("[,]\n],[", {.format = Format::chars}), "[ , ]/] , [");
  EXPECT_EQ(reading("red\ntan", {.format = Format::words}), "red/tan");
  EXPECT_EQ(reading("dark red\ndark tan", {.format = Format::csv}), "dark red/dark tan");
}

TEST(TypedRows, OfManyCharactersAreReadExactly) {
  std::mt19937 random(1);
  for (const std::string_view letters : {"012."sv, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ."sv}) {
    std::vector<std::string> rows(150, std::string(9001, ' '));
    std::string text;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      // New colors keep coming, also in the middle of a row.
      for (char& c : rows[r]) c = letters[random() % std::min(letters.size(), 1 + r / 4)];
      text += rows[r] + "\n";
    }
    EXPECT_TRUE(reading(text) == sketch(Board::from_rows(rows)));
  }
}

TEST(RecordText, KeepsInvisibleCharactersInAName) {
  const Record record = {.board = Board::from_rows({"RG"}), .identity = {"a\u200Bb，"}};
  EXPECT_EQ(read_records(record_text(record)).front().identity.name, record.identity.name);
}

TEST(RecordText, ReadsBackAsTheSameRecord) {
  const std::vector<Color> names = {"R",   "r",  1,   2,    "#",       ".",  "a b",
                                    "x,y", "\"", "[", "红", "\x1b[2J", "//", "Level"};
  std::mt19937 random(2);
  for (int round = 0; round < 400; ++round) {
    std::vector grid(1 + random() % 3, std::vector<Color>(1 + random() % 3));
    const std::size_t from = random() % names.size();
    for (auto& row : grid) {
      for (Color& cell : row) cell = names[(from + random() % 3) % names.size()];
    }
    if (grid[0][0] == ".") grid[0][0] = "R";
    Record record = {Board::from_grid(grid, round % 2 == 0 ? Tiling::square : Tiling::triangle)};
    if (round % 3 == 0) record.settings = {.target = "R", .origin = {{OriginChoice::Kind::best}}};
    const std::vector<Record> again = read_records(record_text(record));
    ASSERT_EQ(again.size(), 1);
    EXPECT_EQ(record_json(again.front()), record_json(record));
  }
}

}  // namespace
}  // namespace minpaint::formats
