include(HeaderOnly)
borrow_host_headers(fmt::fmt fmt core.h)  # web/binding compiles what is not in them.
set(fmt_FOUND TRUE)
