#pragma once

#include <string>
#include <string_view>
#include <vector>

// The table of commands as the command line shows it, with the commands that only it has. The parser, --help,
// the man page and shell completion all come from it.
namespace minpaint::cli {

struct OptionDefinition {
  std::string name;   ///< Without its dashes.
  std::string value;  ///< What help calls its value; empty for a flag. "FILE" completes to file names.
  std::string help;
  std::vector<std::string> choices;  ///< Offered by completion.
  std::string key;                   ///< In a `Request`.
  char letter = 0;                   ///< Of its short flag, if it has one.
};

struct CommandDefinition {
  std::string name;
  std::string summary;
  std::string operand;  ///< What help calls the one bare argument, if there is one.
  std::string operand_help;
  std::vector<std::string> operand_choices;
  std::vector<OptionDefinition> options;
  std::vector<std::string> examples;
};

inline constexpr std::string_view kTagline = "the fewest operations that repaint a grid, proved";

const std::vector<CommandDefinition>& command_definitions();

}  // namespace minpaint::cli
