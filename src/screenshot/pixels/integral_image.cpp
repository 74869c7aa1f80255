#include "screenshot/pixels/integral_image.hpp"

#include <algorithm>
#include <utility>

#include "graphics/projection.hpp"

namespace minpaint::screenshot {
namespace {

// Clear pixels take a color that no game uses, so that the edge of a clear hole is seen like any other.
constexpr Rgb kClear{7, 251, 133};

int nearest(double position, int least, int most) {
  return static_cast<int>(std::clamp<double>(position + 0.5, least, most));
}

}  // namespace

IntegralImage::IntegralImage(Image image) : image_(std::move(image)), sums_((width() + 1) * (height() + 1)) {
  for (int y = 0; y < height(); ++y) {
    Sum in_row{};
    for (int x = 0; x < width(); ++x) {
      if (image_.is_clear(x, y)) image_.set(x, y, kClear, 0);
      Sum& sum = sums_[(y + 1) * (width() + 1) + x + 1];
      for (int channel = 0; channel < 3; ++channel) {
        in_row[channel] += image_.rgba[image_.offset(x, y) + channel];
        sum[channel] = sum_before(x + 1, y)[channel] + in_row[channel];
      }
    }
  }
}

bool IntegralImage::is_clear(Point point) const {
  return image_.is_clear(nearest(point.x - 0.5, 0, width() - 1), nearest(point.y - 0.5, 0, height() - 1));
}

ColorVector IntegralImage::pixel(int x, int y) const {
  return to_vector(image_.at(std::clamp(x, 0, width() - 1), std::clamp(y, 0, height() - 1)));
}

std::vector<ColorVector> IntegralImage::blurred_row(int y) const {
  std::vector<ColorVector> row(width());
  const Sum* above = &sum_before(0, y - 1);
  const Sum* below = &sum_before(0, y + 2);
  for (int x = 1; x + 1 < width(); ++x) {
    const auto mean = [&](int i) {
      return static_cast<float>(below[x + 2][i] - below[x - 1][i] - above[x + 2][i] + above[x - 1][i]) *
             (1.0F / 9);
    };
    row[x] = {mean(0), mean(1), mean(2)};
  }
  return row;
}

IntegralImage IntegralImage::transposed() const {
  return IntegralImage(projected(image_, Projection::transposition(), height(), width()));
}

ColorVector IntegralImage::mean(Point top_left, Point bottom_right) const {
  const int left = nearest(top_left.x, 0, width() - 1);
  const int top = nearest(top_left.y, 0, height() - 1);
  const int right = nearest(bottom_right.x, left + 1, width());
  const int bottom = nearest(bottom_right.y, top + 1, height());
  const auto total = [&](int channel) {
    return static_cast<float>(sum_before(right, bottom)[channel] - sum_before(left, bottom)[channel] -
                              sum_before(right, top)[channel] + sum_before(left, top)[channel]);
  };
  return ColorVector{total(0), total(1), total(2)} * (1.0 / ((right - left) * (bottom - top)));
}

}  // namespace minpaint::screenshot
