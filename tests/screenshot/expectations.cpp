#include "screenshot/expectations.hpp"

#include <gtest/gtest.h>

#include "screenshot/decode/decode.hpp"
#include "screenshot/files.hpp"

namespace minpaint::test_pictures {

using screenshot::decode;
using screenshot::Hints;
using screenshot::read_board;
using screenshot::Reading;

int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Image degraded(const Image& image, double scale, int quality) {
  const auto scaled = [&](int length) { return static_cast<int>(length * scale); };
  return decode(jpeg_file(
      resampled(image, {0, 0, image.width, image.height}, scaled(image.width), scaled(image.height)),
      quality));
}

void expect_cells(const Reading& reading, const Scene& scene) {
  EXPECT_EQ(reading.board.tiling(), scene.tiling);
  ASSERT_EQ(std::pair(reading.board.rows(), reading.board.cols()), std::pair(scene.rows, scene.cols));
  EXPECT_EQ(pattern_of(reading.board), pattern_of(scene.cells));
}

void expect_exact(const Image& image, const Scene& scene, const Hints& hints) {
  const Reading reading = read_board(image, hints);
  expect_cells(reading, scene);
  for (const auto& doubt : reading.doubts) ADD_FAILURE() << doubt.cells.size() << " cells " << doubt.reason;
}

}  // namespace minpaint::test_pictures
