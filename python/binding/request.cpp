#include "request.hpp"

#include "cli/memory_plan.hpp"
#include "cli/screenshot_input.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/mask_reader.hpp"
#include "formats/task.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::python {
namespace {

formats::Settings settings_in(const std::string& json) {
  return formats::record_of(formats::parse_json(json).root(), Board::from_rows({"0"}), 1).settings;
}

Mask mask_in(std::string_view text, std::optional<Size> size) {
  try {
    return formats::read_mask(formats::source_of(text), size);
  } catch (const InputError& error) {
    fail("--mask: {}", error.what());
  }
}

// Reading them takes longer than a small solve.
const cli::CgroupLimits& cgroup() {
  static const cli::CgroupLimits limits = cli::cgroup_limits();
  return limits;
}

}  // namespace

Request::Request(cli::TypedOptions typed, const std::string& settings,
                 const std::optional<std::string_view>& mask)
    : typed_(std::move(typed)), choices_(cli::choices_of(typed_, cgroup(), settings_in(settings))) {
  if (mask) choices_.set_mask(mask_in(*mask, reading().size));
}

formats::Record Request::applied_to(formats::Record record, bool is_flood, bool is_picture) const {
  formats::fit(record.board, reading());
  formats::override_settings(record, choices_.settings, reading().match_case);
  if (is_flood && is_picture) cli::note_assumptions(record);
  if (is_flood) choices_.note_missing_target(record);
  return record;
}

Limits Request::limits(std::size_t cells, bool shares) const {
  const cli::MemoryPlan plan(choices_.memory_bytes, choices_.threads);
  const int threads = shares ? 1 : plan.threads();
  return {choices_.seconds, plan.solver_bytes(threads, cells), threads};
}

}  // namespace minpaint::python
