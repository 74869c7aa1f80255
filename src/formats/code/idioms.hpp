#pragma once

#include <algorithm>

#include "formats/cell_kinds.hpp"
#include "formats/json/keys.hpp"
#include "formats/json/parser.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

// How particular languages and pages spell things. A length is that of the start of `text`, or 0.
namespace minpaint::formats {

/// The `new int[] `, `[][]int`, `vec!` or `u` before a value.
inline std::size_t preamble_length(std::string_view text) {
  if (text.size() < 3 || !is_one_of(text.front(), "[nsvubrfL")) return 0;
  if (text.front() != '[' && is_one_of(text[1], "\"'")) return 1;
  if (text.starts_with("vec!")) return 4;
  const std::size_t end = text.substr(0, 64).find_first_of("{(,=\n");
  if (end == std::string_view::npos || text[end] != '{') return 0;
  const std::string_view type = trim(text.substr(0, end));
  if (type.front() == '[') return contains(type, "]") && !contains(type, " ") ? end : 0;
  return type.starts_with("new ") || (contains(type, "vector<") && type.ends_with('>')) ? end : 0;
}

/// The `=`, `:`, `:=` or `: int[][] =` after a name. Prose, as in "Note: x = 1", has no types.
inline std::size_t assignment_length(std::string_view text, bool may_have_type) {
  if (text.starts_with("==") || text.starts_with("=>") || text.starts_with("::")) return 0;
  if (!text.starts_with(':')) return text.starts_with('=') ? 1 : 0;
  const std::size_t end = text.substr(0, 80).find_first_of("=\"'({\n");
  if (end == std::string_view::npos || text[end] != '=' || text.substr(end, 2) == "=>") return 1;
  const std::string_view type = trim(text.substr(1, end - 1));
  const bool is_name = may_have_type && !contains(type, " ") && meaning_of(type) != Meaning::target;
  return is_name || type.empty() || is_one_of(type.back(), "]>?") ? end + 1 : 1;
}

/// The `==`, `should return` or `.toBe(` between a call and its answer.
inline std::size_t connector_length(std::string_view text) {
  constexpr std::string_view kSigns = " \t`*);=>-/#→";
  constexpr std::string_view kWords =
      ".toBe( .toEqual( .to.equal( should returns return Expected: expected: Output: 应该返回 应返回";
  const auto after_signs = [&](std::size_t at) {
    return std::min(text.find_first_not_of(kSigns, at), text.size());
  };
  std::size_t end = after_signs(0);
  for (const std::string_view word : split(kWords, " ")) {
    if (text.substr(end).starts_with(word)) end = after_signs(end + word.size());
  }
  const bool has_value = end < text.size() && (is_digit(text[end]) || text[end] == '[');
  return has_value && !trim(text.substr(0, end), " \t`*);").empty() ? end : 0;
}

/// From a flat list to the next row of its grid. Only a comma lies between two rows, or the end of a line and
/// any bullet. A blank line or a comment's line parts two boards.
inline std::size_t row_length(std::string_view text) {
  const auto end_of_flat = [&](std::size_t start) {
    const std::size_t end = std::min(text.find_first_of("[]{}()", start + 1), text.size());
    return end == text.size() || text[end] == closer_of(text.front()) ? end : 0;
  };
  const std::size_t end = end_of_flat(0);
  const std::size_t next = text.substr(0, end + 120).find(text.front(), end);
  if (end < 2 || next == std::string_view::npos || end_of_flat(next) == 0) return 0;
  const std::string_view gap = text.substr(end + 1, next - end - 1);
  const std::string_view tail = trim(gap.substr(0, gap.find('\n')), " \t,;");
  const bool ends_line = tail.empty() || tail.starts_with('#') || tail.starts_with("//");
  return ends_line && trim(gap.substr(gap.find('\n') + 1), " \t,;->").empty() ? next : 0;
}

/// Whether `name(x)` has the value of x, as with `np.int64(1)` or `list("RGB")`.
inline bool is_conversion(std::string_view name) {
  return name == "list" || name == "array" || name == "np.array" || name.starts_with("np.int") ||
         name.starts_with("np.uint") || name.starts_with("np.float") || name == "np.str_";
}

/// Whether `name(a, b)` is the list of a and b, as with `List.of`.
inline bool makes_list(std::string_view name) {
  return name.ends_with(".of") || name.ends_with(".asList") || name.ends_with("istOf") ||
         name.ends_with("rrayOf");
}

/// A string's body with its escapes undone. Those that these languages share are JSON's.
inline std::optional<std::string> unescaped(std::string_view body) try {
  if (!contains(body, "\\")) return std::string(body);
  std::string json = "\"";
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool escapes = body[i] == '\\';
    if (escapes) ++i;
    if (body[i] == '"' || (escapes && !is_one_of(body[i], "'`"))) json += '\\';
    json += body[i];
  }
  return std::string(parse_json(json + '"').root().text());
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace minpaint::formats
