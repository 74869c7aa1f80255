#include "commands/rule.hpp"

#include <charconv>

#include "formats/json/parser.hpp"
#include "formats/json/writer.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {

std::string_view rule_name(const formats::Settings& settings) {
  using Kind = formats::OriginChoice::Kind;
  if (settings.only_target) return "only-target";
  if (!settings.origin || settings.origin->kind == Kind::any) return "free";
  return settings.origin->kind == Kind::best ? "best" : "fixed";
}

void add_rule(JsonObject& object, const formats::Settings& settings) {
  object.string("rule", rule_name(settings));
  if (settings.target) object.raw("target", formats::color_json(*settings.target));
}

render::Click click_in(const formats::Record& record, const FloodOptions& options) {
  return !record.clues.color_names.empty() && std::holds_alternative<Place>(options.origin)
             ? render::Click::cell_of_the_color
             : render::Click::region;
}

std::optional<int> stated_par(const formats::Record& record) {
  const auto& moves = record.settings.moves;
  if (!contains(record.identity.meta, "\"par\"") || (moves && !moves->empty())) return std::nullopt;
  const formats::Tree meta = formats::parse_json(record.identity.meta);
  const std::optional<formats::Value> par = formats::find_member(meta.root(), "par");
  const std::string text(par ? par->text() : "");
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace minpaint::commands
