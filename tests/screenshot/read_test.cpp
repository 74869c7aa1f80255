#include "screenshot/read.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <set>

#include "board/refusal.hpp"
#include "screenshot/colors/color_names.hpp"
#include "screenshot/decode/decode.hpp"
#include "screenshot/expectations.hpp"
#include "screenshot/scene.hpp"

namespace minpaint::test_pictures {
namespace {

using screenshot::decode;

using screenshot::read_board;
using screenshot::Reading;
using ::testing::ElementsAre;

Scene framed_board(unsigned seed = 1) {
  std::mt19937 random(seed);
  Scene scene{.left = 31, .top = 47, .right = 27, .bottom = 33};
  scene.fill_at_random(random, 4);
  return scene;
}

// Each seed is a different board, layout and loss.
class RandomScene : public ::testing::TestWithParam<int> {
 protected:
  Scene random_scene(Tiling tiling, int least_pitch) {
    Scene scene{.rows = between(random_, 6, 13), .cols = between(random_, 6, 13), .tiling = tiling};
    scene.pitch = between(random_, least_pitch * 10, least_pitch * 16) / 10.0;
    for (int* margin : {&scene.left, &scene.top, &scene.right, &scene.bottom})
      *margin = between(random_, 0, 60);
    scene.background = random_() % 2 == 0 ? Rgb{24, 24, 28} : Rgb{238, 236, 240};
    const double clumping = between(random_, 0, 4) / 10.0;
    const int colors = between(random_, 3, 7);
    scene.buttons.count = scene.bottom > 40 ? colors : 0;
    scene.fill_at_random(random_, colors, clumping);
    return scene;
  }

  Image worn(Scene scene) {
    scene.drift = between(random_, 0, 30) / 100.0;
    scene.grain = between(random_, 0, 12);
    const double scale = between(random_, 70, 120) / 100.0;
    return degraded(scene.paint(), scale, between(random_, 55, 90));
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(RandomScene, FlatSquaresAreRead) {
  const Scene scene = random_scene(Tiling::square, 10);
  expect_exact(scene.paint(), scene);
}

TEST_P(RandomScene, WornSquaresAreRead) {
  const Scene scene = random_scene(Tiling::square, 18);
  expect_exact(worn(scene), scene);
}

TEST_P(RandomScene, WornTilesWithGapsAreRead) {
  Scene scene = random_scene(Tiling::square, 20);
  scene.gap = scene.pitch * between(random_, 5, 22) / 100;
  expect_exact(worn(scene), scene);
}

TEST_P(RandomScene, WornTrianglesAreRead) {
  const Scene scene = random_scene(Tiling::triangle, 32);
  expect_exact(worn(scene), scene);
}

TEST_P(RandomScene, PixelArtIsReadAtAnyZoom) {
  Scene scene{.rows = between(random_, 3, 50),
              .cols = between(random_, 33, 50),
              .pitch = 1.0 * between(random_, 1, 8)};
  scene.fill_at_random(random_, between(random_, 2, 7), 0.3);
  expect_exact(scene.paint(), scene);
}

INSTANTIATE_TEST_SUITE_P(Screenshot, RandomScene, ::testing::Range(0, 8));

// The window of Debian's sgt-flood under Xvfb, started on a game ID with these rows.
TEST(Screenshot, TathamsFloodIsRead) {
  std::ifstream file(SCREENSHOT_FOLDER "/sgt-flood.png", std::ios::binary);
  const Image image = decode(std::string(std::istreambuf_iterator<char>(file), {}));
  const Board board = Board::from_rows({"425255540315", "010231340410", "513213101443", "110011112214",
                                        "551151320231", "120224404552", "022235213351", "020523043234",
                                        "030514101324", "242304522030", "124421225402", "522105155231"});
  const Scene truth{.rows = 12, .cols = 12, .cells = pattern_of(board)};
  expect_exact(image, truth);
  expect_exact(degraded(image, 0.7, 60), truth);
}

TEST(Screenshot, AFloodedCornerStaysOnTheBoard) {
  Scene scene = framed_board();
  for (int cell = 0; cell < 64; ++cell) {
    if (cell / 8 + cell % 8 < 10) scene.cells[cell] = 0;
  }
  expect_exact(scene.paint(), scene);
}

TEST(Screenshot, AMarginOfOneCellIsNotPartOfTheBoard) {
  Scene scene = framed_board();
  scene.left = scene.top = scene.right = scene.bottom = 20;
  expect_exact(scene.paint(), scene);
  expect_exact(degraded(scene.paint(), 1, 80), scene);
}

TEST(Screenshot, TheBackdropOfAPaperBoardIsAHole) {
  std::mt19937 random(3);
  Scene scene{.rows = 29,
              .cols = 10,
              .tiling = Tiling::triangle,
              .pitch = 36,
              .bottom = 60,
              .background = {232, 238, 222},
              .drift = 0.1,
              .grain = 12};
  scene.colors[3] = {228, 224, 214};  // White paper, which only its grain tells from the backdrop.
  scene.fill_at_random(random, 4, 0.5);
  std::fill_n(scene.cells.begin() + 100, 50, -1);
  expect_cells(read_board(scene.paint()), scene);
}

TEST(Screenshot, APaletteThatLinesUpWithAPaperBoardIsNotPartOfIt) {
  std::mt19937 random(4);
  Scene scene{.rows = 29, .cols = 10, .tiling = Tiling::triangle, .pitch = 36, .bottom = 50, .grain = 12};
  scene.fill_at_random(random, 5, 0.5);
  // Three swatches go on from cells of their own color, so little of the board's lower edge shows.
  for (int col = 4; col < 10; ++col) scene.cells[270 + col] = scene.cells[280 + col] = col / 2;
  Image image = scene.paint();
  for (int y = image.height - scene.bottom; y < image.height - 8; ++y) {
    for (int x = 0; x < image.width; ++x) image.set(x, y, scene.colors[x * 5 / image.width]);
  }
  expect_exact(image, scene);
}

TEST(Screenshot, AMissingTileIsAHoleInDoubt) {
  Scene scene = framed_board();
  scene.gap = 3;
  scene.cells[19] = -1;
  const Reading reading = read_board(scene.paint());
  expect_cells(reading, scene);
  EXPECT_THAT(reading.doubtful(), ElementsAre(Place{2, 3}));
}

TEST(Screenshot, AClearPixelIsAHole) {
  Image image = Image::filled(3, 2, {255, 0, 0});
  image.set(1, 1, {255, 0, 0}, 0);
  image.set(2, 1, {0, 0, 255});
  const Reading reading = read_board(image);
  EXPECT_THAT(pattern_of(reading.board), ElementsAre(0, 0, 0, 0, -1, 1));
  EXPECT_THAT(reading.board.palette(), ElementsAre(Color("red"), Color("blue")));
}

TEST(Screenshot, ACoveredCellIsNamed) {
  Image image = framed_board().paint();
  for (int y = 47 + 40; y < 47 + 60; ++y) {
    for (int x = 31 + 60; x < 31 + 70; ++x) image.set(x, y, {255, 255, 255});
  }
  EXPECT_THAT(read_board(image).doubtful(), ElementsAre(Place{2, 3}));
}

TEST(Screenshot, AHighlightedCellIsNamed) {
  Scene scene = framed_board();
  scene.colors[4] = {236, 140, 144};
  scene.cells[19] = 4;
  EXPECT_THAT(read_board(scene.paint()).doubtful(), ElementsAre(Place{2, 3}));
}

TEST(Screenshot, ABoardThatIsCutOffIsRefused) {
  const Image image = framed_board().paint();
  EXPECT_REFUSED(read_board(image, {.crop = Box{0, 0, image.width, 47 + 6 * 20 + 11}}), "may go on");
}

TEST(Screenshot, ASizeThatLeavesCellsOutIsRefused) {
  EXPECT_REFUSED(read_board(framed_board().paint(), {.size = {{7, 8}}}), "crop");
}

TEST(Screenshot, ACropPicksOneBoardAndPlacesItInTheWholePicture) {
  const Scene scene = framed_board();
  const Reading reading = read_board(scene.paint(), {.crop = Box{31 + 40, 47, 120, 80}});
  EXPECT_EQ(std::pair(reading.board.rows(), reading.board.cols()), std::pair(4, 6));
  EXPECT_NEAR(reading.lattice.x.start, 71, 1);
  EXPECT_NEAR(reading.lattice.y.end(), 127, 1);
}

TEST(Screenshot, ASizeFindsCellsThatNoEdgeShows) {
  const Scene scene{
      .rows = 4, .cols = 4, .cells = {0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 0, 0, 2, 2, 0, 0}, .pitch = 25};
  expect_exact(scene.paint(), scene, {.size = {{4, 4}}});
  expect_exact(degraded(scene.paint(), 1, 80), scene, {.size = {{4, 4}}});
}

TEST(Screenshot, ANumberOfColorsJoinsTheNearest) {
  Scene scene = framed_board();
  scene.colors[3] = {200, 44, 52};
  const Image image = scene.paint();
  EXPECT_REFUSED(read_board(image), "colors");
  expect_cells(read_board(image, {.colors = 4}), scene);
  std::ranges::replace(scene.cells, 3, 0);
  expect_exact(image, scene, {.colors = 3});
  EXPECT_REFUSED(read_board(image, {.colors = 6}), "only 4 of the 6");
}

TEST(Screenshot, APictureWithoutABoardIsRefused) {
  EXPECT_REFUSED(read_board(Image::filled(300, 200, {200, 10, 10}), {}), "crop");
  const Scene wash{.rows = 1, .cols = 1, .cells = {1}, .pitch = 200, .drift = 0.9, .grain = 40};
  EXPECT_REFUSED(read_board(wash.paint()), "crop");
  const Scene buttons{.rows = 1, .cols = 1, .cells = {-1}, .pitch = 200, .bottom = 100, .buttons = {4}};
  EXPECT_REFUSED(read_board(buttons.paint()), "crop");
}

TEST(Screenshot, HintsThatCannotHoldAreRefused) {
  const Image image = framed_board().paint();
  EXPECT_REFUSED(read_board(image, {.crop = Box{100, 0, 200, 50}}), "218x240");
  EXPECT_REFUSED(read_board(image, {.size = {{1000, 2}}}), "size");
  EXPECT_REFUSED(read_board(image, {.colors = 0}), "colors");
  EXPECT_REFUSED(read_board(degraded(image, 1, 80), {.size = {{3, 1}}, .crop = Box{0, 0, 3, 20}}), "crop");
  EXPECT_REFUSED(read_board({2, 2, {}}, {}), "do not fill");
}

TEST(ColorNames, AreEverydayWords) {
  EXPECT_THAT(screenshot::name_colors(kGameColors),
              ElementsAre("red", "blue", "yellow", "green", "purple", "orange", "cyan"));
  EXPECT_THAT(screenshot::name_colors({{20, 30, 110}, {40, 110, 240}, {0, 0, 0}, {255, 255, 255}}),
              ElementsAre("dark blue", "blue", "black", "white"));
}

TEST(ColorNames, AreDistinct) {
  std::mt19937 random(1);
  std::vector<Rgb> colors;
  const auto channel = [&] { return static_cast<std::uint8_t>(random()); };
  while (colors.size() < 60) {
    colors.push_back({channel(), channel(), channel()});
    const std::vector<std::string> names = screenshot::name_colors(colors);
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), colors.size());
  }
}

}  // namespace
}  // namespace minpaint::test_pictures
