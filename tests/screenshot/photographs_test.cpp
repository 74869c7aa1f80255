// Screens that are tilted, turned or cut off.
#include <gmock/gmock.h>

#include "board/refusal.hpp"
#include "screenshot/camera.hpp"
#include "screenshot/expectations.hpp"

namespace minpaint::test_pictures {
namespace {

using screenshot::read_board;
using screenshot::Reading;

class RandomScreen : public ::testing::TestWithParam<int> {
 protected:
  Scene app(Tiling tiling) {
    Scene scene{.rows = between(random_, 8, 13),
                .cols = between(random_, 8, 13),
                .tiling = tiling,
                .pitch = 1.0 * between(random_, 26, 34),
                .left = 37,
                .top = 51,
                .right = 41,
                .bottom = 83,
                .background = {226, 226, 230}};
    scene.fill_at_random(random_, between(random_, 4, 6), 0.1);
    return scene;
  }

  // With this much of a column lost on each side.
  Image kami2(Scene& scene, double lost) {
    scene = {.rows = 29,
             .cols = 10,
             .tiling = Tiling::triangle,
             .pitch = 44,
             .top = between(random_, 0, 1) * 30,
             .bottom = 66,
             .grain = 8,
             .has_bar = true};
    scene.fill_at_random(random_, 4, 0.5);
    const Image whole = scene.paint();
    const auto cut = static_cast<int>(lost * scene.pitch);
    return resampled(whole, {cut, 0, whole.width - 2 * cut, whole.height}, whole.width - 2 * cut,
                     whole.height);
  }

  Camera camera() {
    return {.turn = 1.0 * between(random_, -8, 8),
            .tilt_up = 1.0 * between(random_, -18, 18),
            .tilt_aside = 1.0 * between(random_, -18, 18),
            .glare = between(random_, 2, 12) / 100.0,
            .lamp = {between(random_, 2, 8) / 10.0, between(random_, 2, 8) / 10.0},
            .warmth = between(random_, -15, 15) / 100.0};
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(RandomScreen, SquaresAreReadAtASlightTurn) {
  const Scene scene = app(Tiling::square);
  expect_exact(Camera{.turn = between(random_, 3, 30) / 10.0}.photograph(scene.paint()), scene);
}

TEST_P(RandomScreen, SquaresAreReadAndPlacedInAPhotograph) {
  const Scene scene = app(Tiling::square);
  const Camera taken = camera();
  const Image screen = scene.paint();
  const Reading reading = read_board(taken.photograph(screen));
  expect_cells(reading, scene);
  const Point last =
      taken.on_screen(screen, reading.to_picture(reading.lattice.center({scene.rows - 1, scene.cols - 1})));
  EXPECT_NEAR(last.x, scene.left + (scene.cols - 0.5) * scene.pitch, 3);
  EXPECT_NEAR(last.y, scene.top + (scene.rows - 0.5) * scene.pitch, 3);
}

TEST_P(RandomScreen, HexagonsAreReadInAPhotograph) {
  const Scene scene = app(Tiling::hex);
  const Image screen = scene.paint();
  expect_cells(read_board(camera().photograph(screen)), scene);
}

TEST_P(RandomScreen, Kami2IsReadOnATallPhone) {
  Scene scene;
  const Image screen = kami2(scene, between(random_, 40, 75) / 100.0);
  expect_exact(screen, scene);
  const Reading reading = read_board(camera().photograph(screen));
  expect_cells(reading, scene);
  EXPECT_TRUE(reading.is_on_paper);
}

TEST_P(RandomScreen, APhotographOfAPartIsRefused) {
  const Scene scene = app(Tiling::square);
  const Image screen = scene.paint();
  const Image whole = camera().photograph(screen);
  const Box part{0, 0, whole.width, whole.height * 11 / 20};
  EXPECT_REFUSED(read_board(resampled(whole, part, part.width, part.height)), "crop");
}

INSTANTIATE_TEST_SUITE_P(Photograph, RandomScreen, ::testing::Range(0, 3));

Scene kami2_with_white_paper() {
  std::mt19937 random(5);
  Scene scene{.rows = 29,
              .cols = 10,
              .tiling = Tiling::triangle,
              .pitch = 44,
              .bottom = 66,
              .background = {228, 232, 220},
              .facets = 0.08,
              .grain = 8,
              .has_bar = true};
  scene.colors[3] = {228, 222, 208};
  scene.fill_at_random(random, 4, 0.5);
  return scene;
}

TEST(Photograph, AFewHolesAmongWhitePaperAreRefused) {
  Scene scene = kami2_with_white_paper();
  const Camera camera{.turn = 4, .tilt_up = 10, .glare = 0.03};
  expect_exact(camera.photograph(scene.paint()), scene);
  scene.cells[124] = scene.cells[134] = scene.cells[144] = -1;
  EXPECT_REFUSED(read_board(camera.photograph(scene.paint())), "may hide holes");
}

TEST(Photograph, AGroundThatRunsIntoTheRimLeavesTheSidesOpen) {
  std::mt19937 random(6);
  Scene scene{.rows = 16, .cols = 10, .pitch = 32};
  scene.colors[0] = {24, 40, 50};
  scene.fill_at_random(random, 4, 0.3);
  for (int cell = 0; cell < 160; ++cell) {
    const auto [row, col] = Place{cell / 10, cell % 10};
    if (row == 14 || col == 8) scene.cells[cell] = row == 14 ? 2 : 3;
    if (row > 1 && row < 12 && col < 7 && row % 3 > 0) scene.cells[cell] = 0;
    if (row % 15 == 0 || col % 9 == 0 || (row > 12 && col > 6)) scene.cells[cell] = 0;
  }
  const Camera camera{.turn = 4, .tilt_up = 10, .glare = 0.04, .lamp = {0.3, 0.3}};
  EXPECT_REFUSED(read_board(camera.photograph(scene.paint())), "may go on");
}

TEST(TallPhone, HolesThatAreCutToSliversAreNotInDoubt) {
  Scene scene = kami2_with_white_paper();
  scene.colors = kGameColors;
  scene.pitch = 66;
  scene.grain = 3;
  scene.bottom = 99;
  std::fill_n(scene.cells.begin() + 260, 30, -1);
  scene.cells[109] = scene.cells[180] = -1;
  const Image whole = scene.paint();
  const Box shown{45, 0, whole.width - 90, whole.height};
  expect_exact(degraded(resampled(whole, shown, shown.width, shown.height), 1, 92), scene);
}

TEST(Photograph, ACropPicksOneOfTwoBoards) {
  std::mt19937 random(1);
  Scene both{.rows = 8,
             .cols = 19,
             .pitch = 26,
             .left = 30,
             .top = 40,
             .right = 30,
             .bottom = 40,
             .background = {226, 226, 230}};
  both.fill_at_random(random, 5);
  Scene first{.rows = 8, .cols = 8};
  for (int cell = 0; cell < 8 * 19; ++cell) {
    if (cell % 19 < 8) first.cells.push_back(both.cells[cell]);
    if (cell % 19 >= 8 && cell % 19 < 11) both.cells[cell] = -1;
  }
  const Image photograph = Camera{.turn = 5, .tilt_up = 12, .glare = 0.05}.photograph(both.paint());
  expect_cells(read_board(photograph, {.crop = Box{110, 50, 295, 340}}), first);
}

}  // namespace
}  // namespace minpaint::test_pictures
