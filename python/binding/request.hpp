#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/choices.hpp"

namespace minpaint::python {

/// The keyword arguments of one call, understood.
class Request {
 public:
  /// `settings` is a JSON record without a board. It carries what typing would blur: colors, and lists of
  /// them. Throws `InputError`.
  Request(cli::TypedOptions typed, const std::string& settings, const std::optional<std::string_view>& mask);

  const formats::ReadOptions& reading() const { return choices_.reading; }
  const screenshot::Hints& hints() const { return choices_.hints; }
  bool count_only() const { return choices_.count_only; }

  /// A copy of `record` with these options in force, and notes on what a flood of it takes for granted.
  formats::Record applied_to(formats::Record record, bool is_flood, bool is_picture) const;
  /// For a solve that has all the threads or, if it `shares` them with others, one.
  Limits limits(std::size_t cells, bool shares) const;
  GenerateOptions generate_options() const { return cli::generate_options(typed_, choices_); }

 private:
  cli::TypedOptions typed_;
  cli::Choices choices_;
};

}  // namespace minpaint::python
