#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "commands/boards.hpp"
#include "commands/run.hpp"

namespace minpaint::c {

/// `max_moves: 3`. A `Spelling`.
std::string spell_as_key(std::string_view name, std::string_view value);

/// One call through the C interface: a JSON object of arguments, and bytes for what JSON holds badly.
class Call {
 public:
  /// `bytes` must outlive it. Its methods throw `InputError`.
  Call(std::string_view json, std::string_view bytes);

  /// Nothing if the argument is absent or null.
  std::optional<formats::Value> find(std::string_view key) const;
  formats::Value at(std::string_view key) const;
  int count(std::string_view key) const;
  bool flag(std::string_view key) const;
  /// Refuses any other argument than these, between spaces.
  void allow_only(std::string_view keys) const;

  /// Of "command" and "options".
  commands::Request request() const;
  /// Those in "board"; or in the bytes, which are pixels if there is a "width", and otherwise text.
  formats::Splitter boards(const commands::Request& request) const;

  const std::atomic<bool>* interrupt = nullptr;
  std::function<void(const std::string&)> watch;  ///< Takes each partial result.

  // What a language with more than C's means may lend.
  Spelling spelling;
  commands::Decode decode;
  std::optional<formats::Source> source;     ///< In place of the bytes.
  const formats::Record* record = nullptr;   ///< In place of "board".
  std::map<std::string, std::string> files;  ///< The contents of those that options name.
  bool has_long_numbers = false;             ///< Its JSON reader rounds none.

 private:
  formats::Tree arguments_;
  std::string_view bytes_;
};

}  // namespace minpaint::c
