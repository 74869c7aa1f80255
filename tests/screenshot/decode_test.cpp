#include "screenshot/decode/decode.hpp"

#include <gmock/gmock.h>

#include <array>

#include "board/refusal.hpp"
#include "screenshot/files.hpp"
#include "screenshot/scene.hpp"

namespace minpaint::test_pictures {
namespace {

using namespace std::string_literals;
using screenshot::decode;
using ::testing::ElementsAre;

constexpr char kGray = 0;
constexpr char kTrueColor = 2;
constexpr char kIndexed = 3;

Image small_board() {
  return Scene{.rows = 2, .cols = 3, .cells = {0, 1, 2, 3, 4, 5}, .pitch = 16}.paint();
}

TEST(Decode, APaletteKeepsItsTransparency) {
  const std::string palette = png_chunk("PLTE", "\1\2\3\xFF\x80\0"s) + png_chunk("tRNS", "\0"s);
  const Image image = decode(png_file(2, 1, 1, kIndexed, "\0\x40"s, palette));
  EXPECT_TRUE(image.is_clear(0, 0));
  EXPECT_FALSE(image.is_clear(1, 0));
  EXPECT_EQ(to_hex(image.at(1, 0)), "#ff8000");
}

TEST(Decode, SixteenBitsAreTheSameColorsAsEight) {
  EXPECT_THAT(decode(png_file(1, 1, 16, kTrueColor, "\0\x20\x20\x80\x80\xC0\xC0"s)).rgba,
              ElementsAre(0x20, 0x80, 0xC0, 255));
}

TEST(Decode, EveryExifOrientationComesUpright) {
  const std::array<std::string, 10> expected = {"",          "abc/def/",  "cba/fed/",  "fed/cba/",
                                                "def/abc/",  "ad/be/cf/", "da/eb/fc/", "fc/eb/da/",
                                                "cf/be/ad/", "abc/def/"};
  for (int orientation = 1; orientation <= 9; ++orientation) {
    const std::string exif =
        png_chunk("eXIf", exif_with_orientation(static_cast<char>(orientation), orientation % 2 == 0));
    const Image image = decode(png_file(3, 2, 8, kGray, "\0abc\0def"s, exif));
    std::string seen;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) seen += static_cast<char>(image.at(x, y).g);
      seen += '/';
    }
    EXPECT_EQ(seen, expected[orientation]) << orientation;
  }
}

TEST(Decode, AJpegIsTurnedToo) {
  const Image image = decode(jpeg_file(small_board(), 95, exif_with_orientation(6, true)));
  ASSERT_EQ(image.width, 32);
  EXPECT_NEAR(image.at(8, 8).g, kGameColors[3].g, 6);
}

TEST(Decode, ExifThatIsCutShortIsIgnored) {
  const std::string exif = exif_with_orientation(6, false);
  for (std::size_t size = 1; size < 19; ++size)
    EXPECT_EQ(decode(jpeg_file(small_board(), 50, exif.substr(0, size))).width, 48);
}

TEST(Decode, LosslessWebpIsExact) {
  Image image = small_board();
  image.set(3, 3, {9, 8, 7}, 100);
  EXPECT_EQ(decode(lossless_webp_file(image)).rgba, image.rgba);
}

TEST(Decode, AFileCutAnywhereIsRefused) {
  const std::string jpeg = jpeg_file(small_board(), 80);
  // A JPEG's last two bytes only mark its end.
  for (const std::string& file : {png_file(3, 2, 8, kGray, "\0abc\0def"s), jpeg.substr(0, jpeg.size() - 2),
                                  lossless_webp_file(small_board())}) {
    for (std::size_t size = 0; size < file.size(); ++size)
      EXPECT_THROW(decode(file.substr(0, size)), InputError) << size;
  }
}

TEST(Decode, ASizeIsCheckedBeforeAnyPixel) {
  EXPECT_REFUSED(decode(png_file(100'000, 100'000, 8, kGray, "")), "past the limit of 64 million");
  EXPECT_REFUSED(decode(png_file(7000, 7000, 8, kGray, "")), "too short for its size");
  std::string jpeg = jpeg_file(small_board(), 80);
  const std::size_t size_field = jpeg.find("\xFF\xC0") + 5;
  EXPECT_REFUSED(decode(jpeg.replace(size_field, 4, "\xF0\0\xF0\0"s)), "past the limit");
  EXPECT_REFUSED(decode(jpeg.replace(size_field, 4, "\x10\0\x10\0"s)), "too short for its size");
}

TEST(Decode, ARefusalNamesItsCause) {
  EXPECT_REFUSED(decode("GIF89a"), "not a PNG, JPEG or WebP");
  EXPECT_REFUSED(decode(png_file(3, 2, 8, kGray, "\0abc"s)), "the PNG file is broken");
}

}  // namespace
}  // namespace minpaint::test_pictures
