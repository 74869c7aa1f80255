#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "minpaint/limits.hpp"

// The texts of the line that shows how long work is going.
namespace minpaint::cli {

/// "best 21, at least 18, 2.4M states/s, 310 MiB, 12 s"
std::string solve_line(const Progress& progress);

/// A bar with the time left; or without a `total`, just the count.
std::string batch_line(std::size_t done, std::optional<std::size_t> total, double seconds);

}  // namespace minpaint::cli
