#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "cli/console.hpp"

namespace minpaint::cli {

/// The whole program: runs the command in `words`, and returns its exit status.
/// Setting `interrupt` ends it with the best answers so far.
int run(const std::vector<std::string>& words, const Streams& streams, std::atomic<bool>& interrupt);

}  // namespace minpaint::cli
