#pragma once

#include <exception>
#include <string>

#include "c/call.hpp"
#include "text/diagnostic.hpp"

// The replies of docs/embedding.md, as JSON.
namespace minpaint::c {

/// Throws `InputError` for a request that is wrong as a whole.
std::string answer_request(const Call& call);
std::string error_reply(const std::exception& error);

std::string diagnostic_json(const Diagnostic& diagnostic);

}  // namespace minpaint::c
