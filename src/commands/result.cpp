#include "commands/result.hpp"

#include <algorithm>

#include "commands/problem.hpp"
#include "formats/position.hpp"
#include "render/player_names.hpp"

namespace minpaint::commands {

Result::Result(formats::Record&& record, const Request& request)
    : record_(std::move(record)),
      command_(request.command()),
      is_rule_given_(request.has("origin") || request.has("game")),
      is_brief_(request.has("brief")) {}

render::Caption Result::caption() const {
  render::Caption caption = own_caption();
  if (!record_.clues.doubts.empty()) caption.verdict += " for the board as read";
  const bool has_frame_target =
      record_.clues.photo && record_.clues.photo->frame_color && record_.settings.target;
  if (command_.solves == "flood" && (!is_rule_given_ || has_frame_target)) {
    const Game* const game = game_of(record_);
    const std::string rule = render::rule_terms(
        record_.board, render::with_player_names(record_.clues, formats::flood_options(record_)),
        game != nullptr && game->command == "flood" ? game->title : "");
    caption.terms = rule + (caption.terms.empty() ? "" : ", ") + caption.terms;
  }
  return caption;
}

std::string Result::text(const render::TerminalStyle& style, std::optional<std::size_t> index) const {
  constexpr std::ptrdiff_t kScreenLines = 25;
  const std::string name = printable(record_.identity.name.value_or(""));
  std::string title = index ? fmt::format("Board {}{}{}", *index, name.empty() ? "" : ": ", name) : name;
  if (!title.empty()) title += '\n';
  const render::Caption words = caption();
  const std::string verdict = words.headline() + "\n";
  if (is_brief_) {
    const std::string line = brief();
    return title + verdict + line + (line.empty() ? "" : "\n");
  }
  const std::string body = (words.rule.empty() ? "" : "Rule: " + words.rule + ".\n") +
                           details({style.color, style.width, record_.clues.screen_colors});
  // The verdict is said again if the rest would scroll it away.
  return title + verdict + body + (std::ranges::count(body, '\n') > kScreenLines ? "\n" + verdict : "");
}

}  // namespace minpaint::commands
