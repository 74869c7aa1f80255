# Picture files to plain pixels.
add_library(minpaint_decode STATIC decode.cpp exif.cpp jpeg.cpp png.cpp profile.cpp webp.cpp)
target_link_libraries(minpaint_decode PUBLIC minpaint_screenshot
  PRIVATE PNG::PNG JPEG::JPEG PkgConfig::WebP PkgConfig::Lcms)
