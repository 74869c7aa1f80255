#pragma once

namespace minpaint::cli {

inline constexpr int kExitInfeasible = 1;
inline constexpr int kExitError = 2;
inline constexpr int kExitUnknown = 3;
inline constexpr int kExitInterrupted = 130;  // As a shell reports SIGINT,
inline constexpr int kExitPipeClosed = 141;   // and SIGPIPE.

}  // namespace minpaint::cli
