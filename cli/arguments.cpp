// The only file that sees CLI11, which is slow to compile. Values stay text here: a `Request` judges them.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/definitions.hpp"
#include "cli/help.hpp"
#include "minpaint/error.hpp"

namespace minpaint::cli {
namespace {

const CommandDefinition& command_named(const std::string& name) {
  const auto& commands = command_definitions();
  const auto found = std::ranges::find(commands, name, &CommandDefinition::name);
  if (found == commands.end())
    throw InputError("\"" + name.substr(0, 60) + "\" is not a command: see minpaint --help");
  return *found;
}

bool is_help(const std::string& word) {
  return word == "--help" || word == "-h";
}

// "-" and "-1,2" are boards.
bool is_option(const std::string& word) {
  return word.starts_with("--") || (word.size() == 2 && word[0] == '-' && word[1] >= 'A');
}

void refuse_extras(const CommandDefinition& command, const std::vector<std::string>& extras) {
  if (extras.empty()) return;
  const std::string word = extras.front().substr(0, 60);
  const std::string advice = ": see minpaint " + command.name + " --help";
  if (word.starts_with('-')) throw InputError(command.name + " has no option " + word + advice);
  if (command.operand.empty()) throw InputError(command.name + " does not take \"" + word + "\"" + advice);
  throw InputError("\"" + word + "\" is one " + command.operand +
                   " too many: put quotes around an argument with spaces in it");
}

Arguments parse_command(const CommandDefinition& command, std::vector<std::string> words) {
  Arguments arguments{.command = command.name};
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  for (const OptionDefinition& option : command.options) {
    if (option.value.empty()) {
      app.add_flag("--" + option.name)->disable_flag_override();
    } else {
      app.add_option("--" + option.name);
    }
  }
  std::ranges::reverse(words);  // As CLI11 takes them.
  app.parse(words);
  for (const OptionDefinition& option : command.options) {
    const CLI::Option& given = *app.get_option("--" + option.name);
    if (given.count() == 0) continue;
    const std::string& value = arguments.options[option.key] = given.results().back();
    if (value.starts_with("--")) throw InputError("--" + option.name + " needs a value");
  }
  // The operand is taken from the leftovers, because CLI11 would unpack "[...]" as a list of its own.
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (!command.operand.empty() && !extras.empty() && !is_option(extras.front())) {
    arguments.operand = extras.front();
    extras.erase(extras.begin());
  }
  refuse_extras(command, extras);
  return arguments;
}

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words) {
  if (words.empty()) return {.help = overview()};
  if (words.front() == "--version") return {.help = version_line()};
  if (words.front() == "help" || is_help(words.front()))
    return {.help = words.size() == 1 ? overview() : help_for(command_named(words[1]))};
  const CommandDefinition& command = command_named(words.front());
  if (std::ranges::any_of(words, is_help)) return {.help = help_for(command)};
  try {
    return parse_command(command, {words.begin() + 1, words.end()});
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string message = error.what();
    if (!message.ends_with("missing")) throw InputError(message);
    throw InputError(message.substr(0, message.find(':')) + " needs a value");
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
}

}  // namespace minpaint::cli
