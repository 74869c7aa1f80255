#pragma once

#include <cstdint>

#include "cli/jobs.hpp"
#include "cli/saved_files.hpp"

namespace minpaint::cli {

/// How replies are to be shown.
struct Presenter {
  enum class Form : std::uint8_t { text, json, csv, none };

  Form form = Form::text;
  const commands::Command* command = nullptr;  ///< It may be null for a failure that is not in a table.
  render::TerminalStyle style;
  bool saves = false;        ///< Whether there is a file of results.
  bool keeps_reply = false;  ///< For a pack, a certificate or a picture.
  bool prints_tests = false;

  Answer answer_to(commands::Reply reply, bool is_alone) const;
  /// For a result of an earlier run, which has no text.
  Answer answer_to(const SavedFiles::Kept& kept) const;
};

}  // namespace minpaint::cli
