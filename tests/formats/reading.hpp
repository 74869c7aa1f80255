#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// "R G/B ." for two rows.
inline std::string sketch(const Board& board) {
  std::string text;
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    if (i > 0) text += i % board.cols() == 0 ? '/' : ' ';
    text += board.cells()[i] == kHole ? "." : board.palette()[board.cells()[i]].name;
  }
  return text;
}

/// Each board's sketch and target, or "!" and its refusal, with " | " between them.
inline std::string reading(Source source, const ReadOptions& options = {}) {
  Reader reader(std::move(source), options);
  std::string text;
  while (const std::optional<Entry> entry = reader.next()) {
    if (!text.empty()) text += " | ";
    try {
      const Record record = entry->parse();
      text += sketch(record.board);
      if (record.settings.target) text.append(" -> ").append(record.settings.target->name);
    } catch (const InputError& error) {
      text.append("!").append(error.what());
    }
  }
  return text;
}

inline std::string reading(std::string_view bytes, const ReadOptions& options = {}) {
  return reading(source_of(bytes), options);
}

inline std::string notes_on(std::string_view bytes, const ReadOptions& options = {}) {
  std::string text;
  for (const Record& record : read_records(bytes, options)) {
    for (const Diagnostic& note : record.notes) text += note.text() + "\n";
  }
  return text;
}

inline ReadOptions sized(int rows, int cols) {
  return {.size = Size{rows, cols}};
}

inline void expect_all_read_as(std::string_view expected, std::initializer_list<std::string_view> inputs) {
  for (const std::string_view input : inputs) EXPECT_EQ(reading(input), expected) << input;
}

inline void expect_refused(std::string_view input, const std::string& cause,
                           const ReadOptions& options = {}) {
  EXPECT_THAT(reading(input, options), testing::AllOf(testing::StartsWith("!"), testing::HasSubstr(cause)))
      << input;
}

}  // namespace minpaint::formats
