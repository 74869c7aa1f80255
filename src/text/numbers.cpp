#include "text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <limits>
#include <utility>

#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint {
namespace {

std::string_view take_digits(std::string_view& text) {
  const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool take(std::string_view& text, std::string_view one_of) {
  if (text.empty() || !is_one_of(text.front(), one_of)) return false;
  text.remove_prefix(1);
  return true;
}

// `digits` with the decimal point after `point` of them, which may be past either end.
std::string place_point(std::string digits, std::ptrdiff_t point) {
  const std::size_t zeros = digits.find_first_not_of('0');
  if (zeros == std::string::npos) return "0";
  digits.erase(digits.find_last_not_of('0') + 1).erase(0, zeros);
  point -= static_cast<std::ptrdiff_t>(zeros);
  if (point <= 0) return "0." + std::string(-point, '0') + digits;
  if (point >= std::ssize(digits)) return digits.append(point - digits.size(), '0');
  return digits.insert(point, 1, '.');
}

using Unit = std::pair<std::string_view, double>;

// A number that is not negative, times its unit. `strtod` is avoided because it follows the locale.
std::optional<double> parse_quantity(std::string_view text, std::initializer_list<Unit> units) {
  const std::string folded = fold_case(trim(text));
  const std::size_t end = folded.find_last_of("0123456789.") + 1;
  const std::string_view suffix = trim(std::string_view(folded).substr(end));
  const auto* unit = std::ranges::find(units, suffix, &Unit::first);
  std::string digits = folded.substr(0, end);
  if (const std::size_t e = digits.find('e'); e != std::string::npos && e > 0 && !contains(digits, "."))
    digits.insert(e, 1, '.');
  const std::optional<std::string> number = canonical_number(digits);
  if (unit == units.end() || !number || number->starts_with('-')) return std::nullopt;
  const std::string_view kept = std::string_view(*number).substr(0, 60);
  double value = 0;
  double scale = 1;
  bool past_point = false;
  for (const char c : kept) {
    if (past_point) scale *= 10;
    if (c != '.') value = value * 10 + (c - '0');
    past_point = past_point || c == '.';
  }
  return value / scale * unit->second;
}

}  // namespace

std::optional<std::string> canonical_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  take(text, "+-");
  const std::string_view whole = take_digits(text);
  const bool has_point = take(text, ".");
  const std::string_view fraction = take_digits(text);
  if ((whole.empty() && fraction.empty()) || (whole.size() > 1 && whole.front() == '0')) return std::nullopt;
  int exponent = 0;
  if (take(text, "eE")) {
    const bool down = text.starts_with('-');
    if (!take(text, "+-") && !has_point) return std::nullopt;
    const std::string_view digits = take_digits(text);
    if (std::from_chars(digits.data(), digits.data() + digits.size(), exponent).ec != std::errc() ||
        exponent > 40)
      return std::nullopt;
    if (down) exponent = -exponent;
  }
  if (!text.empty()) return std::nullopt;
  std::string number = place_point(std::string(whole).append(fraction), std::ssize(whole) + exponent);
  if (negative && number != "0") number.insert(number.begin(), '-');
  return number;
}

std::int64_t parse_integer(std::string_view text, std::string_view subject, std::int64_t least,
                           std::int64_t most) {
  const std::string digits = canonical_number(trim(text)).value_or(std::string(trim(text)));
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc::invalid_argument || end != digits.data() + digits.size())
    fail("{} must be a whole number, not {}", subject, quote(text));
  if (error != std::errc() || value < least || value > most)
    fail("{} must be from {} to {}, not {}", subject, least, most, quote(text));
  return value;
}

int parse_count(std::string_view text, std::string_view subject, int least) {
  return static_cast<int>(parse_integer(text, subject, least, std::numeric_limits<int>::max()));
}

double parse_seconds(std::string_view text, std::string_view subject) {
  const auto seconds =
      parse_quantity(text, {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"min", 60}, {"h", 3600}});
  if (!seconds) fail("{} must be a number of seconds, or 0 for none; not {}", subject, quote(text));
  return std::min(*seconds, 1e9);  // Longer ones would overflow a clock.
}

std::uint64_t parse_bytes(std::string_view text, std::string_view subject) {
  constexpr double kKibi = 1024;
  constexpr double kMebi = kKibi * kKibi;
  constexpr double kGibi = kMebi * kKibi;
  constexpr double kTebi = kGibi * kKibi;
  const auto bytes = parse_quantity(text, {{"", kMebi},
                                           {"b", 1},
                                           {"k", kKibi},
                                           {"kb", kKibi},
                                           {"kib", kKibi},
                                           {"m", kMebi},
                                           {"mb", kMebi},
                                           {"mib", kMebi},
                                           {"g", kGibi},
                                           {"gb", kGibi},
                                           {"gib", kGibi},
                                           {"t", kTebi},
                                           {"tb", kTebi},
                                           {"tib", kTebi}});
  if (!bytes) fail("{} must be a size such as 512M or 4G, not {}", subject, quote(text));
  // A count of bytes given without its unit would otherwise lift the limit in silence.
  if (*bytes >= (is_digit(trim(text).back()) ? kTebi : kTebi * 15))
    fail("{} is too large: a bare number is in MiB; write 512M or 4G", subject);
  return static_cast<std::uint64_t>(*bytes);
}

}  // namespace minpaint
