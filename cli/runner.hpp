#pragma once

#include <atomic>

#include "cli/codecs.hpp"
#include "cli/console.hpp"
#include "system/files.hpp"

namespace minpaint::cli {

/// Runs a request as jobs, one a board, and delivers their answers. `file` is null if it takes no boards.
void run_request(const commands::Request& request, system::ArgumentSource* file, const Streams& streams,
                 const Codecs& codecs, Console& console, std::atomic<bool>& stop);

}  // namespace minpaint::cli
