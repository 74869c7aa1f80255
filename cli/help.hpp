#pragma once

#include <string>

#include "cli/definitions.hpp"

namespace minpaint::cli {

std::string version_line();
/// `minpaint --help`.
std::string overview();
/// `minpaint COMMAND --help`.
std::string help_for(const CommandDefinition& command);
/// minpaint(1), in roff.
std::string man_page();

}  // namespace minpaint::cli
