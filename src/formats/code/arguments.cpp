#include "formats/code/arguments.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostArguments = 6;

std::optional<Color> take_argument(CodeCursor& cursor, const Scalars& scalars) {
  if (std::optional<Color> scalar = take_scalar(cursor)) return scalar;
  const auto known = scalars.find(cursor.skip_blanks().take_word());
  return known == scalars.end() ? std::nullopt : std::optional(known->second);
}

// The keyword of `target="B"`, or the hint of `color: "B"`.
void skip_keyword(CodeCursor& cursor) {
  CodeCursor after = cursor;
  if (!after.skip_blanks().take_word().empty() && (after.take('=') || after.take(':'))) cursor = after;
}

// Up to the closing bracket, with a place such as `[1, 2]` as two of them.
std::optional<std::vector<Color>> take_arguments(CodeCursor& cursor, const Scalars& scalars) {
  std::vector<Color> arguments;
  while (cursor.take(',') && cursor.skip_blanks().peek() != ')' && arguments.size() <= kMostArguments) {
    skip_keyword(cursor);
    const bool is_place = cursor.take('[') || cursor.take('(') || cursor.take('{');
    for (int part = 0; part < (is_place ? 2 : 1); ++part) {
      const std::optional<Color> argument =
          part == 0 || cursor.take(',') ? take_argument(cursor, scalars) : std::nullopt;
      if (!argument) return std::nullopt;
      arguments.push_back(*argument);
    }
    if (is_place && !cursor.take(']') && !cursor.take(')') && !cursor.take('}')) return std::nullopt;
  }
  return cursor.take(')') || cursor.at_end() ? std::optional(arguments) : std::nullopt;
}

bool ends_line(const CodeCursor& cursor) {
  const std::string_view rest = cursor.rest().substr(0, 64);
  return trim(rest.substr(0, rest.find('\n'))).empty();
}

std::int64_t k_of(const Color& value) {
  return parse_integer(value.name, "k", INT64_MIN, INT64_MAX);
}

void apply(std::string_view call, const std::vector<Color>& arguments, Sighting& sighting) {
  Settings& settings = sighting.settings;
  if (arguments.size() == 3 && (call == "bucketfill" || call == "floodfill")) {
    const Place place = {parse_count(arguments[0].name, "the row"),
                         parse_count(arguments[1].name, "the column")};
    settings.moves = {{.place = place, .color = arguments[2]}};
  } else if (arguments.size() == 1 && call == "bucketfill") {
    settings.target = arguments[0];
    sighting.game = "bucket-fill";
  } else if (arguments.size() == 1 && call == "shiftgrid") {
    settings.k = k_of(arguments[0]);
  } else if (!arguments.empty()) {
    fail("the call has {} after its grid, which is not understood", counted(arguments.size(), "argument"));
  }
  if (call == "minimumoperationstowritey") sighting.game = "letter-y";
}

}  // namespace

std::string plain_name(std::string_view word) {
  std::string name = fold_case(word.substr(word.rfind('.') + 1).substr(0, 64));
  std::erase(name, '_');
  return name;
}

bool is_known_call(std::string_view name) {
  return name == "bucketfill" || name == "floodfill" || name == "shiftgrid" || name == "equalpairs" ||
         name == "minimumoperationstowritey";
}

std::optional<Color> take_scalar(CodeCursor& cursor) {
  CodeCursor after = cursor;
  std::optional<Color> scalar;
  if (after.skip_blanks().at_quote()) {
    scalar = after.take_string_if_closed();
  } else if (const std::optional<std::string> number = canonical_number(after.take_word())) {
    scalar = Color(*number, true);
  }
  if (scalar) cursor = after;
  return scalar;
}

bool take_known_arguments(CodeCursor& cursor, std::string_view call, const Scalars& scalars,
                          Sighting& sighting) {
  CodeCursor after = cursor;
  const std::optional<std::vector<Color>> arguments = take_arguments(after, scalars);
  if (!arguments) return false;
  cursor = after;
  try {
    at_line(cursor.line(), [&] { apply(call, *arguments, sighting); });
  } catch (const InputError& error) {
    sighting.fault = diagnostic_of(error);
  }
  return true;
}

void take_other_arguments(CodeCursor& cursor, Sighting& sighting) {
  CodeCursor after = cursor;
  std::vector<Color> arguments;
  const bool has_commas = CodeCursor(after).take(',');
  for (CodeCursor next = after; arguments.size() < kMostArguments && (!has_commas || next.take(','));
       after = next) {
    const std::optional<Color> scalar = take_scalar(next);
    if (!scalar || (!has_commas && !ends_line(next))) break;
    arguments.push_back(*scalar);
  }
  if (has_commas) after.take(',');
  if (arguments.empty() || (has_commas && !after.take(')') && !after.at_end())) return;
  cursor = after;
  const Color& first = arguments.front();
  if (arguments.size() == 1 && !first.is_number) {
    sighting.settings.target = first;
  } else if (arguments.size() == 1 && !has_commas && first.name.size() < 19 && !contains(first.name, ".")) {
    sighting.settings.k = k_of(first);
  } else {
    sighting.notes.emplace_back(fmt::format("{} after the grid was not used", quote(first.name)),
                                sighting.line);
  }
}

std::string take_answer(CodeCursor& cursor) {
  while (is_one_of(cursor.peek(), " \t\n`*")) cursor.skip(1);
  if (cursor.peek() != '[') {
    CodeCursor after = cursor;
    const std::string_view number = trim(after.take_word(), ".");
    return is_digit(cursor.peek()) ? canonical_number(number).value_or("") : "";
  }
  const Literal literal = take_literal(cursor);
  try {
    return literal.fault ? "" : cells_json(grid_of(literal.tree.root(), Tiling::square));
  } catch (const InputError&) {
    return "";
  }
}

std::string take_expectation(CodeCursor& cursor, bool is_in_assertion) {
  constexpr std::array<std::string_view, 17> kConnectors = {"===",
                                                            "==",
                                                            "=>",
                                                            "->",
                                                            "→",
                                                            "//",
                                                            "#",
                                                            ".toBe(",
                                                            ".toEqual(",
                                                            ".to.equal(",
                                                            "should return",
                                                            "returns",
                                                            "Expected:",
                                                            "expected:",
                                                            "Output:",
                                                            "应该返回",
                                                            "应返回"};
  CodeCursor after = cursor;
  bool is_connected = is_in_assertion && after.take(',');
  bool is_in_comment = false;
  for (std::size_t tries = 0; tries < 4; ++tries) {
    while (is_one_of(after.peek(), " \t`);") && after.peek() != '\0') after.skip(1);
    const auto connector =
        std::ranges::find_if(kConnectors,
                             [&](std::string_view each) { return after.rest().starts_with(each); }) -
        kConnectors.begin();
    if (connector == std::ssize(kConnectors)) break;
    is_connected = true;
    is_in_comment = is_in_comment || kConnectors[connector] == "//" || kConnectors[connector] == "#";
    after.skip(kConnectors[connector].size());
  }
  if (!is_connected || (is_in_comment && after.peek() == '\n')) return "";
  std::string answer = take_answer(after);
  if (!is_in_comment) cursor = after;
  return answer;
}

}  // namespace minpaint::formats
