#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace minpaint::cli {

/// A command line, sorted but not yet understood.
struct Arguments {
  /// Empty if only `help` was asked for.
  std::string command;
  std::optional<std::string> operand;
  /// The options that were given, by their names in a `Request`.
  std::map<std::string, std::string, std::less<>> options;
  /// The text of --help or --version.
  std::string help;
};

/// `words` come after the program's name. Throws `InputError` for bad usage.
Arguments parse_arguments(const std::vector<std::string>& words);

}  // namespace minpaint::cli
