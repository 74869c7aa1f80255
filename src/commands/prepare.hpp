#pragma once

#include <cstddef>
#include <vector>

#include "commands/request.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

/// Puts a request's options in force on the board at `index` of its input: they win over a game's rule, and
/// that over the record's own keys. Adds notes on what is taken for granted. Throws `InputError`.
void prepare(formats::Record& record, const Request& request, std::size_t index,
             std::vector<Diagnostic>& notes);

}  // namespace minpaint::commands
