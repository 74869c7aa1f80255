#pragma once

#include <string>

#include "c/call.hpp"

// What differs between the shared library (native_host.cpp) and the WebAssembly module
// (web/binding/host.cpp).
namespace minpaint::c {

/// With the threads and the memory for a solve on a board whose text took `board_bytes`. One that `shares`
/// them with others gets one thread's part. Throws `InputError`.
commands::Context host_context(const commands::Request& request, std::size_t board_bytes, bool shares);

/// The reply. Throws what `answer_request` does.
std::string host_answer(const Call& call);

}  // namespace minpaint::c
