#include "cli/live_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

std::string duration(double seconds) {
  const auto whole = std::llround(seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string rate(double per_second) {
  if (per_second >= 1e6) return fmt::format("{:.1f}M", per_second / 1e6);
  if (per_second >= 1e3) return fmt::format("{:.0f}k", per_second / 1e3);
  return fmt::format("{:.0f}", per_second);
}

}  // namespace

std::string solve_line(const Progress& progress) {
  return fmt::format("{}, at least {}, {} states/s, {} MiB, {}",
                     progress.count ? fmt::format("best {}", *progress.count) : "no answer yet",
                     progress.lower_bound,
                     rate(static_cast<double>(progress.states) / std::max(progress.seconds, 1e-3)),
                     progress.memory_bytes >> 20, duration(progress.seconds));
}

std::string batch_line(std::size_t done, std::optional<std::size_t> total, double seconds) {
  if (!total) return fmt::format("{} in {}", counted(done, "board"), duration(seconds));
  constexpr std::size_t kBarWidth = 24;
  const std::size_t all = std::max({*total, done, std::size_t{1}});
  const std::string bar = fmt::format("[{:-<{}}] {} of {} boards, ", std::string(done * kBarWidth / all, '#'),
                                      kBarWidth, done, all);
  if (done == 0) return bar + duration(seconds) + " so far";
  return bar + duration(seconds * static_cast<double>(all - done) / static_cast<double>(done)) + " left";
}

}  // namespace minpaint::cli
