include(HeaderOnly)
borrow_host_headers(fmt::fmt-header-only fmt core.h)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
set(fmt_FOUND TRUE)
