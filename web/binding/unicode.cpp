// The C library codes UTF-8 and knows widths. JavaScript has the tables of clusters and of normal forms.
#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>
#include <map>

#include "import.hpp"
#include "text/unicode_library.hpp"

extern "C" {
MINPAINT_IMPORT("is_one_cluster") bool minpaint_is_one_cluster(const char* text, std::size_t size);
/// Returns how many bytes it wrote.
MINPAINT_IMPORT("normalize")
std::size_t minpaint_normalize(const char* text, std::size_t size, bool folds_case, char* into,
                               std::size_t room);
}

namespace minpaint::unicode_library {
namespace {

constexpr std::size_t kLongestCluster = 256;  // Each longer start of one is asked about anew.
constexpr std::size_t kMostGrowth = 12;
constexpr std::size_t kMostRemembered = 10'000;

[[maybe_unused]] const char* const kLocale = std::setlocale(LC_CTYPE, "C.UTF-8");

// A board repeats a few characters many times, and JavaScript is slow to ask.
bool is_one_cluster(std::string_view text) {
  static std::map<std::string, bool, std::less<>> known;
  if (const auto found = known.find(text); found != known.end()) return found->second;
  if (known.size() == kMostRemembered) known.clear();
  return known[std::string(text)] = minpaint_is_one_cluster(text.data(), text.size());
}

}  // namespace

std::size_t decode(std::string_view bytes, char32_t& point) {
  wchar_t wide = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&wide, &bytes.front(), bytes.size(), &state);
  point = std::char_traits<wchar_t>::to_int_type(wide);
  return length > bytes.size() ? 0 : std::max<std::size_t>(length, 1);
}

void encode(char32_t point, std::string& text) {
  std::array<char, 4> bytes{};
  text.append(bytes.data(), std::wcrtomb(bytes.data(), static_cast<wchar_t>(point), nullptr));
}

std::size_t cluster_length(std::string_view text) {
  char32_t point = 0;
  std::size_t length = decode(text, point);
  while (length < std::min(text.size(), kLongestCluster)) {
    const std::size_t more = decode(text.substr(length), point);
    if (more == 0 || !is_one_cluster(text.substr(0, length + more))) break;
    length += more;
  }
  return length;
}

std::string normalize(std::string_view text, bool folds_case) {
  std::string normal(kMostGrowth * text.size(), '\0');
  normal.resize(minpaint_normalize(text.data(), text.size(), folds_case, normal.data(), normal.size()));
  return normal;
}

int width(char32_t point) {
  return std::max(0, wcwidth(static_cast<wchar_t>(point)));
}

}  // namespace minpaint::unicode_library
