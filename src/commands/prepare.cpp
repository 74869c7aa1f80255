#include "commands/prepare.hpp"

#include "commands/holes.hpp"
#include "commands/screenshots.hpp"
#include "commands/typed_colors.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using Notes = std::vector<Diagnostic>;

void apply_tiling(Record& record, const Request& request, Notes& notes) {
  const Tiling own = record.board.tiling();
  formats::fit(record.board, request.get<Size>("size"), request.tiling());
  if (own == Tiling{} || own == record.board.tiling() || request.has("tiling")) return;
  notes.emplace_back(fmt::format("the board's {} were taken as the game's {}: to keep them, give {}",
                                 definition_of(own).cells, definition_of(record.board.tiling()).cells,
                                 option("tiling", formats::name_of(own))));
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
  if (const Game* const game = request.game())
    settings.only_target = game->target == Game::Target::every_click;
  if (const auto origin = request.origin()) settings.origin = origin;
  if (const auto most = request.integer("max_moves")) settings.max_moves = most;
  if (const auto differ = request.choice<Differ>("differ")) settings.differ = differ;
  if (const auto k = request.integer("k")) settings.k = k;
}

// The free rule is the default whatever the input looks like, so that an answer never rests on a guess.
void note_assumed_rule(const Record& record, const formats::Photo& photo, Notes& notes) {
  if (record.settings.origin) return;
  const auto [game, evidence] = guess_game(record);
  const std::string assumed = "assumed that any region may be clicked";
  if (photo.marked_cell) {
    notes.emplace_back(
        fmt::format("{}, but a cell is marked: to start there, add {}", assumed,
                    option("origin", fmt::format("{},{}", photo.marked_cell->row, photo.marked_cell->col))));
  } else if (evidence != GameGuess::Evidence::none &&
             (game.is_from_corner || (game.target != Game::Target::any && !record.settings.target))) {
    notes.emplace_back(fmt::format("{}{}, but this looks like {}: for its rule, add {}", assumed,
                                   game.is_from_corner ? "" : " and any color will do", game.title,
                                   option("game", game.name)));
  } else {
    notes.emplace_back(fmt::format("{}, as in KAMI and Overflowing Palette; for Flood-It, add {}", assumed,
                                   option("game", "flood-it")));
  }
}

void settle_target(Record& record, const Request& request, Notes& notes) {
  const Game* const game = request.game();
  if (game == nullptr || game->target == Game::Target::any || record.settings.target) return;
  const auto& photo = record.clues.photo;
  const std::string asking =
      fmt::format("{} names a color to end in: give it with {}", game->title, option("target"));
  if (photo && photo->frame_color) {
    record.settings.target = photo->frame_color;
    notes.emplace_back(fmt::format("took {} as the target, since the frame has that color; {} gives another",
                                   photo->frame_color->name, option("target")));
  } else if (request.command().solves == "flood" && (photo || record.settings.only_target)) {
    fail("{}", asking);  // Another color's optimum would pass for the level's.
  } else if (request.command().solves == "flood") {
    notes.emplace_back(asking);
  }
}

// What a pasted test expects holds only for its own problem.
void note_pasted_problem(Record& record, const Request& request, Notes& notes) {
  const Game* const pasted = game_named(record.clues.game);
  const std::string_view command = request.command().name;
  if (pasted == nullptr || command == "read") return;
  if (pasted->command != command) record.clues.stated_answer.clear();
  const std::string_view solves = request.command().solves;
  if (pasted->command != solves && !solves.empty())
    notes.emplace_back(fmt::format("this looks like {}, which is solved by {}, and not by {}", pasted->title,
                                   pasted->command, command));
  if (solves == "flood" && pasted->target == Game::Target::every_click && !record.settings.only_target) {
    record.clues.stated_answer.clear();
    notes.emplace_back(
        fmt::format("this looks like {}, in which every click paints the target: for that rule, add {}",
                    pasted->title, option("game", pasted->name)));
  }
}

}  // namespace

void prepare(Record& record, const Request& request, std::size_t index, Notes& notes) {
  apply_tiling(record, request, notes);
  apply_holes(record, request, notes);
  describe_screenshot(record, notes);
  apply_colors(record, request, index, notes);
  apply_settings(record.settings, request);
  settle_target(record, request, notes);
  note_pasted_problem(record, request, notes);
  if (record.clues.photo && (request.command().solves == "flood" || request.command().name == "replay"))
    note_assumed_rule(record, *record.clues.photo, notes);
}

}  // namespace minpaint::commands
