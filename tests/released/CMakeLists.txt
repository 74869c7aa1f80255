# It sees only the public headers, as a user's program does.
add_executable(released_program program.cpp)
target_link_libraries(released_program PRIVATE minpaint)
add_test(NAME Released.Program COMMAND released_program)
