#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "cli/codecs.hpp"
#include "cli/console.hpp"

namespace minpaint::cli {

/// Runs the command in `words`, and returns its exit status.
/// Setting `interrupt` ends it with the best answers so far.
int run(const std::vector<std::string>& words, const Streams& streams, const Codecs& codecs,
        std::atomic<bool>& interrupt);

/// The whole program: `run` on the process's own streams, with its signals.
int run_as_process(const std::vector<std::string>& words, const Codecs& codecs);

}  // namespace minpaint::cli
