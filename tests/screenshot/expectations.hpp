#pragma once

#include <random>

#include "screenshot/read.hpp"
#include "screenshot/scene.hpp"

namespace minpaint::test_pictures {

int between(std::mt19937& random, int least, int most);

/// Scaled, and passed through JPEG.
Image degraded(const Image& image, double scale, int quality);

void expect_cells(const screenshot::Reading& reading, const Scene& scene);
/// The scene's cells, with none in doubt.
void expect_exact(const Image& image, const Scene& scene, const screenshot::Hints& hints = {});

}  // namespace minpaint::test_pictures
