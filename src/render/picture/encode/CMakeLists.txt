# Drawings as PNG and GIF.
find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

add_library(minpaint_encode STATIC font.cpp gif.cpp png.cpp raster.cpp)
target_link_libraries(minpaint_encode PUBLIC minpaint_drawing PRIVATE PNG::PNG PkgConfig::Cgif)
