#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/reader.hpp"
#include "minpaint/generate.hpp"
#include "screenshot/read.hpp"

namespace minpaint::python {

/// Options by their names on the command line, as they would be typed there.
using Options = std::map<std::string, std::string>;

/// The keyword arguments of one call, understood.
class Request {
 public:
  /// `settings` is a JSON record without a board. It carries what typing would blur: colors, and lists of
  /// them. Throws `InputError`.
  Request(Options options, const std::string& settings, const std::optional<std::string_view>& mask);

  const formats::ReadOptions& reading() const { return reading_; }
  const screenshot::Hints& hints() const { return hints_; }
  bool count_only() const { return options_.contains("count-only"); }

  /// A copy of `record` with these options in force, and notes on what a flood of it takes for granted.
  formats::Record applied_to(formats::Record record, bool is_flood, bool is_picture) const;
  /// For a solve that has all the threads or, if it `shares` them with others, one.
  Limits limits(std::size_t cells, bool shares) const;
  GenerateOptions generate_options() const;

 private:
  template <class Parse>
  auto get(const std::string& name, const Parse& parse) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t least,
                                      std::int64_t most = INT32_MAX) const;
  void parse_reading();
  void parse_rule();
  void parse_limits();

  Options options_;
  formats::Settings settings_;
  formats::ReadOptions reading_;
  screenshot::Hints hints_;
  std::optional<formats::Game> game_;
  double seconds_ = Limits().seconds;
  std::uint64_t memory_bytes_ = 0;
  int threads_ = 1;
};

}  // namespace minpaint::python
