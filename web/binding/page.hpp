#pragma once

#include <string>

#include "c/call.hpp"

namespace minpaint::web {

/// What the page needs besides the commands, by the name in "call". web/module/calls.ts gives each one's
/// arguments and value. Returns that as JSON, or throws `InputError`.
std::string answer_page(const c::Call& call);

}  // namespace minpaint::web
