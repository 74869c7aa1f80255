#include "cli/completion.hpp"

#include "cli/definitions.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

std::string spaced(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

// The start of a help text, without the characters that a shell would need escaped.
std::string brief(const std::string& help) {
  std::string text(trim(std::string_view(help).substr(0, help.find_first_of(":;("))));
  std::erase_if(text, [](char c) { return is_one_of(c, "'\"[]\\"); });
  return text;
}

bool takes_file(const OptionDefinition& option) {
  return option.value == "FILE" || option.value == "MOVES";
}

std::string bash_script() {
  std::string commands;
  std::string cases;
  for (const CommandDefinition& command : command_definitions()) {
    commands += command.name + " ";
    std::string options;
    for (const OptionDefinition& option : command.options) {
      options += "--" + option.name + " ";
      if (!option.value.empty())
        cases +=
            fmt::format("    {}:--{}) words='{}' ;;\n", command.name, option.name, spaced(option.choices));
    }
    cases += fmt::format("    {}:*) if [[ $word == -* ]]; then words='{}--help'; else words='{}'; fi ;;\n",
                         command.name, options, spaced(command.operand_choices));
  }
  // Bash hands over "--game=k" as three words. A line that names no command is `flood`'s.
  return fmt::format(R"sh(_minpaint() {{
  local commands='{}' command=${{COMP_WORDS[1]}} words=
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
  if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD-2]}}; fi
  if [[ " $commands" != *" $command "* ]]; then command=flood; fi
  case $command:$previous in
{}  esac
  if ((COMP_CWORD == 1)); then words="$commands--help --version"; fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _minpaint minpaint
)sh",
                     commands, cases);
}

std::string zsh_arguments(const CommandDefinition& command) {
  std::string specs = "'--help[Print help]'";
  for (const OptionDefinition& option : command.options) {
    specs += fmt::format(" \\\n      '--{}[{}]", option.name, brief(option.help));
    if (!option.value.empty())
      specs += fmt::format(":{}:{}", option.value,
                           takes_file(option) ? "_files" : "(" + spaced(option.choices) + ")");
    specs += "'";
  }
  if (command.operand.empty()) return specs;
  return specs + fmt::format(" \\\n      '1:{}:{}'", command.operand,
                             command.operand_choices.empty() ? "_files"
                                                             : "(" + spaced(command.operand_choices) + ")");
}

std::string zsh_script() {
  std::string commands;
  std::string cases;
  for (const CommandDefinition& command : command_definitions()) {
    commands += fmt::format("    '{}:{}'\n", command.name, brief(command.summary));
    cases += fmt::format("    {}) _arguments {} ;;\n", command.name, zsh_arguments(command));
  }
  return fmt::format(R"sh(#compdef minpaint
_minpaint() {{
  local -a subcommands=(
{}  )
  if ((CURRENT == 2)); then _describe command subcommands; return; fi
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
}}
if [[ $funcstack[1] == _minpaint ]]; then _minpaint "$@"; else compdef _minpaint minpaint; fi
)sh",
                     commands, cases);
}

std::string fish_script() {
  std::string script;
  for (const CommandDefinition& command : command_definitions()) {
    script += fmt::format("complete -c minpaint -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                          brief(command.summary));
    const std::string start =
        fmt::format("complete -c minpaint -n '__fish_seen_subcommand_from {}'", command.name);
    if (!command.operand_choices.empty())
      script += fmt::format("{} -f -a '{}'\n", start, spaced(command.operand_choices));
    for (const OptionDefinition& option : command.options) {
      script += fmt::format("{} -l {} -d '{}'", start, option.name, brief(option.help));
      if (!option.value.empty())
        script += takes_file(option) ? " -r" : " -x -a '" + spaced(option.choices) + "'";
      script += "\n";
    }
  }
  return script;
}

}  // namespace

std::string completion_script(std::string_view shell) {
  if (shell == "bash") return bash_script();
  if (shell == "zsh") return zsh_script();
  if (shell == "fish") return fish_script();
  fail("SHELL must be bash, zsh or fish; not {}", quote(shell));
}

}  // namespace minpaint::cli
