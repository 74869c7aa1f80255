#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace minpaint {

inline constexpr std::string_view kSpaces = " \t\n\r\f\v";

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

bool is_ascii(std::string_view text);
std::string_view trim(std::string_view text, std::string_view set);
inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
/// The pieces between any of `separators`, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

template <class Words>
std::string joined(const Words& words, std::string_view between) {
  std::string text;
  for (std::string_view gap; const auto& word : words) {
    text.append(gap).append(word);
    gap = between;
  }
  return text;
}

/// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace minpaint
