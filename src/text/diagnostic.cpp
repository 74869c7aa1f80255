#include "text/diagnostic.hpp"

#include <algorithm>

#include "text/escape.hpp"

namespace minpaint {
namespace {

// A mention is its name and its value between three of these. No UTF-8 has the byte, so no user's text can
// pass for one.
constexpr char kMark = '\xFF';

std::string_view take_to_mark(std::string_view& text) {
  const std::string_view piece = text.substr(0, text.find(kMark));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

}  // namespace

std::string option(std::string_view name, std::string_view value) {
  return kMark + std::string(name) + kMark + printable(value) + kMark;
}

Diagnostic::Diagnostic(std::string text, std::size_t at_line) : message(std::move(text)), line(at_line) {
  if (const std::vector<Part> all = parts(); !all.empty()) {
    option = all.front().option;
    value = all.front().value;
  }
}

std::vector<Diagnostic::Part> Diagnostic::parts() const {
  std::vector<Part> all;
  for (std::string_view rest = message; !rest.empty();)
    all.push_back({take_to_mark(rest), take_to_mark(rest), take_to_mark(rest)});
  return all;
}

std::string Diagnostic::spelled(const Spelling& spelling) const {
  std::string whole = line == 0 ? "" : fmt::format("line {}: ", line);
  for (const Part& part : parts())
    whole.append(part.words).append(part.option.empty() ? "" : spelling(part.option, part.value));
  return whole;
}

std::string Diagnostic::text() const {
  return spelled([](std::string_view name, std::string_view given) {
    return fmt::format("{}{}{}", name, given.empty() ? "" : "=", given);
  });
}

Diagnostic coded(std::string_view code, std::string message, std::size_t line) {
  Diagnostic diagnostic(std::move(message), line);
  diagnostic.code = code;
  return diagnostic;
}

Diagnostic diagnostic_of(const std::exception& error) {
  const auto* const refusal = dynamic_cast<const Refusal*>(&error);
  return refusal == nullptr ? error.what() : refusal->diagnostic();
}

void rethrow_at(std::size_t line, const InputError& error) {
  Diagnostic diagnostic = diagnostic_of(error);
  if (diagnostic.line != 0 || line == 0) throw;
  diagnostic.line = line;
  std::throw_with_nested(Refusal(std::move(diagnostic)));
}

}  // namespace minpaint
