#pragma once

#include <optional>
#include <string_view>

#include "formats/record.hpp"
#include "render/caption.hpp"
#include "text/json.hpp"

// What the commands about floods share.
namespace minpaint::commands {

/// "free", "fixed", "best" or "only-target".
std::string_view rule_name(const formats::Settings& settings);
/// Adds the "rule" and any "target", without which a count could pass for another problem's.
void add_rule(JsonObject& object, const formats::Settings& settings);
render::Click click_in(const formats::Record& record, const FloodOptions& options);
/// The par in the record's `meta`, as `generate` writes it; unless moves have been made since.
std::optional<int> stated_par(const formats::Record& record);

}  // namespace minpaint::commands
