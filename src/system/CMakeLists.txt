# Files, cores and memory, for the front ends that run on an operating system.
add_library(minpaint_system STATIC files.cpp journal.cpp machine.cpp platform_posix.cpp platform_windows.cpp)
target_link_libraries(minpaint_system PUBLIC minpaint_formats Threads::Threads)
