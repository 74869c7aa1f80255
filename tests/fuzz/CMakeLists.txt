# Needs Clang; docs/development.md has the commands.
add_executable(fuzz_reader fuzz_reader.cpp)
target_link_libraries(fuzz_reader PRIVATE minpaint_formats)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)

add_executable(fuzz_checker fuzz_checker.cpp)
target_link_libraries(fuzz_checker PRIVATE minpaint_checker minpaint_formats)
target_link_options(fuzz_checker PRIVATE -fsanitize=fuzzer)
