#pragma once

#include <string>
#include <string_view>

#include "commands/table.hpp"

// A batch as a table for a spreadsheet. Each line has its end.
namespace minpaint::commands {

std::string csv_heading(const Command& command);
/// `result` is the JSON of a reply on `board`, which has its options in force, or is null if it was refused.
std::string csv_row(const Command& command, const formats::Record* board, std::string_view result);

}  // namespace minpaint::commands
