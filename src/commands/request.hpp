#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "commands/games.hpp"
#include "commands/options.hpp"
#include "commands/table.hpp"
#include "formats/json/tree.hpp"
#include "formats/move_text.hpp"
#include "formats/reader.hpp"
#include "formats/typed_values.hpp"

namespace minpaint::commands {

/// The pixels of a picture's file. Each front end has its platform's. Throws `InputError`.
using Decode = std::function<Image(std::string_view bytes)>;

/// A command and its options, checked against their table. Each way to give one throws `InputError`.
class Request {
 public:
  using Value =
      std::variant<bool, std::int64_t, double, std::uint64_t, std::string, Size, Box, formats::OriginChoice,
                   Color, std::vector<Color>, formats::MoveLists, Mask, formats::Range, formats::Record>;

  explicit Request(const Command& command);

  /// As a person types it. A flag's text is ignored.
  void type(std::string_view name, std::string_view text);
  /// From a program: an object whose values are of the options' own types, or as they are typed. Null is
  /// absent.
  void give(formats::Value options);
  /// Moves, a mask or a board, from a file. Give the other options first, since some say how to read it.
  void load(std::string_view name, formats::Source source, const Decode& decode);

  const Command& command() const { return *command_; }
  bool has(std::string_view name) const { return values_.contains(name); }
  /// Null if the option was not given and has no default.
  template <class Type>
  const Type* find(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? nullptr : &std::get<Type>(found->second);
  }
  template <class Type>
  std::optional<Type> get(std::string_view name) const {
    const auto* const value = find<Type>(name);
    return value == nullptr ? std::nullopt : std::optional(*value);
  }
  std::optional<std::int64_t> integer(std::string_view name) const { return get<std::int64_t>(name); }
  template <class Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const auto* const word = find<std::string>(name);
    return word == nullptr ? std::nullopt : std::optional(formats::parse_name<Enum>(*word, name));
  }

  /// With `holes` "none".
  bool has_no_holes() const;
  /// Null without one.
  const Game* game() const;
  /// The option, or else the game's.
  std::optional<Tiling> tiling() const;
  std::optional<formats::OriginChoice> origin() const;
  formats::ReadOptions reading() const;

 private:
  const Option& option_named(std::string_view name, bool is_from_program) const;
  void set(const Option& known, std::string_view given, const std::function<Value()>& parse);

  const Command* command_;
  std::vector<const Option*> options_;
  std::map<std::string_view, Value> values_;
};

}  // namespace minpaint::commands
