#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/result.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

/// All that there is to say about one board. docs/replies.md has its JSON.
struct Reply {
  ResultPointer result;  ///< Null if there is a `failure`.
  std::optional<Diagnostic> failure;
  std::optional<Stop> stopped;  ///< If the failure is that of a limit, and no fault of the input.
  std::vector<Diagnostic> notes;
  formats::Identity identity;
  std::size_t index = 0;
  bool has_caption = false;
  double seconds = 0;
  std::optional<Progress> effort;  ///< The states and the memory, if they are counted.
  double time_limit = 0;
  std::uint64_t memory_limit = 0;

  /// The result or the failure, as one line without its end.
  std::string json(const Spelling& spelling) const { return json(spelling, has_caption); }
  std::string json(const Spelling& spelling, bool with_caption) const;
  /// How its certificate starts, up to the solver's keys, so that a verdict names its result. It needs a
  /// `result`.
  std::string certificate_label() const;
  bool was_interrupted() const { return (result ? result->limit_reached() : stopped) == Stop::interrupt; }
};

/// With the board's place and its name; `close_json` adds its `meta`.
JsonObject open_json(std::size_t index, const formats::Identity& identity);
std::string close_json(JsonObject& object, const formats::Identity& identity);

/// Adds its message under `key`, its code or else `usual_code`, and any "line", "option" and "value".
void add_diagnostic(JsonObject& object, std::string_view key, const Diagnostic& diagnostic,
                    std::string_view usual_code, const Spelling& spelling);

inline constexpr std::string_view kUsualNoteCode = "set-aside";
inline constexpr std::string_view kUsualErrorCode = "input";

}  // namespace minpaint::commands
