#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/choices.hpp"
#include "cli/console.hpp"
#include "cli/picture_file.hpp"

namespace minpaint::cli {

/// A command line, understood.
struct Request : Choices {
  std::string command;
  bool json = false;
  std::optional<PictureFile> output;
  /// The moves of a saved batch, by the index of their board. A result without moves leaves a gap.
  std::vector<std::optional<std::vector<formats::GivenMove>>> saved_moves;

  GenerateOptions generate;
  std::size_t count = 1;
};

/// Reads the files that options name. Throws `InputError`.
Request request_of(const Arguments& arguments, const Streams& streams, const std::atomic<bool>& stop);

}  // namespace minpaint::cli
