#include "cli/choices.hpp"

#include <random>

#include "cli/screenshot_input.hpp"
#include "formats/input_limits.hpp"
#include "formats/task.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/numbers.hpp"

namespace minpaint::cli {
namespace {

// Leaves `value` as it is if the option was not given.
template <class Value, class Parse>
void take(Value& value, const TypedOptions& typed, const std::string& name, const Parse& parse) {
  if (const auto given = typed.find(name); given != typed.end()) value = parse(given->second, "--" + name);
}

void take_reading(Choices& choices, const TypedOptions& typed) {
  formats::ReadOptions& reading = choices.reading;
  take(reading.format, typed, "format", formats::parse_name<formats::Format>);
  take(reading.size, typed, "size", formats::parse_size);
  take(reading.tiling, typed, "tiling", formats::parse_name<Tiling>);
  reading.match_case = typed.contains("match-case");
}

void take_rule(Choices& choices, const TypedOptions& typed) {
  formats::Settings& settings = choices.settings;
  take(settings.target, typed, "target", formats::parse_color);
  take(settings.origin, typed, "origin", formats::parse_origin);
  settings.max_moves = integer_option(typed, "max-moves", 0);
  settings.k = integer_option(typed, "by", INT64_MIN, INT64_MAX);
  take(choices.game, typed, "game", formats::parse_game);
  if (choices.game) formats::apply_game(*choices.game, choices.reading, settings);
}

void take_stencil(Choices& choices, const TypedOptions& typed) {
  formats::Settings& settings = choices.settings;
  take(settings.shape, typed, "shape", formats::parse_name<Shape>);
  take(settings.palette, typed, "palette", formats::parse_colors);
  take(settings.differ, typed, "differ", formats::parse_name<Differ>);
  choices.count_only = typed.contains("count-only");
  if (std::optional<Mask> mask = std::exchange(settings.mask, std::nullopt))
    choices.set_mask(std::move(*mask));
}

void take_hints(Choices& choices, const TypedOptions& typed) {
  screenshot::Hints& hints = choices.hints;
  if (const auto& size = choices.reading.size) hints.size = {size->rows, size->cols};
  hints.tiling = choices.reading.tiling;
  take(hints.crop, typed, "crop", parse_crop);
  hints.colors = integer_option(typed, "colors", 1, formats::kMostColors);
}

void take_limits(Choices& choices, const TypedOptions& typed, const CgroupLimits& cgroup) {
  take(choices.seconds, typed, "time-limit", parse_seconds);
  choices.threads =
      static_cast<int>(integer_option(typed, "threads", 1, kMostThreads).value_or(usable_cores(cgroup)));
  std::optional<std::uint64_t> bytes;
  take(bytes, typed, "memory-limit", parse_bytes);
  choices.memory_bytes = memory_limit(bytes, cgroup);
}

}  // namespace

void Choices::set_mask(Mask mask) {
  if (settings.shape) fail("give --shape or --mask, not both");
  settings.mask = std::move(mask);
}

void Choices::note_missing_target(formats::Record& record) const {
  if (game && game->has_target && !record.settings.target)
    record.notes.emplace_back(fmt::format("{} names a color to end in: give it with --target", game->title));
}

Choices choices_of(const TypedOptions& typed, const CgroupLimits& cgroup, formats::Settings settings) {
  Choices choices{.settings = std::move(settings)};
  take_reading(choices, typed);
  take_rule(choices, typed);
  take_stencil(choices, typed);
  take_hints(choices, typed);
  take_limits(choices, typed, cgroup);
  return choices;
}

GenerateOptions generate_options(const TypedOptions& typed, const Choices& choices) {
  GenerateOptions options;
  const std::optional<formats::Game>& game = choices.game;
  const Size size = choices.reading.size.value_or(game ? game->size : Size{options.rows, options.cols});
  options.rows = size.rows;
  options.cols = size.cols;
  options.tiling = choices.reading.tiling.value_or(options.tiling);
  options.colors = choices.hints.colors.value_or(game ? game->colors : options.colors);
  const std::optional<std::int64_t> seed = integer_option(typed, "seed", 0, INT64_MAX);
  options.seed = seed ? *seed : std::random_device()();
  options.index = integer_option(typed, "index", 0, INT64_MAX).value_or(0);
  options.par = integer_option(typed, "par", 0);
  options.origin =
      formats::origin_on(size, options.tiling, choices.settings.origin.value_or(formats::OriginChoice{}));
  options.target = choices.settings.target;
  // There is no board yet to tell a typed number from a name.
  if (options.target && typed.contains("target")) {
    if (const auto number = canonical_number(options.target->name)) options.target = Color(*number, true);
  }
  return options;
}

std::optional<std::int64_t> integer_option(const TypedOptions& typed, const std::string& name,
                                           std::int64_t least, std::int64_t most) {
  std::optional<std::int64_t> number;
  take(number, typed, name, [&](std::string_view text, std::string_view subject) {
    return parse_integer(text, subject, least, most);
  });
  return number;
}

}  // namespace minpaint::cli
