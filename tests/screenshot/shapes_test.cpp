// Cells that are no plain squares, and boards that show few of their edges.
#include <gmock/gmock.h>

#include "board/refusal.hpp"
#include "graphics/projection.hpp"
#include "screenshot/expectations.hpp"

namespace minpaint::test_pictures {
namespace {

using screenshot::read_board;
using screenshot::Reading;

Image on_its_side(const Image& image) {
  return projected(image, Projection::transposition(), image.height, image.width);
}

class RandomShapes : public ::testing::TestWithParam<int> {
 protected:
  Scene board_of(Tiling tiling) {
    Scene scene{.rows = between(random_, 6, 14),
                .cols = between(random_, 6, 14),
                .tiling = tiling,
                .pitch = between(random_, 200, 400) / 10.0};
    for (int* margin : {&scene.left, &scene.top, &scene.right, &scene.bottom})
      *margin = between(random_, 3, 70);
    scene.background = random_() % 2 == 0 ? Rgb{24, 24, 28} : Rgb{238, 236, 240};
    scene.fill_at_random(random_, between(random_, 3, 6), 0.2);
    return scene;
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(RandomShapes, HexagonsAreReadWithAPointOrASideOnTop) {
  Scene scene = board_of(Tiling::hex);
  scene.gap = between(random_, 0, 3);
  const Image image = degraded(scene.paint(), 1, 85);
  expect_exact(image, scene);
  const Reading turned = read_board(on_its_side(image));
  expect_cells(turned, scene);
  const Point first = turned.lattice.center({0, 0});
  EXPECT_NEAR(first.y, scene.left + scene.pitch / 2, 2);
  EXPECT_NEAR(first.x, scene.top + scene.pitch * 0.577, 2);
}

TEST_P(RandomShapes, GlossyDiscsAreRead) {
  Scene scene = board_of(Tiling::square);
  scene.has_discs = true;
  expect_cells(read_board(degraded(scene.paint(), 1, 90)), scene);
}

TEST_P(RandomShapes, ALineOfDiscsIsNotLeftOut) {
  Scene scene = board_of(Tiling::square);
  scene.has_discs = true;
  scene.rows = 12;
  scene.fill_at_random(random_, 4);
  EXPECT_REFUSED(read_board(degraded(scene.paint(), 1, 90), {.size = {{scene.rows, scene.cols - 1}}}),
                 "crop");
}

TEST_P(RandomShapes, CrossedTilesAreHoles) {
  Scene scene = board_of(Tiling::square);
  scene.gap = 3;
  scene.walls_are_crossed = true;
  scene.wall_color = {180, 180, 180};
  for (std::size_t cell = 3; cell < scene.cells.size(); cell += between(random_, 2, 9))
    scene.cells[cell] = Scene::kWall;
  expect_exact(scene.paint(), scene);
}

TEST_P(RandomShapes, ANearlyFinishedBoardIsRead) {
  Scene scene = board_of(Tiling::square);
  scene.rows = scene.cols = between(random_, 12, 18);
  scene.cells.assign(static_cast<std::size_t>(scene.rows) * scene.cols, 0);
  for (const int back : {0, 1, 2, 4, 5, scene.cols, scene.cols + 1, 3 * scene.cols})
    scene.cells[scene.cells.size() - 1 - back] = 1 + back % 2;
  expect_cells(read_board(degraded(scene.paint(), 1, 90)), scene);
}

INSTANTIATE_TEST_SUITE_P(Screenshot, RandomShapes, ::testing::Range(0, 6));

TEST(Hexagons, AreRefusedWhereFurnitureShutsOffSomeBackground) {
  std::mt19937 random(1);
  Scene scene{.rows = 9,
              .cols = 9,
              .tiling = Tiling::hex,
              .pitch = 30,
              .left = 40,
              .top = 40,
              .right = 40,
              .bottom = 40};
  scene.fill_at_random(random, 4);
  scene.cells[9 + 2] = scene.cells[9 + 5] = -1;
  Image image = scene.paint();
  for (const int col : {2, 5}) {
    for (int pixel = 0; pixel < 20 * 14; ++pixel)
      image.set(45 + col * 30 + pixel % 20, 58 + pixel / 20, {255, 255, 255});
  }
  EXPECT_REFUSED(read_board(degraded(image, 1, 90)), "may go on");
}

TEST(Hexagons, WhoseFirstRowIsIndentedGetHolesBeforeIt) {
  std::mt19937 random(1);
  Scene scene{
      .rows = 8, .cols = 7, .tiling = Tiling::hex, .pitch = 30, .left = 20, .right = 20, .bottom = 20};
  scene.fill_at_random(random, 4);
  std::fill_n(scene.cells.begin(), 7, -1);
  Scene read{.rows = 7, .cols = 8, .tiling = Tiling::hex};
  for (int row = 1; row < 8; ++row) {
    read.cells.insert(read.cells.end(), scene.cells.begin() + 7 * row, scene.cells.begin() + 7 * (row + 1));
    read.cells.insert(read.cells.end() - (row % 2 == 1 ? 7 : 0), -1);
  }
  expect_exact(scene.paint(), read);
}

TEST(Hexagons, ThatAreCutOffAreRefused) {
  std::mt19937 random(1);
  Scene scene{.rows = 9,
              .cols = 12,
              .tiling = Tiling::hex,
              .pitch = 30,
              .left = 20,
              .top = 20,
              .right = -50,
              .bottom = 20};
  scene.fill_at_random(random, 4);
  EXPECT_REFUSED(read_board(scene.paint()), "crop");
}

TEST(Screenshot, SmallCellsAreFoundInA4kPicture) {
  std::mt19937 random(1);
  Scene scene{.rows = 30, .cols = 30, .pitch = 9, .left = 1501, .top = 803, .right = 2069, .bottom = 1087};
  scene.fill_at_random(random, 6);
  expect_exact(scene.paint(), scene);
}

TEST(PixelArt, IsNotSplitByNoiseOfOneLevel) {
  std::mt19937 random(1);
  for (const double pitch : {1, 4}) {
    Scene scene{.rows = 20, .cols = 36, .pitch = pitch};
    scene.fill_at_random(random, 5, 0.3);
    Image image = scene.paint();
    for (std::size_t i = 0; i < image.rgba.size(); ++i)
      image.rgba[i] += i % 4 == 3 ? 0 : between(random, -1, 1);
    expect_exact(image, scene);
  }
}

TEST(PixelArt, WhoseColorsAreAllWithinNoiseNeedsTheirNumber) {
  const Scene scene{
      .rows = 2, .cols = 2, .cells = {0, 1, 1, 0}, .colors = {{0, 0, 0}, {1, 1, 1}}, .pitch = 1};
  EXPECT_REFUSED(read_board(scene.paint()), "colors");
  expect_exact(scene.paint(), scene, {.colors = 2});
}

}  // namespace
}  // namespace minpaint::test_pictures
