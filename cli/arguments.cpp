// The only file that sees CLI11, which is slow to compile. Values stay text here: a `Request` judges them.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/definitions.hpp"
#include "cli/help.hpp"
#include "system/platform.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

Refusal misuse(std::string message) {
  return Refusal(coded("usage", std::move(message)));
}

const CommandDefinition& command_named(const std::string& name) {
  const auto& commands = command_definitions();
  const auto found = std::ranges::find(commands, name, &CommandDefinition::name);
  if (found == commands.end())
    throw misuse("\"" + name.substr(0, 60) + "\" is not a command: see minpaint --help");
  return *found;
}

// Any other first word belongs to `flood`. A slip such as "flod" is not taken for a board.
bool is_meant_as_command(const std::string& word) {
  std::error_code error;
  if (std::ranges::count(command_definitions(), word, &CommandDefinition::name) > 0) return true;
  return word.size() > 1 &&
         std::ranges::all_of(word.substr(1), [](char c) { return c >= 'a' && c <= 'z'; }) &&
         word.front() != '-' && !std::filesystem::exists(platform::path_of(word), error);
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
  if (word.starts_with('-')) throw misuse(command.name + " has no option " + word + advice);
  if (command.operand.empty()) throw misuse(command.name + " does not take \"" + word + "\"" + advice);
  throw misuse("\"" + word + "\" is one " + command.operand +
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
      app.add_option((option.letter == 0 ? "--" : std::string{'-', option.letter} + ",--") + option.name);
    }
  }
  std::ranges::reverse(words);  // As CLI11 takes them.
  app.parse(words);
  for (const OptionDefinition& option : command.options) {
    const CLI::Option& given = *app.get_option("--" + option.name);
    if (given.count() == 0) continue;
    const std::string& value = arguments.options[option.key] = given.results().back();
    if (value.starts_with("--")) throw misuse("--" + option.name + " needs a value");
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
  const bool is_named = is_meant_as_command(words.front());
  const CommandDefinition& command = command_named(is_named ? words.front() : "flood");
  if (std::ranges::any_of(words, is_help)) return {.help = help_for(command)};
  try {
    return parse_command(command, {words.begin() + (is_named ? 1 : 0), words.end()});
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string message = error.what();
    if (!message.ends_with("missing")) throw misuse(message);
    throw misuse(message.substr(0, message.find(':')) + " needs a value");
  } catch (const CLI::ParseError& error) {
    throw misuse(error.what());
  }
}

}  // namespace minpaint::cli
