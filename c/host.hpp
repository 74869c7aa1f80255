#pragma once

#include <string>

#include "c/call.hpp"

// What differs between the shared library (native_host.cpp) and the WebAssembly module
// (web/binding/host.cpp).
namespace minpaint::c {

/// The threads and the memory for a request's solves. Throws `InputError`.
Limits host_limits(const commands::Request& request);

/// The reply. Throws what `answer_request` does.
std::string host_answer(const Call& call);

}  // namespace minpaint::c
