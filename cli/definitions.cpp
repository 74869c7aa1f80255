#include "cli/definitions.hpp"

#include "commands/options.hpp"
#include "commands/table.hpp"

namespace minpaint::cli {
namespace {

CommandDefinition definition_of(const commands::Command& command) {
  CommandDefinition definition = {.name = std::string(command.name),
                                  .summary = std::string(command.summary),
                                  .examples = {command.examples.begin(), command.examples.end()}};
  if (command.takes_board()) {
    definition.operand = "BOARD";
    definition.operand_help =
        "A text file, a screenshot (PNG, JPEG or WebP), - for standard input, or the pasted grid itself";
  }
  for (const commands::Option* known : commands::options_of(command.name)) {
    definition.options.push_back({known->flag(),
                                  std::string(known->placeholder),
                                  known->full_help(),
                                  {known->choices.begin(), known->choices.end()},
                                  std::string(known->name),
                                  known->letter});
  }
  return definition;
}

std::vector<CommandDefinition> all_definitions() {
  std::vector<CommandDefinition> all;
  for (const commands::Command& command : commands::all_commands()) all.push_back(definition_of(command));
  all.push_back({.name = "completion",
                 .summary = "Print a script that completes commands and options in a shell",
                 .operand = "SHELL",
                 .operand_help = "bash, zsh or fish",
                 .operand_choices = {"bash", "zsh", "fish"},
                 .examples = {"minpaint completion bash"}});
  all.push_back({.name = "man", .summary = "Print the man page, for man -l -", .examples = {"minpaint man"}});
  return all;
}

}  // namespace

const std::vector<CommandDefinition>& command_definitions() {
  static const std::vector<CommandDefinition> all = all_definitions();
  return all;
}

}  // namespace minpaint::cli
