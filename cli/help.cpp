#include "cli/help.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

constexpr std::size_t kWidth = 80;

constexpr std::string_view kAboutBoards =
    "A BOARD may be typed rows, CSV, JSON, JSON Lines, an array pasted from code, or a game ID or save file "
    "of Simon Tatham's Flood. A dot is a hole. Rows and columns count from 0. Ctrl-C prints the best answer "
    "so far.";

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kExitStatuses = {{
    {"0", "There is an answer, proved or not"},
    {"1", "Proved impossible"},
    {"2", "Bad input or usage"},
    {"3", "A limit came before any answer"},
    {"130", "Interrupted"},
}};

// `text` wrapped in a column that starts at `indent`, with `term` to its left.
std::string entry(std::string_view term, std::string_view text, std::size_t indent) {
  std::string lines;
  std::string line = fmt::format("{:{}}", term.empty() ? "" : fmt::format("  {}", term), indent);
  if (!term.empty() && !line.ends_with("  ")) {
    lines = fmt::format("  {}\n", term);
    line.assign(indent, ' ');
  }
  for (const std::string_view word : split(text, " ")) {
    if (line.size() + word.size() > kWidth) {
      line.back() = '\n';
      lines += std::exchange(line, std::string(indent, ' '));
    }
    line.append(word).append(" ");
  }
  line.back() = '\n';
  return lines + line;
}

std::string usage(const CommandDefinition& command) {
  return fmt::format("minpaint {}{}{}{}", command.name, command.operand.empty() ? "" : " ", command.operand,
                     command.options.empty() ? "" : " [OPTIONS]");
}

std::string spelling(const OptionDefinition& option) {
  const std::string letter = option.letter == 0 ? "" : fmt::format("-{}, ", option.letter);
  return fmt::format("{}--{}{}{}", letter, option.name, option.value.empty() ? "" : " ", option.value);
}

std::string roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\'') {
      escaped += "\\(aq";
    } else {
      escaped.append(c == '-' || c == '\\' ? "\\" : "").push_back(c);
    }
  }
  return escaped;
}

std::string roff_entry(std::string_view term, std::string_view text) {
  return fmt::format(".TP\n.B {}\n{}.\n", roff(term), roff(text));
}

std::string roff_section(const CommandDefinition& command) {
  std::string page = fmt::format(".SS \"{}\"\n{}.\n", roff(usage(command)), roff(command.summary));
  if (!command.operand.empty()) page += roff_entry(command.operand, command.operand_help);
  for (const OptionDefinition& option : command.options) page += roff_entry(spelling(option), option.help);
  page += ".PP\nFor example:\n.IP\n.EX\n";
  for (const std::string& example : command.examples) page += roff(example) + "\n";
  return page + ".EE\n";
}

}  // namespace

std::string version_line() {
  return "minpaint " MINPAINT_VERSION "\n";
}

std::string overview() {
  std::string text = fmt::format(
      "minpaint: {}\n\nUsage: minpaint COMMAND [BOARD] [OPTIONS]\n       minpaint BOARD [OPTIONS]    (for "
      "flood)\n\nCommands:\n",
      kTagline);
  for (const CommandDefinition& command : command_definitions())
    text += entry(command.name, command.summary, 14);
  text += "\n" + entry("", kAboutBoards, 0) + "\nExit status:\n";
  for (const auto& [status, meaning] : kExitStatuses) text += entry(status, meaning, 7);
  return text + fmt::format("\nExamples:\n  {}\n  minpaint flood --help\n  minpaint --version\n",
                            command_definitions().front().examples.front());
}

std::string help_for(const CommandDefinition& command) {
  constexpr std::size_t kIndent = 24;
  std::string text = fmt::format("{}.\n\nUsage: {}\n\n", command.summary, usage(command));
  if (!command.operand.empty()) text += entry(command.operand, command.operand_help, kIndent);
  for (const OptionDefinition& option : command.options)
    text += entry(spelling(option), option.help, kIndent);
  text += entry("--help", "Print this help", kIndent);
  text += command.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n";
  for (const std::string& example : command.examples) text += "  " + example + "\n";
  return text;
}

std::string man_page() {
  std::string page = fmt::format(".TH MINPAINT 1 \"\" \"minpaint {}\" \"User Commands\"\n", MINPAINT_VERSION);
  page += fmt::format(".SH NAME\nminpaint \\- {}\n", kTagline);
  page += ".SH SYNOPSIS\n.B minpaint\n.I COMMAND\n.RI [ BOARD ]\n.RI [ OPTIONS ]\n";
  page += fmt::format(".SH DESCRIPTION\n{}\n.SH COMMANDS\n", roff(kAboutBoards));
  for (const CommandDefinition& command : command_definitions()) page += roff_section(command);
  page += ".SH EXIT STATUS\n";
  for (const auto& [status, meaning] : kExitStatuses) page += roff_entry(status, meaning);
  page += ".PP\nA batch exits with 2 if any board was bad, and otherwise with its highest status.\n";
  return page + ".SH ENVIRONMENT\n" +
         roff_entry("NO_COLOR", "If it is not empty, boards are drawn without color");
}

}  // namespace minpaint::cli
