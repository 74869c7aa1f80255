#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "cli/machine.hpp"
#include "formats/reader.hpp"
#include "minpaint/generate.hpp"
#include "screenshot/read.hpp"

// The options that name no file. The Python module takes them too, and so refuses them in the same words.
namespace minpaint::cli {

/// Options as they were typed, by name without dashes.
using TypedOptions = std::map<std::string, std::string, std::less<>>;

struct Choices {
  /// Throws `InputError` if there is a shape too.
  void set_mask(Mask mask);
  /// Notes that the game asks for a target, if `record` has none.
  void note_missing_target(formats::Record& record) const;

  formats::ReadOptions reading;
  screenshot::Hints hints;  ///< For a picture, in place of `reading`.
  /// These win over each record's.
  formats::Settings settings;
  std::optional<formats::Game> game;
  bool count_only = false;

  double seconds = Limits().seconds;
  std::uint64_t memory_bytes = 0;
  int threads = 1;
};

/// `settings` holds those that were given in some other way than by typing. Throws `InputError`.
Choices choices_of(const TypedOptions& typed, const CgroupLimits& cgroup, formats::Settings settings = {});

/// Throws `InputError`.
GenerateOptions generate_options(const TypedOptions& typed, const Choices& choices);

/// Nothing if the option was not given. Throws `InputError`.
std::optional<std::int64_t> integer_option(const TypedOptions& typed, const std::string& name,
                                           std::int64_t least, std::int64_t most = INT32_MAX);

}  // namespace minpaint::cli
