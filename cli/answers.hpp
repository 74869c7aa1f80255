#pragma once

#include <functional>
#include <optional>

#include "cli/batch.hpp"
#include "cli/picture_file.hpp"
#include "commands/run.hpp"
#include "commands/saved_result.hpp"

namespace minpaint::cli {

/// How replies are to be shown.
struct Presenter {
  enum class Form : std::uint8_t { text, json, csv, none };

  Form form = Form::text;
  const commands::Command* command = nullptr;  ///< It may be null for a failure that is not in a table.
  render::TerminalStyle style;
  std::optional<PictureFile> picture;
  bool saves = false;  ///< Whether there is a file of results.

  /// Writes the picture of a board that is alone, too. A failure to is added to the answer, so that a solve
  /// is never lost with its picture.
  Answer answer_to(const commands::Reply& reply, bool is_alone, const Codecs& codecs) const;
  /// For a result of an earlier run, which has no text.
  Answer answer_to(const commands::SavedResult& saved, const formats::Record* board) const;
};

/// Runs `draw`, and puts any failure in `answer`.
void try_to_draw(const std::function<void()>& draw, Answer& answer);

}  // namespace minpaint::cli
