// What apps draw on and around a board, and what the reader makes of it.
#include <gmock/gmock.h>

#include <algorithm>

#include "board/refusal.hpp"
#include "screenshot/camera.hpp"
#include "screenshot/expectations.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::test_pictures {
namespace {

using screenshot::read_board;
using screenshot::Reading;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr int kSeeds = 16;

// Each seed is another app, which has each feature or lacks it at random.
class RandomApp : public ::testing::TestWithParam<int> {
 protected:
  RandomApp() {
    scene_ = {.rows = between(random_, 8, 13),
              .cols = between(random_, 8, 13),
              .pitch = between(random_, 180, 260) / 10.0};
    if (one_in(3)) scene_.gap = scene_.pitch * between(random_, 8, 16) / 100;
    if (one_in(2)) scene_.background = {238, 236, 240};
    scene_.fill_at_random(random_, colors_, between(random_, 0, 3) / 10.0);
    add_furniture();
    if (one_in(2)) add_walls();
    if (one_in(2)) scene_.lit = scene_.region_of(0);
    if (one_in(2)) add_marker();
  }

  bool one_in(int count) { return random_() % count == 0; }
  Image worn() {
    return degraded(scene_.paint(), between(random_, 75, 110) / 100.0, between(random_, 65, 90));
  }

  // Whole cells, with which furniture lines up, are the hard case.
  int some_length() {
    return static_cast<int>(one_in(2) ? scene_.pitch * between(random_, 1, 2) : between(random_, 3, 40));
  }

  void add_furniture() {
    if (one_in(2)) scene_.frame = some_length();
    if (one_in(2)) scene_.title_bar = static_cast<int>(scene_.pitch);
    for (int* margin : {&scene_.left, &scene_.top, &scene_.right, &scene_.bottom})
      *margin = static_cast<int>(scene_.frame) + (one_in(3) ? 0 : some_length());
    scene_.top += scene_.title_bar;
    scene_.bottom += static_cast<int>(3 * scene_.pitch);
    scene_.buttons = {colors_, one_in(2), one_in(3), between(random_, 0, 30) / 100.0};
  }

  void add_walls() {
    scene_.walls_are_domed = one_in(2);
    const int row = between(random_, 2, scene_.rows - 3);
    const int col = between(random_, 2, scene_.cols - 5);
    std::fill_n(scene_.cells.begin() + row * scene_.cols + col, 4, Scene::kWall);
    for (int more = between(random_, 0, 6); more > 0; --more)
      scene_.cells[between(random_, scene_.cols, (scene_.rows - 1) * scene_.cols - 1)] = Scene::kWall;
  }

  void add_marker() {
    const Place place{between(random_, 0, scene_.rows - 1), between(random_, 0, scene_.cols - 1)};
    const int cell = place.row * scene_.cols + place.col;
    if (scene_.cells[cell] >= 0 && std::ranges::count(scene_.lit, cell) == 0)
      scene_.marker = {place, one_in(2) ? Rgb{255, 255, 255} : Rgb{0, 0, 0},
                       between(random_, 30, 48) / 100.0};
  }

  // Every cell that is misread must be in doubt.
  void expect_no_silent_error(const Reading& reading) const {
    ASSERT_EQ(std::pair(reading.board.rows(), reading.board.cols()), std::pair(scene_.rows, scene_.cols));
    std::vector<int> read = pattern_of(reading.board);
    std::vector<int> truth = scene_.cells;
    for (const Place place : reading.doubtful()) {
      read[reading.board.index_of(place)] = -1;
      truth[reading.board.index_of(place)] = -1;
    }
    EXPECT_EQ(pattern_of(read), pattern_of(truth));
  }

  std::mt19937 random_{static_cast<unsigned>(GetParam())};
  int colors_ = between(random_, 4, 6);
  Scene scene_;
};

TEST_P(RandomApp, IsReadExactlyWithItsButtons) {
  const Reading reading = read_board(scene_.paint());
  expect_cells(reading, scene_);
  EXPECT_THAT(reading.doubtful(), IsEmpty());
  EXPECT_EQ(reading.marked_cell, scene_.marker ? std::optional(scene_.marker->place) : std::nullopt);
  EXPECT_EQ(reading.frame_color, std::nullopt);
}

TEST_P(RandomApp, IsNeverMisreadInSilenceWhenWornAndWithoutButtons) {
  scene_.buttons.count = 0;
  const Image image = worn();
  if (std::ranges::count(scene_.cells, Scene::kWall) > 0) {
    EXPECT_REFUSED(read_board(image), "walls");
  }
  expect_no_silent_error(
      read_board(image, {.names_holes = std::ranges::count(scene_.cells, Scene::kWall) > 0}));
}

TEST_P(RandomApp, IsReadWhenWornGivenTheNumberOfColors) {
  if (one_in(2)) scene_.buttons.count = 0;
  expect_cells(read_board(worn(), {.colors = colors_}), scene_);
}

INSTANTIATE_TEST_SUITE_P(Screenshot, RandomApp, ::testing::Range(0, kSeeds));

Scene plain_app(int colors = 4) {
  std::mt19937 random(2);
  Scene scene{.rows = 8, .cols = 10, .pitch = 24, .left = 33, .top = 27, .right = 29, .bottom = 71};
  scene.fill_at_random(random, colors);
  return scene;
}

Scene walled_app() {
  Scene scene = plain_app();
  std::fill_n(scene.cells.begin() + 32, 5, Scene::kWall);
  return scene;
}

Scene overflowing_palette(Rgb frame) {
  Scene scene = walled_app();
  scene.gap = 3;
  scene.frame = 2;
  scene.frame_color = frame;
  scene.has_vine = true;
  return scene;
}

TEST(Walls, WithNoButtonsToGoByMustBeNamed) {
  EXPECT_REFUSED(read_board(walled_app().paint()), "holes=gray");
  const Reading reading = read_board(walled_app().paint(), {.names_holes = true});
  ASSERT_THAT(reading.doubts, ElementsAre(Field(&Doubt::reason, HasSubstr(option("holes", "gray")))));
  EXPECT_THAT(reading.doubts[0].cells, SizeIs(5));
  EXPECT_THAT(reading.board.palette(), SizeIs(5));
}

TEST(Walls, AreShownByButtonsThatACropLeavesOut) {
  Scene scene = walled_app();
  scene.buttons.count = 4;
  expect_exact(scene.paint(), scene, {.crop = Box{20, 20, 270, 210}});
}

TEST(Walls, AreLockedTilesInOverflowingPalette) {
  const Scene scene = walled_app();
  expect_exact(scene.paint(), scene, {.has_locked_tiles = true});
}

TEST(Walls, AreNotSeenInABlackThatIsDealtLikeTheOtherColors) {
  Scene scene = plain_app();
  scene.colors[2] = {60, 60, 60};
  expect_exact(scene.paint(), scene);
}

TEST(Walls, OfFlatBlackOrWhiteAreFoundByTheirSymmetry) {
  for (const Rgb color : {Rgb{0, 0, 0}, Rgb{255, 255, 255}}) {
    Scene scene = plain_app(5);
    scene.background = {110, 130, 150};
    scene.wall_color = color;
    for (const int cell : {11, 13, 22, 34, 41, 52, 64})
      scene.cells[cell] = scene.cells[cell / 10 * 10 + 9 - cell % 10] = Scene::kWall;
    expect_exact(scene.paint(), scene);
  }
}

TEST(Walls, AreNotSeenInABlackFlood) {
  Scene scene = plain_app(5);
  scene.background = {238, 236, 240};
  scene.colors[0] = {0, 0, 0};
  for (int cell = 0; cell < 80; ++cell) {
    if (cell / 10 + cell % 10 < 8) scene.cells[cell] = 0;
  }
  expect_exact(scene.paint(), scene);
}

TEST(Walls, AreNotSeenInAGrayThatHasAButton) {
  Scene scene = walled_app();
  scene.colors[4] = {84, 84, 84};
  std::ranges::replace(scene.cells, Scene::kWall, 4);
  scene.buttons.count = 5;
  expect_exact(scene.paint(), scene);
}

// Its last color is a gray that is dealt like the others, but whose button does not show.
Scene gray_without_button(Rgb gray) {
  Scene scene = plain_app(5);
  scene.colors[4] = gray;
  scene.buttons.count = 4;
  std::mt19937 random(1);
  for (int cell = 0; cell < 80; ++cell) {
    scene.cells[cell] = cell % 5;
    std::swap(scene.cells[cell], scene.cells[between(random, 0, cell)]);
  }
  for (const int corner : {0, 9, 70, 79}) scene.cells[corner] = 0;
  return scene;
}

TEST(Walls, AreNotTakenFromAMissingButtonAlone) {
  const Scene scene = gray_without_button({84, 84, 84});
  EXPECT_REFUSED(read_board(scene.paint()), "holes=gray");
  expect_exact(scene.paint(), scene, {.colors = 5});
}

TEST(Walls, AreNotSeenInAGrayThatIsLitInThePlayersCorner) {
  Scene scene = gray_without_button({84, 84, 84});
  scene.cells[70] = 4;
  scene.cells[60] = scene.cells[71] = 1;
  scene.lit = {70};
  expect_cells(read_board(scene.paint()), scene);
  expect_cells(read_board(Camera{.turn = 5, .tilt_up = 12, .glare = 0.03}.photograph(scene.paint())), scene);
}

TEST(Walls, AreAllInDoubtIfOneOfThemMayBeLit) {
  Scene scene = walled_app();
  scene.buttons.count = 4;
  scene.colors[4] = scene.wall_color;
  scene.cells[70] = 4;
  scene.lit = {70};
  EXPECT_REFUSED(read_board(scene.paint()), "walls");
}

TEST(Walls, MayBeAWhiteThatAloneHasNoButton) {
  Scene scene = gray_without_button({240, 132, 44});
  scene.wall_color = {255, 255, 255};
  std::ranges::replace(scene.cells, 4, Scene::kWall);
  scene.buttons.count = 5;
  EXPECT_REFUSED(read_board(scene.paint()), "holes=white");
}

TEST(Walls, MayBeAnyColorThatAloneIsSymmetric) {
  Scene scene = plain_app(5);
  scene.wall_color = {120, 70, 20};
  for (const int cell : {11, 13, 22, 34, 41, 52, 64})
    scene.cells[cell] = scene.cells[cell / 10 * 10 + 9 - cell % 10] = Scene::kWall;
  EXPECT_REFUSED(read_board(scene.paint()), "holes=brown");
}

TEST(Walls, InDoubtDoNotMakePixelArtOfAFlatScreenshot) {
  Scene scene = walled_app();
  scene.left = scene.top = scene.right = scene.bottom = 36;
  EXPECT_REFUSED(read_board(scene.paint()), "holes=gray");
  EXPECT_EQ(read_board(scene.paint(), {.names_holes = true}).board.cols(), scene.cols);
}

TEST(Buttons, KeepAPaleColorApartFromItsDarkerTwin) {
  Scene scene = plain_app();
  scene.colors[4] = {226, 110, 116};
  scene.cells[0] = 4;
  scene.buttons.count = 5;
  expect_exact(scene.paint(), scene);
}

TEST(Buttons, MayBeCountedThoughAColorIsGone) {
  Scene scene = walled_app();
  scene.walls_are_domed = true;
  scene.buttons.count = 5;
  expect_exact(scene.paint(), scene, {.colors = 5});
}

TEST(Colors, ALoneCellIsNeverAcceptedInSilence) {
  Scene scene = plain_app();
  scene.cells[23] = 4;
  EXPECT_THAT(read_board(scene.paint()).doubtful(), ElementsAre(Place{2, 3}));
  expect_exact(scene.paint(), scene, {.colors = 5});
}

TEST(Colors, TheirNumberDropsALitCellAndKeepsTwoThatAreCloser) {
  Scene scene = plain_app();
  scene.colors[3] = {214, 214, 64};
  scene.colors[1] = {30, 40, 140};
  scene.cells[0] = 1;
  scene.lit = {0};
  expect_exact(scene.paint(), scene, {.colors = 4});
}

TEST(Outline, NeedNotBeARectangle) {
  Scene scene = plain_app();
  scene.gap = 3;
  for (int cell = 0; cell < 80; ++cell) {
    if (std::abs(cell / 10 * 2 - 7) + std::abs(cell % 10 * 2 - 9) > 10) scene.cells[cell] = -1;
  }
  scene.background = {90, 130, 120};
  scene.drift = 0.4;
  expect_exact(scene.paint(), scene);
}

TEST(Outline, GoesOnPastALineOfWalls) {
  Scene scene = plain_app();
  std::fill_n(scene.cells.begin() + 50, 10, Scene::kWall);
  scene.buttons.count = 4;
  expect_exact(scene.paint(), scene);
}

TEST(Outline, IsRefusedWhereAMarginHasTheColorOfSomeCells) {
  Scene scene = plain_app();
  scene.background = scene.colors[0];
  scene.left = scene.right = scene.top = 0;
  scene.bottom = 48;
  EXPECT_REFUSED(read_board(degraded(scene.paint(), 1, 90)), "background");
}

TEST(Outline, IsNotMovedToThePicturesBorderByTheRightSize) {
  Scene scene = plain_app();
  scene.background = scene.colors[0];
  scene.left = scene.top = 25;
  expect_cells(read_board(scene.paint(), {.size = {{8, 10}}}), scene);
}

TEST(OverflowingPalette, ItsFrameNamesTheTargetAndShowsLockedTiles) {
  const Scene scene = overflowing_palette({70, 110, 160});
  expect_exact(scene.paint(), scene);
  const Reading reading = read_board(degraded(scene.paint(), 1, 90));
  EXPECT_EQ(reading.frame_color, "blue");
}

TEST(OverflowingPalette, TheTargetMayBeAbsentFromTheBoard) {
  Scene scene = overflowing_palette({190, 180, 90});
  std::ranges::replace(scene.cells, 2, 0);
  EXPECT_EQ(read_board(scene.paint()).frame_color, "yellow");
}

TEST(OverflowingPalette, NoTargetIsTakenFromAPlainOrAGrayFrame) {
  Scene plain = overflowing_palette({70, 110, 160});
  plain.has_vine = false;
  EXPECT_EQ(read_board(plain.paint(), {.has_locked_tiles = true}).frame_color, std::nullopt);
  EXPECT_EQ(read_board(overflowing_palette({140, 140, 142}).paint(), {.has_locked_tiles = true}).frame_color,
            std::nullopt);
}

TEST(Markers, OnSeveralCellsMarkNoStart) {
  Scene scene = plain_app();
  scene.marker = {.place = {2, 3}};
  Image image = scene.paint();
  scene.marker->place = {5, 5};
  const Image second = scene.paint();
  const auto half = static_cast<std::ptrdiff_t>(image.offset(0, 27 + 4 * 24));
  std::copy(second.rgba.begin() + half, second.rgba.end(), image.rgba.begin() + half);
  expect_exact(image, scene);
  EXPECT_EQ(read_board(image).marked_cell, std::nullopt);
}

}  // namespace
}  // namespace minpaint::test_pictures
