#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Numbers as people type them. Each `parse` throws `InputError`, which starts with `subject`.
namespace minpaint {

/// The one spelling of a decimal number ("1.50e+1" is "15"), or nothing if `text` is not one.
/// "007" and "12e345" are not: they are more often codes, such as hex colors, than numbers.
std::optional<std::string> canonical_number(std::string_view text);

std::int64_t parse_integer(std::string_view text, std::string_view subject, std::int64_t least,
                           std::int64_t most);
/// An `int` of at least `least`.
int parse_count(std::string_view text, std::string_view subject, int least = 0);
/// "1.5", "90s", "200ms", "2m" or "1h".
double parse_seconds(std::string_view text, std::string_view subject);
/// "512M" or "2GiB", in powers of 1024. A bare number is in MiB.
std::uint64_t parse_bytes(std::string_view text, std::string_view subject);

}  // namespace minpaint
