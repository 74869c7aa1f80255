# Drawings as PNG and GIF, and the font of their labels.

# The font's file goes into the program whole, with the license that it holds, so no installed copy is needed.
file(READ ${MINPAINT_FONT} font_bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" font_bytes "${font_bytes}")
set(font_source ${CMAKE_CURRENT_BINARY_DIR}/font_file.cpp)
file(CONFIGURE OUTPUT ${font_source} CONTENT "extern \"C\" const unsigned char minpaint_font_file[] = \"@font_bytes@\";\n" @ONLY)
set_source_files_properties(${font_source} PROPERTIES COMPILE_OPTIONS "${MINPAINT_NO_WARNINGS}")

add_library(minpaint_encode STATIC font.cpp gif.cpp png.cpp ${font_source})
target_include_directories(minpaint_encode SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(minpaint_encode PUBLIC minpaint_render PRIVATE PNG::PNG PkgConfig::Cgif)
