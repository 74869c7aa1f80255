#include "request.hpp"

#include <random>

#include "cli/machine.hpp"
#include "cli/memory_plan.hpp"
#include "cli/screenshot_input.hpp"
#include "formats/input_limits.hpp"
#include "formats/json_parser.hpp"
#include "formats/mask_reader.hpp"
#include "formats/options.hpp"
#include "formats/task.hpp"
#include "formats/tree_record.hpp"

namespace minpaint::python {
namespace {

formats::Settings settings_in(const std::string& json) {
  return formats::record_of(formats::parse_json(json).root(), Board::from_rows({"0"}), 1).settings;
}

Mask mask_in(std::string_view text, std::optional<formats::Size> size) {
  try {
    return formats::read_mask(formats::source_of(text), size);
  } catch (const InputError& error) {
    formats::fail("--mask: {}", error.what());
  }
}

}  // namespace

// Nothing if the option was not given.
template <class Parse>
auto Request::get(const std::string& name, const Parse& parse) const {
  const auto given = options_.find(name);
  using Parsed = std::decay_t<decltype(parse(given->second, name))>;
  if (given == options_.end()) return std::optional<Parsed>();
  return std::optional<Parsed>(parse(given->second, "--" + name));
}

std::optional<std::int64_t> Request::integer(const std::string& name, std::int64_t least,
                                             std::int64_t most) const {
  return get(name, [&](std::string_view text, std::string_view subject) {
    return formats::parse_integer(text, subject, least, most);
  });
}

Request::Request(Options options, const std::string& settings, const std::optional<std::string_view>& mask)
    : options_(std::move(options)), settings_(settings_in(settings)) {
  parse_reading();
  if (mask) settings_.mask = mask_in(*mask, reading_.size);
  parse_rule();
  parse_limits();
}

void Request::parse_reading() {
  reading_.format = get("format", formats::parse_name<formats::Format>).value_or(reading_.format);
  reading_.size = get("size", formats::parse_size);
  reading_.tiling = get("tiling", formats::parse_name<Tiling>);
  reading_.match_case = options_.contains("match-case");
  game_ = get("game", formats::parse_game);
  settings_.origin = get("origin", formats::parse_origin);
  if (game_) formats::apply_game(*game_, reading_, settings_);
  if (const auto& size = reading_.size) hints_.size = {size->rows, size->cols};
  hints_.tiling = reading_.tiling;
  hints_.crop = get("crop", cli::parse_crop);
  hints_.colors = integer("colors", 1);
}

void Request::parse_rule() {
  settings_.max_moves = integer("max-moves", 0);
  settings_.k = integer("by", INT64_MIN, INT64_MAX);
  settings_.shape = get("shape", formats::parse_name<Shape>);
  settings_.differ = get("differ", formats::parse_name<Differ>);
  if (auto palette = get("palette", formats::parse_colors)) settings_.palette = std::move(palette);
  if (settings_.shape && settings_.mask) formats::fail("give --shape or --mask, not both");
}

void Request::parse_limits() {
  // Reading them takes longer than a small solve.
  static const cli::CgroupLimits cgroup = cli::cgroup_limits();
  seconds_ = get("time-limit", formats::parse_seconds).value_or(seconds_);
  threads_ = static_cast<int>(integer("threads", 1, cli::kMostThreads).value_or(cli::usable_cores(cgroup)));
  memory_bytes_ = cli::memory_limit(get("memory-limit", formats::parse_bytes), cgroup);
}

formats::Record Request::applied_to(formats::Record record, bool is_flood, bool is_picture) const {
  formats::fit(record.board, reading_);
  formats::override_settings(record, settings_, reading_.match_case);
  if (is_flood && is_picture) cli::note_assumptions(record);
  if (is_flood && game_ && game_->has_target && !record.settings.target)
    record.notes.push_back(fmt::format("{} names a color to end in: give it with --target", game_->title));
  return record;
}

Limits Request::limits(std::size_t cells, bool shares) const {
  const cli::MemoryPlan plan(memory_bytes_, threads_);
  const int threads = shares ? 1 : plan.threads();
  return {seconds_, plan.solver_bytes(threads, cells), threads};
}

GenerateOptions Request::generate_options() const {
  GenerateOptions options;
  const formats::Size size =
      reading_.size.value_or(game_ ? game_->size : formats::Size{options.rows, options.cols});
  options.rows = size.rows;
  options.cols = size.cols;
  options.tiling = reading_.tiling.value_or(options.tiling);
  options.colors = static_cast<int>(
      integer("colors", 1, formats::kMostColors).value_or(game_ ? game_->colors : options.colors));
  options.seed = integer("seed", 0, INT64_MAX).value_or(std::random_device()());
  options.index = integer("index", 0, INT64_MAX).value_or(0);
  options.par = integer("par", 0);
  options.origin =
      formats::origin_on(size, options.tiling, settings_.origin.value_or(formats::OriginChoice{}));
  options.target = settings_.target;
  return options;
}

}  // namespace minpaint::python
