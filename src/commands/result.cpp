#include "commands/result.hpp"

#include <algorithm>

#include "commands/rule.hpp"
#include "formats/json/writer.hpp"
#include "formats/rows/writer.hpp"
#include "render/as_seen.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

constexpr std::ptrdiff_t kScreenLines = 25;

}  // namespace

std::string title_of(const formats::Identity& identity, std::optional<std::size_t> index) {
  const std::string name = printable(identity.name.value_or(""));
  if (!index) return name.empty() ? "" : name + "\n";
  return fmt::format("Board {}{}{}\n", *index, name.empty() ? "" : ": ", name);
}

JsonObject open_json(std::size_t index, const formats::Identity& identity) {
  JsonObject object;
  object.integer("index", index);
  if (identity.name) object.string("name", *identity.name);
  return object;
}

std::string close_json(JsonObject& object, const formats::Identity& identity) {
  if (!identity.meta.empty()) object.raw("meta", identity.meta);
  return object.close();
}

std::string Result::json(std::size_t index) const {
  JsonObject object = open_json(index, record_.identity);
  add_keys(object);
  if (!record_.clues.doubts.empty()) object.boolean("as_read", true);
  return close_json(object, record_.identity);
}

render::Caption Result::caption() const {
  render::Caption caption = own_caption();
  if (!record_.clues.doubts.empty()) caption.verdict += " for the board as read";
  return caption;
}

std::string Result::headline() const {
  const render::Caption words = caption();
  return fmt::format("{}{}{}.", words.verdict, words.reason.empty() ? "" : ": ", words.reason);
}

std::string Result::text(const render::TerminalStyle& style, std::optional<std::size_t> index) const {
  const std::string rule = caption().rule;
  const std::string verdict = headline() + "\n";
  const std::string body = (rule.empty() ? "" : "Rule: " + rule + ".\n") +
                           details({style.color, style.width, record_.clues.screen_colors});
  // The verdict is said again if the rest would scroll it away.
  return title_of(record_.identity, index) + verdict + body +
         (std::ranges::count(body, '\n') > kScreenLines ? "\n" + verdict : "");
}

render::Heading Result::heading() const {
  const render::Caption words = caption();
  const std::size_t doubtful = record_.clues.doubtful().size();
  const std::string doubt =
      doubtful == 0 ? "" : fmt::format(" {} of the screenshot in doubt.", counted(doubtful, "cell"));
  return {words.verdict, std::string(trim(render::sentence(words.instruction) + doubt))};
}

std::vector<render::Step> Result::steps() const {
  return render::flood_steps(render::as_seen(record_.clues, record_.board), {});
}

std::vector<render::Step> Result::steps_to_draw() const {
  if (!has_answer()) fail("there is no solution to draw");
  return steps();
}

render::Tile Result::tile(std::size_t index) const {
  return {render::as_seen(record_.clues, record_.board),
          record_.identity.name.value_or(fmt::format("Board {}", index)), remark(),
          record_.clues.screen_colors};
}

render::Drawing Result::sheet() const {
  return render::draw_sheet(steps_to_draw(), heading(), record_.clues.screen_colors);
}

std::vector<render::Drawing> Result::frames() const {
  return render::draw_frames(steps_to_draw(), heading(), record_.clues.screen_colors);
}

std::string BoardResult::json(std::size_t /*index*/) const {
  return formats::record_json(record());
}

std::string BoardResult::text(const render::TerminalStyle& /*style*/,
                              std::optional<std::size_t> index) const {
  return formats::record_text(record(), index.has_value());
}

render::Drawing BoardResult::sheet() const {
  const auto& photo = record().clues.photo;
  return photo ? render::draw_reading(record(), *photo, {own_caption().verdict, heading().detail})
               : Result::sheet();
}

std::vector<render::Drawing> BoardResult::frames() const {
  return {sheet()};
}

render::Caption BoardResult::own_caption() const {
  return {render::board_text(record().board)};
}

std::string BoardResult::remark() const {
  const std::optional<int> par = stated_par(record());
  return par ? render::par_text(*par, par, std::nullopt) : "";
}

}  // namespace minpaint::commands
