#include <gmock/gmock.h>

#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "minpaint/replay.hpp"
#include "render/picture/encode/encode.hpp"
#include "render/picture/sheet.hpp"
#include "render/picture/svg.hpp"
#include "screenshot/decode/decode.hpp"

namespace minpaint::render {
namespace {

using test_boards::rows_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::vector<std::string> texts_of(const Drawing& drawing) {
  std::vector<std::string> texts;
  for (const Figure& figure : drawing.figures) {
    if (const auto* text = std::get_if<Text>(&figure)) texts.push_back(text->text);
  }
  return texts;
}

TEST(Steps, AClickIsMarkedDeepInItsRegion) {
  const Board board = Board::from_rows({"RRRRRRRB", "BBBBRRRB", "BBBBRRRB"});
  EXPECT_THAT(flood_steps(board, {{{0, 0}, "B"}})[0].strokes.at(0).marks, ElementsAre(Place{1, 5}));
}

TEST(Steps, TheMarksPlayAsTheMovesDo) {
  for (const Tiling tiling : {Tiling::square, Tiling::triangle, Tiling::hex}) {
    const Board board = Board::from_rows({"RRGB.", "GRGBB", "GGRRB", "B.RGG"}, tiling);
    const std::vector<Move> moves = {{{0, 0}, "G"}, {{2, 3}, "X"}, {{0, 3}, "G"}, {{0, 0}, "X"}};
    const std::vector<Step> steps = flood_steps(board, moves);
    ASSERT_EQ(steps.size(), 5);
    std::vector<Move> marked = moves;
    for (std::size_t i = 0; i < moves.size(); ++i) marked[i].place = steps[i].strokes.at(0).marks.at(0);
    EXPECT_EQ(rows_of(steps.back().board), rows_of(replay(board, moves).board));
    EXPECT_EQ(rows_of(steps.back().board), rows_of(replay(board, marked).board));
  }
}

TEST(Steps, ALongGameHasSeveralMovesToAStepWhoseMarksPlayAsTheyDo) {
  Random random(1);
  const Board board = Board::from_rows(test_boards::random_rows(random, 12, 12, 4));
  std::vector<Move> moves(600);
  for (Move& move : moves) move = {{random.below(12), random.below(12)}, 1 + random.below(20)};
  const std::vector<Step> steps = flood_steps(board, moves);
  EXPECT_EQ(steps.size(), 12);
  std::vector<Move> marked;
  for (const Step& step : steps) {
    EXPECT_EQ(rows_of(step.board), rows_of(replay(board, marked).board));
    std::map<std::string, Place> marks;
    for (const Stroke& stroke : step.strokes) {
      if (!stroke.marks.empty()) marks[stroke.sign] = stroke.marks.front();
      marked.push_back({marks.at(stroke.sign), stroke.color});
      EXPECT_EQ(stroke.before, fmt::format("{}.", marked.size()));
    }
  }
  EXPECT_EQ(marked.size(), moves.size());
  EXPECT_EQ(rows_of(steps.back().board), rows_of(replay(board, moves).board));
}

TEST(Steps, AReviewShowsTheBetterMoveOnTheSameBoard) {
  const Board board = Board::from_rows({"RGR", "GBG", "RGR"});
  const std::vector<Step> steps = review_steps(board, review(board, {{{1, 1}, "R"}, {{1, 1}, "G"}}));
  ASSERT_EQ(steps.size(), 4);
  EXPECT_TRUE(steps[0].is_mistake && !steps[1].is_mistake && !steps[2].is_mistake);
  EXPECT_EQ(rows_of(steps[1].board), rows_of(board));
  EXPECT_EQ(steps[1].strokes.at(0).color.name, "G");
  EXPECT_THAT(rows_of(steps[2].board), ElementsAre("RGR", "GRG", "RGR"));
}

TEST(Steps, EditsAreGatheredByColor) {
  const std::vector<Step> steps =
      stencil_steps(Board::from_rows({"000", "000"}), {{{0, 0}, 1}, {{0, 1}, 2}, {{1, 2}, 1}});
  ASSERT_EQ(steps.size(), 3);
  EXPECT_THAT(steps[0].strokes.at(0).marks, ElementsAre(Place{0, 0}, Place{1, 2}));
  EXPECT_THAT(rows_of(steps[2].board), ElementsAre("120", "001"));
}

TEST(Steps, WhatCannotBeDrawnIsRefused) {
  EXPECT_REFUSED(flood_steps(Board::from_graph({1, 2}, {{0, 1}}), {}), "graph");
  EXPECT_REFUSED(flood_steps(Board::from_rows({std::string(201, 'R')}), {}), "200x200");
  EXPECT_REFUSED(flood_steps(Board::from_rows({"R."}), {{{0, 1}, "G"}}), "hole");
}

TEST(Paints, FollowLooksThenNames) {
  const auto paints = paints_for({"red", "#0f0", "Blue", "brown"}, {{"red", {1, 2, 3}}});
  EXPECT_EQ(to_hex(paints.at("red").fill), "#010203");
  EXPECT_EQ(to_hex(paints.at("#0f0").fill), "#00ff00");
  EXPECT_GT(paints.at("Blue").fill.b, 200);
  EXPECT_EQ(paints.at("Blue").symbol, "B");
  EXPECT_EQ(paints.at("brown").symbol, "O");
}

TEST(Paints, NoTwoColorsShareAFillOrASymbol) {
  std::vector<Color> palette = {"R", "r", "red", "红", "🟥", "A"};
  for (int number = 0; number < 300; ++number) palette.emplace_back(number);
  std::set<Rgb> fills;
  std::set<std::string> symbols;
  for (const auto& [name, paint] : paints_for(palette)) {
    fills.insert(paint.fill);
    symbols.insert(paint.symbol);
  }
  EXPECT_EQ(fills.size(), palette.size());
  EXPECT_EQ(symbols.size(), palette.size());
}

TEST(Sheet, StepsAreNumberedAndEveryCellHasItsSymbol) {
  const std::vector<Step> steps = flood_steps(Board::from_rows({"RG."}), {{{0, 0}, "G"}});
  EXPECT_THAT(texts_of(draw_sheet(steps, {"Title", ""})),
              ElementsAre("Title", "1.", "G", "", "R", "G", "G", "Result", "G", "G"));
}

TEST(Svg, NamesStayText) {
  const Board board = Board::from_grid({{"<script>", "<", "a\1\xFF&\""}});
  const std::vector<Step> steps = flood_steps(board, {{{0, 1}, "<script>"}, {{0, 0}, board.palette()[2]}});
  const std::string svg = to_svg(draw_sheet(steps, {"</title>", "]]>\xEF\xBF\xBF"}));
  EXPECT_THAT(svg, HasSubstr("&#60;script&#62;"));
  for (const char* raw : {"<script", "</title></", "><<", "\1", "\xFF", "&\"", "]]>", "\xEF\xBF\xBF"})
    EXPECT_THAT(svg, Not(HasSubstr(raw)));
}

TEST(Svg, APhotoIsEmbedded) {
  const Drawing drawing{{1, 1}, "", {Photo{Image::filled(1, 1), {}, {1, 1}}}};
  EXPECT_THAT(to_svg(drawing, [](const Image&) { return "light w\xFF"; }),
              HasSubstr("base64,bGlnaHQgd/8=\""));
}

TEST(Raster, NoSeamShowsWithinAFill) {
  const Fill halves{{{{0, 0}, {9, 0}, {0, 7}}, {{9, 0}, {9, 7}, {0, 7}}}, {10, 20, 30}};
  EXPECT_EQ(rasterized({{9, 7}, "", {halves}}, 1, built_in_font).rgba,
            Image::filled(9, 7, halves.color).rgba);
}

// The columns from the first to the last that have ink.
std::pair<int, int> inked_columns(const Text& text) {
  const Image image = rasterized({{300, 40}, "", {text}}, 1, built_in_font);
  std::pair<int, int> span = {image.width, 0};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y) != kPaper) span = {std::min(span.first, x), x > span.second ? x : span.second};
    }
  }
  return span;
}

TEST(Raster, EveryGlyphIsWithinTheWidthThatLayoutsAllow) {
  for (char c = '!'; c <= '~'; ++c) {
    const auto [first, last] = inked_columns({std::string(10, c), {10, 20}, 20});
    ASSERT_LT(first, last) << c;
    EXPECT_LE(last - first, 10 * 20 * Text::kAdvance + 2) << c;
  }
}

TEST(Raster, WritesWhatTheFontHasAndElseTheFallback) {
  EXPECT_GT(inked_columns({"grün синий", {10, 20}, 20}).second, 100);
  EXPECT_EQ(inked_columns({.text = "红 (2)", .anchor = {10, 20}, .fallback = "(2)"}),
            inked_columns({"(2)", {10, 20}}));
}

TEST(Tilings, GiveEachPointOfACellToThatCellAndShareEachSideWithTheNeighbor) {
  for (const TilingDefinition& tiling : kTilings) {
    const Lattice lattice = Lattice::regular(tiling.tiling, {6, 5}, 10);
    for (int cell = 0; cell < 30; ++cell) {
      const Place place = {cell / 5, cell % 5};
      const Polygon corners = lattice.outline(place);
      const Point center = lattice.center(place);
      for (const Point corner : corners)
        EXPECT_EQ(lattice.cell_at(corner * 0.95 + center * 0.05), place) << tiling.name;
      if (place.row < 2 || place.row > 3 || place.col == 0 || place.col == 4) continue;
      for (std::size_t side = 0; side < corners.size(); ++side) {
        const Point middle = (corners[side] + corners[(side + 1) % corners.size()]) * 0.5;
        const Place step = tiling.shape_at(place).sides[side].across;
        EXPECT_EQ(lattice.cell_at(middle * 1.1 - center * 0.1),
                  (Place{place.row + step.row, place.col + step.col}))
            << tiling.name;
      }
    }
    EXPECT_EQ(lattice.cell_at(lattice.size() + Point{1, 1}), std::nullopt);
  }
}

TEST(Png, ShowsTheScreenshotsOwnColors) {
  const Rgb look{13, 99, 201};
  const Drawing sheet = draw_sheet(flood_steps(Board::from_rows({"RG"}), {}), {"", ""}, {{"R", look}});
  const Image image = screenshot::decode(to_png(rasterized(sheet, built_in_font)));
  EXPECT_EQ(image.width, 2 * sheet.size.x);
  const Point corner = std::get<Fill>(sheet.figures.at(1)).polygons.at(0).at(0);
  EXPECT_EQ(image.at(static_cast<int>(2 * corner.x) + 8, static_cast<int>(2 * corner.y) + 8), look);
}

TEST(Gif, HasAFrameForEachStep) {
  const std::vector<Step> steps = flood_steps(Board::from_rows({"RGB"}), {{{0, 0}, "G"}, {{0, 0}, "B"}});
  const std::string gif = to_gif(draw_frames(steps, {"2 moves", ""}));
  EXPECT_THAT(gif, StartsWith("GIF89a"));
  constexpr std::string_view kFrameControl = "\x21\xF9\x04";
  int frames = 0;
  for (std::size_t at = gif.find(kFrameControl); at != std::string::npos;
       at = gif.find(kFrameControl, at + 1))
    ++frames;
  EXPECT_EQ(frames, 3);
  EXPECT_EQ(gif.back(), ';');
}

}  // namespace
}  // namespace minpaint::render
