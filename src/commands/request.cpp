#include "commands/request.hpp"

#include <algorithm>

#include "commands/batch.hpp"
#include "commands/boards.hpp"
#include "commands/screenshots.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/json/values.hpp"
#include "formats/mask_reader.hpp"
#include "formats/move_text.hpp"
#include "formats/typed_values.hpp"
#include "text/decoder.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

// Options that exclude each other.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kRivals = {{{"shape", "mask"},
                                                                                   {"output", "count_only"},
                                                                                   {"like", "size"},
                                                                                   {"from", "size"},
                                                                                   {"json", "csv"},
                                                                                   {"resume", "output"}}};

// An option's board gives a shape, so its dots are holes.
formats::Record only_board_in(formats::Source source, const Decode& decode) {
  const Request reading(command_named("read"));
  Boards boards(std::move(source), reading, decode, {.dots_are_holes = true});
  return only_board([&] { return boards.next(); })().value_or(formats::Entry()).parse();
}

Request::Value typed_value(const Option& known, std::string_view text) {
  const std::string subject = option(known.name);
  switch (known.kind) {
    case OptionKind::flag:
      return true;
    case OptionKind::integer:
      return parse_integer(text, subject, known.least, known.most);
    case OptionKind::range:
      return formats::parse_range(text, subject);
    case OptionKind::seconds:
      return parse_seconds(text, subject);
    case OptionKind::bytes:
      return parse_bytes(text, subject);
    case OptionKind::choice:
      return std::string(known.choices[formats::parse_choice(text, known.choices, subject)]);
    case OptionKind::encoding:
      require_encoding(std::string(text), subject);
      [[fallthrough]];
    case OptionKind::text:
    case OptionKind::file_to_write:
      return std::string(text);
    case OptionKind::size:
      return formats::parse_size(text, subject);
    case OptionKind::box:
      return formats::parse_box(text, subject);
    case OptionKind::origin:
      return formats::parse_origin(text, subject);
    case OptionKind::color:
      return formats::parse_color(text, subject);
    case OptionKind::colors:
      return formats::parse_colors(text, subject);
    case OptionKind::moves:
      return formats::MoveLists{formats::parse_clicks(text, subject)};
    case OptionKind::mask:
      return formats::read_mask(formats::source_of(text), std::nullopt);
    case OptionKind::board:
      return formats::read_records(text, {.dots_are_holes = true}).front();
  }
  return {};
}

// A size, a range, a box or a place may be a list of its numbers.
std::string text_of(const Option& known, formats::Value value) {
  const std::string subject = option(known.name);
  if (!value.is(formats::Kind::list)) return std::string(formats::text_of(value, subject));
  std::vector<std::string_view> parts;
  for (const formats::Value part : value) parts.push_back(formats::text_of(part, subject));
  if (known.kind == OptionKind::range) return joined(parts, "-");
  return joined(parts, known.kind == OptionKind::size ? "x" : ",");
}

bool is_yes_or_no(const Option& known) {
  return known.kind == OptionKind::flag || known.kind == OptionKind::file_to_write;
}

// No solve fits in so few bytes, so they were meant as MiB.
std::uint64_t bytes_in(formats::Value number, const std::string& subject) {
  constexpr std::uint64_t kFewestBytes = 1 << 17;
  const std::uint64_t bytes = parse_bytes(number.json() + "B", subject);
  if (bytes > 0 && bytes < kFewestBytes)
    fail("as a number, {0} is in bytes: for MiB, write \"{1}M\"", subject, bytes);
  return bytes;
}

Request::Value given_value(const Option& known, formats::Value value) {
  const std::string subject = option(known.name);
  if (is_yes_or_no(known)) return formats::flag_of(value, subject);
  if (known.kind == OptionKind::color) return formats::color_of(value, subject);
  if (known.kind == OptionKind::bytes && value.is(formats::Kind::number)) return bytes_in(value, subject);
  if (known.kind == OptionKind::colors && value.is(formats::Kind::list))
    return formats::colors_of(value, subject);
  if (known.kind == OptionKind::moves && !value.is(formats::Kind::string))
    return formats::MoveLists{formats::clicks_of(value)};
  if (known.kind == OptionKind::mask && !value.is(formats::Kind::string))
    return formats::mask_of(value, subject);
  if (known.kind == OptionKind::board && !value.is(formats::Kind::string))
    return formats::record_of(value, 0);
  return typed_value(known, text_of(known, value));
}

}  // namespace

Request::Request(const Command& command) : command_(&command), options_(options_of(command.name)) {
  for (const Option* known : options_) {
    if (!known->default_value.empty()) values_[known->name] = typed_value(*known, known->default_value);
  }
}

void Request::type(std::string_view name, std::string_view text) {
  const Option& known = option_named(name, false);
  set(known, text, [&] { return typed_value(known, text); });
}

void Request::give(formats::Value options) {
  formats::for_each_member(options, [&](std::string_view name, formats::Value value) {
    const Option& known = option_named(name, true);
    if (value.is(formats::Kind::null) || (is_yes_or_no(known) && value.json() == "false")) return;
    set(known, value.text(), [&] { return given_value(known, value); });
  });
}

void Request::load(std::string_view name, formats::Source source, const Decode& decode) {
  const Option& known = option_named(name, false);
  const formats::ReadOptions how = reading();
  set(known, {}, [&]() -> Value {
    try {
      if (known.kind == OptionKind::moves) return formats::read_moves(std::move(source), how.encoding);
      if (known.kind == OptionKind::board) return only_board_in(std::move(source), decode);
      if (const std::optional<std::string> picture = take_picture(source)) return mask_in(decode(*picture));
      return formats::read_mask(std::move(source), how.size, how.encoding);
    } catch (const InputError& error) {
      const Diagnostic cause = diagnostic_of(error);
      fail_at(cause.line, "in {}, {}", option(known.name), cause.message);
    }
  });
}

const Option& Request::option_named(std::string_view name, bool is_from_program) const {
  std::vector<std::string_view> names;
  for (const Option* known : options_) {
    if (is_from_program && known->is_for_terminal) continue;
    if (known->name == name) return *known;
    names.push_back(known->name);
  }
  fail_as("usage", "{} has no option {}; it has {}", command_->name, quote(name), joined(names, ", "));
}

void Request::set(const Option& known, std::string_view given, const std::function<Value()>& parse) {
  try {
    values_[known.name] = parse();
  } catch (const InputError& error) {
    Diagnostic cause = diagnostic_of(error);
    if (cause.code.empty()) cause.code = "option";
    cause.option = known.name;
    cause.value = printable(given);
    throw Refusal(std::move(cause));
  }
  for (const auto& [first, second] : kRivals) {
    if (has(first) && has(second)) fail_as("usage", "give {} or {}, not both", option(first), option(second));
  }
}

const Game* Request::game() const {
  return game_named(get<std::string>("game").value_or(""));
}

bool Request::has_no_holes() const {
  const auto* const named = command_->takes_board() ? find<std::vector<Color>>("holes") : nullptr;
  return named != nullptr && named->size() == 1 && fold_case(named->front().name) == "none";
}

std::optional<Tiling> Request::tiling() const {
  return has("tiling") || game() == nullptr ? choice<Tiling>("tiling") : game()->tiling;
}

std::optional<formats::OriginChoice> Request::origin() const {
  using Choice = formats::OriginChoice;
  if (has("origin") || game() == nullptr) return get<Choice>("origin");
  return Choice{game()->is_from_corner ? Choice::Kind::cell : Choice::Kind::any};
}

formats::ReadOptions Request::reading() const {
  return {.format = choice<formats::Format>("format").value_or(formats::Format::automatic),
          .size = get<Size>("size"),
          .match_case = has("match_case"),
          .encoding = get<std::string>("encoding").value_or(""),
          .dots_are_colors = has_no_holes(),
          .has_target = has("target"),
          .has_origin = has("origin")};
}

}  // namespace minpaint::commands
