#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <exception>
#include <utility>

#include "minpaint/error.hpp"

namespace minpaint::formats {

/// An `InputError` that already names its line.
class LineError : public InputError {
 public:
  using InputError::InputError;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void fail_at(std::size_t line, fmt::format_string<Args...> message, Args&&... args) {
  throw LineError(fmt::format("line {}: {}", line, fmt::format(message, std::forward<Args>(args)...)));
}

/// Runs `work`, and puts `line` on any error that names none. That error stays nested in the new one.
template <class Work>
decltype(auto) at_line(std::size_t line, Work&& work) {
  try {
    return std::forward<Work>(work)();
  } catch (const LineError&) {
    throw;
  } catch (const InputError& error) {
    std::throw_with_nested(LineError(fmt::format("line {}: {}", line, error.what())));
  }
}

}  // namespace minpaint::formats
