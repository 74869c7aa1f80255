#include "formats/code/margins.hpp"

#include <algorithm>

#include "text/plain_forms.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

// `length_of` gives how much to blank at the start of a line, after its indent.
template <class Length>
void blank_line_starts(std::string& text, const Length& length_of) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    at = std::min(text.find_first_not_of(" \t", at), end);
    std::fill_n(text.data() + at, length_of(std::string_view(text).substr(at, end - at)), ' ');
    at = end + 1;
  }
}

std::size_t prompt_length(std::string_view line) {
  if (line.starts_with("In [") || line.starts_with("Out[")) return line.substr(0, 12).find(':') + 1;
  if (line.starts_with("...:")) return 4;
  // NumPy's row of dots for what it leaves out has nothing after it.
  if (line.starts_with("... ") && !trim(line.substr(4)).empty() &&
      is_one_of(trim(line.substr(4)).front(), "[]({\"'"))
    return 3;
  return std::min(line.find_first_not_of("> "), line.size());
}

}  // namespace

std::string without_margins(std::string_view pasted) {
  std::string code = is_ascii(pasted) ? std::string(pasted) : tidied(pasted, Tidy::punctuation);
  blank_line_starts(code, prompt_length);
  for (std::size_t at = code.find("\\["); at < code.size() - 1; ++at) {
    if (code[at] == '\\' && is_one_of(code[at + 1], "[]")) code[at] = ' ';
  }
  return code;
}

std::string without_comment_marks(std::string_view text) {
  std::string prose(text);
  blank_line_starts(
      prose, [](std::string_view line) { return std::min(line.find_first_not_of("/*#"), line.size()); });
  return prose;
}

}  // namespace minpaint::formats
