#include <gtest/gtest.h>

#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

TEST(Text, EveryCodePointSurvivesUtf8) {
  for (char32_t point = 0; point <= 0x10FFFF; point += point < 0x900 ? 1 : 251) {
    if (point >= 0xD800 && point <= 0xDFFF) continue;
    std::string bytes;
    append_code_point(bytes, point);
    std::string_view rest = bytes;
    ASSERT_EQ(take_code_point(rest), point);
    ASSERT_TRUE(rest.empty());
  }
  for (const char* broken : {"\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE7\xBA"})
    EXPECT_FALSE(is_utf8(broken));
}

TEST(Text, IsAsWideAsATerminalDrawsIt) {
  for (const char* wide : {"⭐", "红", "🟥", "👩\u200D🔬", "🇫🇷", "\u2764\uFE0F", "ab"})
    EXPECT_EQ(display_width(wide), 2) << wide;
  for (const char* narrow : {"e\u0301", "ดี", "★"}) EXPECT_EQ(display_width(narrow), 1) << narrow;
}

TEST(Diagnostics, LetEachFrontEndSpellTheirOptions) {
  const Diagnostic note("give " + option("size", "2x3") + " or " + option("crop") + ".", 4);
  EXPECT_EQ(note.option, "size");
  EXPECT_EQ(note.value, "2x3");
  EXPECT_EQ(note.spelled([](std::string_view name, std::string_view value) {
    return fmt::format("<{}|{}>", name, value);
  }),
            "line 4: give <size|2x3> or <crop|>.");
  EXPECT_EQ(Diagnostic(quote(option("size"))).option, "") << "a user's text cannot pass for an option";
}

TEST(Text, ControlCharactersBecomeEscapes) {
  EXPECT_EQ(printable("a\x1b[2J\n\xFF\xC2\x9B红"), "a\\x1b[2J\\x0a\\xff\\u009b红");
  EXPECT_EQ(json_string("\"\\\x7F\xFF"), "\"\\\"\\\\\\u007f\uFFFD\"");
  EXPECT_LT(quote(std::string(1000, 'x')).size(), 70);
}

TEST(Text, ANumberHasOneSpelling) {
  EXPECT_EQ(canonical_number("+1.50e+1"), "15");
  EXPECT_EQ(canonical_number("-.0250"), "-0.025");
  EXPECT_EQ(canonical_number("1.e2"), "100");
  EXPECT_EQ(canonical_number("-0"), "0");
  for (const char* other : {"", ".", "-", "007", "1e5", "1.0e", "1x", "1.0e+999"})
    EXPECT_EQ(canonical_number(other), std::nullopt) << other;
}

}  // namespace
}  // namespace minpaint::formats
