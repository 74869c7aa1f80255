#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace minpaint::commands {

/// What an option holds. `Request::Value` has a type for each.
enum class OptionKind : std::uint8_t {
  flag,
  integer,
  range,
  seconds,
  bytes,
  choice,
  text,
  file_to_write,  ///< Its name, when typed. A program says `true`, and gets the text with the result.
  encoding,
  size,
  box,
  origin,
  color,
  colors,
  moves,
  mask,
  board
};

/// A row of the table of options. Parsing, help, the man page and completion all come from it.
struct Option {
  std::string_view name;  ///< As a keyword and as a key.
  OptionKind kind;
  std::string_view commands;     ///< Those that take it, between spaces.
  std::string_view placeholder;  ///< What help calls its value.
  std::string_view help;
  std::string_view otherwise;      ///< What holds without it, in words; or
  std::string_view default_value;  ///< the value that it then has.
  std::int64_t least = 0;
  std::int64_t most = INT32_MAX;
  std::vector<std::string_view> choices;  ///< All the values of a `choice`, or some of another kind's.
  std::string_view other_flag;            ///< If the command line does not call it by its name.
  char letter = 0;                        ///< Of its short flag, if it has one.
  bool is_for_terminal = false;  ///< It is about printing or batches, which a library leaves to its caller.

  /// On the command line, without the dashes before it.
  std::string flag() const;
  /// With its choices and its default.
  std::string full_help() const;
};

const std::vector<Option>& all_options();
std::vector<const Option*> options_of(std::string_view command);

/// `--max-moves 3`. A `Spelling`.
std::string spell_as_flag(std::string_view name, std::string_view value);
/// `max_moves=3` or `max_moves: 3`, as a language with this `sign` and this word for `yes` writes it.
std::string spell_as_keyword(std::string_view name, std::string_view value, std::string_view sign,
                             std::string_view yes);

}  // namespace minpaint::commands
