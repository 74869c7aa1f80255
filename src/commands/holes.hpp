#pragma once

#include <vector>

#include "commands/request.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

/// Makes holes of the colors that the request names; or else notes a color that may stand for them.
void apply_holes(formats::Record& record, const Request& request, std::vector<Diagnostic>& notes);

}  // namespace minpaint::commands
