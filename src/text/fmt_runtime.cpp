// The one function of fmt's library that minpaint calls. With a copy of their own, the Python module, the
// C library and the WebAssembly need no libfmt, though the readers are compiled just as for the program.
#define FMT_HEADER_ONLY 1
#include <fmt/format.h>

namespace {

[[gnu::used]] std::string (*const kVformat)(fmt::string_view, fmt::format_args) = &fmt::vformat;

}  // namespace
