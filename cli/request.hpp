#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/picture_file.hpp"
#include "formats/reader.hpp"
#include "minpaint/generate.hpp"

namespace minpaint::cli {

/// A command line, understood.
struct Request {
  std::string command;
  bool json = false;
  bool count_only = false;
  formats::ReadOptions reading;
  screenshot::Hints hints;  ///< For a picture, in place of `reading`.
  std::optional<PictureFile> output;
  /// These win over each record's.
  formats::Settings settings;
  std::optional<formats::Game> game;
  /// The moves of a saved batch, by the index of their board. A result without moves leaves a gap.
  std::vector<std::optional<std::vector<formats::Click>>> saved_moves;

  double seconds = 60;
  std::uint64_t memory_bytes = 0;
  int threads = 1;

  GenerateOptions generate;
  std::size_t count = 1;
};

/// Reads the files that options name. Throws `InputError`.
Request request_of(const Arguments& arguments, const Streams& streams, const std::atomic<bool>& stop);

}  // namespace minpaint::cli
