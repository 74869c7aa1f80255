#include "commands/prepare.hpp"

#include "commands/holes.hpp"
#include "commands/picture_rule.hpp"
#include "commands/problem.hpp"
#include "commands/screenshots.hpp"
#include "commands/typed_colors.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using Notes = std::vector<Diagnostic>;

// A record's own game fills in what its other keys leave open.
void apply_own_game(Record& record, Notes& notes) {
  formats::Settings& settings = record.settings;
  if (!settings.game) return;
  const Game* const game = game_named(*settings.game);
  if (game == nullptr) {
    notes.emplace_back(fmt::format("ignored the game {}, which is none that {} knows", quote(*settings.game),
                                   option("game")));
    settings.game.reset();
    return;
  }
  settings.game = game->name;
  if (record.board.tiling() == Tiling{}) formats::fit(record.board, {}, game->tiling);
  if (!settings.origin && game->is_from_corner) settings.origin = {formats::OriginChoice::Kind::cell};
  if (game->target == Game::Target::every_click) settings.only_target = true;
}

void apply_tiling(Record& record, const Request& request, Notes& notes) {
  const Tiling own = record.board.tiling();
  formats::fit(record.board, request.get<Size>("size"), request.tiling());
  if (own == Tiling{} || own == record.board.tiling() || request.has("tiling")) return;
  notes.push_back(
      coded("other-tiling", fmt::format("the board's {} were taken as the game's {}: to keep them, give {}",
                                        definition_of(own).cells, definition_of(record.board.tiling()).cells,
                                        option("tiling", formats::name_of(own)))));
}

const std::vector<formats::GivenMove>& moves_for(const formats::MoveLists& lists, std::size_t index) {
  if (lists.size() == 1) index = 0;
  if (index < lists.size()) {
    if (const auto& moves = lists[index]) return *moves;
  }
  fail("the results in {} have no moves for this board", option("moves"));
}

void apply_colors(Record& record, const Request& request, std::size_t index, Notes& notes) {
  formats::Settings& settings = record.settings;
  if (!settings.target && !request.has("target") && !request.has("moves") && !request.has("palette")) return;
  TypedColors colors(record, request.has("match_case"), notes);
  if (const auto* target = request.find<Color>("target")) {
    settings.target = colors.target(*target);
  } else if (settings.target) {
    colors.adopt_target(*settings.target);
  }
  if (const auto* lists = request.find<formats::MoveLists>("moves"))
    settings.moves = colors.moves(moves_for(*lists, index));
  if (const auto* palette = request.find<std::vector<Color>>("palette")) {
    for (Color& color : settings.palette.emplace(*palette)) color = colors.match(color);
  }
}

void apply_settings(formats::Settings& settings, const Request& request) {
  if (request.has("shape") || request.has("mask")) {
    settings.shape = request.choice<Shape>("shape");
    settings.mask = request.get<Mask>("mask");
  }
  if (const Game* const game = request.game()) {
    settings.game = game->name;
    settings.only_target = game->target == Game::Target::every_click;
  }
  if (const auto origin = request.origin()) settings.origin = origin;
  if (const auto most = request.integer("max_moves")) settings.max_moves = most;
  if (const auto differ = request.choice<Differ>("differ")) settings.differ = differ;
  if (const auto k = request.integer("k")) settings.k = k;
}

// Whoever names a corner of a picture names it as the picture shows it.
void turn_origin(Record& record) {
  using Kind = formats::OriginChoice::Kind;
  if (!record.clues.is_transposed() || !record.settings.origin) return;
  Kind& kind = record.settings.origin->kind;
  if (kind == Kind::top_right || kind == Kind::bottom_left)
    kind = kind == Kind::top_right ? Kind::bottom_left : Kind::top_right;
}

// An optimum under a guessed rule, or in another color, would pass for the level's.
void settle_rule(Record& record, const Request& request) {
  formats::Settings& settings = record.settings;
  const bool is_flood = request.command().solves == "flood";
  if (is_flood && record.clues.lacks_rule && !settings.origin)
    fail_as("rule-needed", "the picture does not show its rule: give {}", rules_that_fit(record));
  const Game* const game = game_named(settings.game.value_or(""));
  if (game == nullptr) return;
  if (game->target != Game::Target::any && !settings.target) {
    if (record.clues.photo) settings.target = record.clues.photo->frame_color;
    if (is_flood && !settings.target)
      fail_as("target-needed", "{} names a color to end in: give it with {}", game->title, option("target"));
  }
  if (game_of(record) == nullptr) settings.game.reset();
}

// What a pasted test expects holds only for its own problem.
void note_pasted_problem(Record& record, const Request& request, Notes& notes) {
  const Game* const pasted = game_named(record.clues.game);
  const std::string_view command = request.command().name;
  if (pasted == nullptr || command == "read") return;
  if (pasted->command != command) record.clues.stated_answer.clear();
  const std::string_view solves = request.command().solves;
  if (pasted->command != solves && !solves.empty())
    notes.push_back(
        coded("other-problem", fmt::format("this looks like {}, which is solved by {}, and not by {}",
                                           pasted->title, pasted->command, command)));
  if (solves == "flood" && pasted->target == Game::Target::every_click && !record.settings.only_target) {
    record.clues.stated_answer.clear();
    notes.push_back(
        coded("other-problem",
              fmt::format("this looks like {}, in which every click paints the target: for that rule, add {}",
                          pasted->title, option("game", pasted->name))));
  }
}

}  // namespace

void prepare(Record& record, const Request& request, std::size_t index, Notes& notes) {
  recover_screenshot(record);
  if (request.game() == nullptr) apply_own_game(record, notes);
  apply_tiling(record, request, notes);
  apply_holes(record, request, notes);
  apply_settings(record.settings, request);
  turn_origin(record);
  describe_screenshot(record, notes);
  apply_colors(record, request, index, notes);
  settle_rule(record, request);
  note_pasted_problem(record, request, notes);
}

}  // namespace minpaint::commands
