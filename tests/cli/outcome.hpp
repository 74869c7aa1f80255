#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "cli/native_codecs.hpp"
#include "cli/run.hpp"
#include "cli/scratch.hpp"

// Runs command lines within the test's own process.
namespace minpaint::cli {

using Words = std::vector<std::string>;

// One is solved, one is malformed, one has a rule of its own, and one is impossible.
inline constexpr const char* kFourBoards = R"({"name": "a", "grid": ["RGB", "GBR"]}
{"name": "b", "grid": ["RG", "B"]}
{"name": "c", "grid": ["RGRB"], "origin": [0, 0], "target": "R"}
{"name": "d", "grid": ["RGBY"], "max_moves": 1}
)";

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

// `out`, if given, takes the place of standard output and is closed.
inline Outcome minpaint(const Words& words, const std::string& input = "", int out = -1) {
  const Scratch scratch;
  const Streams streams = {open(scratch.write("in", input).c_str(), O_RDONLY),
                           out >= 0 ? out : open(scratch.write("out", "").c_str(), O_WRONLY),
                           open(scratch.write("err", "").c_str(), O_WRONLY)};
  std::atomic<bool> interrupt = false;
  const int status = run(words, streams, native_codecs(), interrupt);
  for (const int descriptor : {streams.in, streams.out, streams.err}) close(descriptor);
  return {status, scratch.read("out"), scratch.read("err")};
}

// As a shell would, for words in single quotes.
inline Words words_of(std::string_view line) {
  Words words(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '\'') {
      quoted = !quoted;
    } else if (c == ' ' && !quoted) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  return words;
}

inline std::string output_of(std::string_view line, const std::string& input = "") {
  const Outcome outcome = minpaint(words_of(line), input);
  EXPECT_EQ(outcome.status, 0) << line << ": " << outcome.err;
  return outcome.out;
}

inline void expect_refused(std::string_view line, const std::string& cause) {
  const Outcome outcome = minpaint(words_of(line));
  EXPECT_EQ(outcome.status, 2) << line;
  EXPECT_EQ(outcome.out, "") << line;
  EXPECT_THAT(outcome.err,
              testing::AllOf(testing::HasSubstr(cause), testing::MatchesRegex("minpaint: [^\n]*\n")))
      << line;
}

}  // namespace minpaint::cli
