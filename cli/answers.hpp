#pragma once

#include <optional>

#include "cli/batch.hpp"
#include "cli/picture_file.hpp"
#include "commands/run.hpp"

namespace minpaint::cli {

/// How replies are to be shown.
struct Presenter {
  bool json = false;
  render::TerminalStyle style;
  std::optional<PictureFile> picture;

  /// Writes any picture too. A failure to is added to the answer, so that a solve is never lost with its
  /// picture.
  Answer answer_to(const commands::Reply& reply, bool is_alone, const Codecs& codecs) const;
};

}  // namespace minpaint::cli
