find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET libwebp)

minpaint_test(screenshot_tests
  SOURCES apps_test.cpp camera.cpp decode_test.cpp expectations.cpp files.cpp photographs_test.cpp
    read_test.cpp scene.cpp shapes_test.cpp
  LIBRARIES minpaint_decode JPEG::JPEG ZLIB::ZLIB PkgConfig::WebP)
target_compile_definitions(screenshot_tests PRIVATE SCREENSHOT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
