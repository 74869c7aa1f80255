# Picture files to plain pixels.
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp)

add_library(minpaint_decode STATIC decode.cpp exif.cpp jpeg.cpp png.cpp webp.cpp)
target_link_libraries(minpaint_decode PUBLIC minpaint_screenshot PRIVATE PNG::PNG JPEG::JPEG PkgConfig::WebP)
