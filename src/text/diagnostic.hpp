#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "minpaint/error.hpp"

// Errors and notes, as data. Code below the front ends never spells an option: it mentions one.
namespace minpaint {

/// Stands for an option within a message, by its name in the table of options and with any value to try:
///
///     fail("give {}", option("size", "3x4"));    // --size 3x4, size="3x4", or a field of a dialog
std::string option(std::string_view name, std::string_view value = {});

/// How a front end writes an option. `value` may be empty.
using Spelling = std::function<std::string(std::string_view name, std::string_view value)>;

struct Diagnostic {
  /// Some words, and the option that follows them, if one does.
  struct Part {
    std::string_view words;
    std::string_view option;
    std::string_view value;
  };

  Diagnostic(std::string text, std::size_t at_line = 0);
  Diagnostic(const char* text) : Diagnostic(std::string(text)) {}

  std::vector<Part> parts() const;
  /// For people: the line, and then the message.
  std::string spelled(const Spelling& spelling) const;
  /// With each option as its name and value.
  std::string text() const;

  /// For programs: one of those in docs/replies.md. An error that has none gets that of its stage.
  std::string code;
  std::string message;  ///< It may hold what `option` makes.
  std::size_t line;     ///< Of the input, from 1; or 0.
  std::string option;   ///< The one at fault, or the first that would help; or empty.
  std::string value;    ///< That option's: as it was given, or to try.
};

/// A note or an error with its own code.
Diagnostic coded(std::string_view code, std::string message, std::size_t line = 0);

/// An `InputError` with its data.
class Refusal : public InputError {
 public:
  explicit Refusal(Diagnostic diagnostic)
      : InputError(diagnostic.text()), diagnostic_(std::move(diagnostic)) {}
  const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

Diagnostic diagnostic_of(const std::exception& error);

template <class... Args>
[[noreturn]] void fail_at(std::size_t line, fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal({fmt::format(message, std::forward<Args>(args)...), line});
}

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(fmt::format(message, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void fail_as(std::string_view code, fmt::format_string<Args...> message, Args&&... args) {
  throw Refusal(coded(code, fmt::format(message, std::forward<Args>(args)...)));
}

/// Call it while `error` is being handled. It throws it again: on `line`, unless it names one, and then
/// nested.
[[noreturn]] void rethrow_at(std::size_t line, const InputError& error);

/// Runs `work`, and puts `line` on any error that names none.
template <class Work>
decltype(auto) at_line(std::size_t line, Work&& work) {
  try {
    return std::forward<Work>(work)();
  } catch (const InputError& error) {
    rethrow_at(line, error);
  }
}

}  // namespace minpaint
