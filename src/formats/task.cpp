#include "formats/task.hpp"

#include <algorithm>
#include <map>

#include "minpaint/replay.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

std::vector<Color> same_but_for_case(const Board& board, const Color& color) {
  const std::string folded = fold_case(color.name);
  std::vector<Color> found;
  for (const Color& own : board.palette()) {
    if (fold_case(own.name) == folded) found.push_back(own);
  }
  return found;
}

// Matches each distinct spelling once. Two spellings of a color that the board lacks also become one.
class Matcher {
 public:
  Matcher(const Board& board, bool match_case) : board_(&board), match_case_(match_case) {}

  void match(Color& color) {
    auto known = by_spelling_.find(color.name);
    if (known == by_spelling_.end()) {
      Color matched = match_color(*board_, color, match_case_);
      if (!match_case_ && !board_->find_color(matched))
        matched = absent_.try_emplace(fold_case(matched.name), matched).first->second;
      known = by_spelling_.emplace(color.name, matched).first;
    }
    color = known->second;
  }

 private:
  const Board* board_;
  bool match_case_;
  std::map<std::string, Color> by_spelling_;
  std::map<std::string, Color> absent_;
};

void note_near_miss(Record& record, const Color& target) {
  if (record.board.find_color(target)) return;
  for (const Color& near : same_but_for_case(record.board, target)) {
    record.notes.emplace_back(fmt::format("the target {} is not the board's {}: here colors compare exactly",
                                          quote(target.name), quote(near.name)));
  }
}

void require_place_kind(Tiling tiling, Place place, bool names_vertex, std::string_view subject) {
  if (names_vertex && tiling != Tiling::graph)
    fail("{} is the vertex {}, but a grid needs a row and a column", subject, place.col);
  if (place.row != 0 && tiling == Tiling::graph) fail("{} has a row, but a graph needs a vertex", subject);
}

}  // namespace

Color match_color(const Board& board, const Color& typed, bool match_case) {
  if (const auto id = board.find_color(typed)) return board.palette()[*id];
  if (const auto number = canonical_number(typed.name)) {
    if (const auto id = board.find_color(*number)) return board.palette()[*id];
    if (std::ranges::all_of(board.palette(), &Color::is_number)) return {*number, true};
  }
  if (const auto id = board.find_color(composed(typed.name))) return board.palette()[*id];
  if (match_case) return typed;
  const std::vector<Color> near = same_but_for_case(board, typed);
  if (near.size() > 1) {
    fail("{} could be the board's {} or {}: spell it exactly, or give {}", quote(typed.name),
         quote(near[0].name), quote(near[1].name), option("match_case"));
  }
  return near.empty() ? typed : near.front();
}

void apply_game(const Game& game, ReadOptions& reading, Settings& typed) {
  if (!reading.tiling) reading.tiling = game.tiling;
  if (!typed.origin) typed.origin = {game.origin};
}

void override_settings(Record& record, const Settings& typed, bool match_case) {
  Settings& settings = record.settings;
  Matcher matcher(record.board, match_case);
  if (typed.target) {
    matcher.match(settings.target.emplace(*typed.target));
  } else if (settings.target) {
    note_near_miss(record, *settings.target);
  }
  if (typed.moves) {
    for (GivenMove& click : settings.moves.emplace(*typed.moves)) matcher.match(click.color);
  }
  if (typed.palette) {
    for (Color& color : settings.palette.emplace(*typed.palette)) matcher.match(color);
  }
  if (typed.shape || typed.mask) {
    settings.shape = typed.shape;
    settings.mask = typed.mask;
  }
  if (typed.origin) settings.origin = typed.origin;
  if (typed.max_moves) settings.max_moves = typed.max_moves;
  if (typed.differ) settings.differ = typed.differ;
  if (typed.k) settings.k = typed.k;
}

Origin origin_on(Size size, Tiling tiling, const OriginChoice& choice) {
  using Kind = OriginChoice::Kind;
  if (choice.kind == Kind::any) return AnyRegion{};
  if (choice.kind == Kind::best) return BestOrigin{};
  if (choice.kind == Kind::center) {
    if (tiling == Tiling::graph) fail("a graph has no center: give the origin as a vertex");
    return Place{size.rows / 2, size.cols / 2};
  }
  require_place_kind(tiling, choice.place, choice.kind == Kind::vertex, "the origin");
  return choice.place;
}

FloodOptions flood_options(const Record& record) {
  const Board& board = record.board;
  const OriginChoice origin = record.settings.origin.value_or(OriginChoice{});
  return {record.settings.target, origin_on({board.rows(), board.cols()}, board.tiling(), origin),
          record.settings.max_moves};
}

StencilOptions stencil_options(const Record& record) {
  const Settings& settings = record.settings;
  return {settings.shape.value_or(Shape::y), settings.mask, settings.palette,
          settings.differ.value_or(Differ::all)};
}

std::vector<Move> moves_of(const Record& record) {
  if (!record.settings.moves) return {};
  const Origin origin = flood_options(record).origin;
  std::vector<Move> moves;
  for (const GivenMove& click : *record.settings.moves) {
    const std::string subject = fmt::format("move {}", moves.size() + 1);
    const Place* const place = click.place ? &*click.place : std::get_if<Place>(&origin);
    if (place == nullptr) {
      fail("{} is a bare color, {}, which needs a fixed {}; or write ROW,COL=COLOR", subject,
           quote(click.color.name), option("origin"));
    }
    require_place_kind(record.board.tiling(), *place, click.names_vertex, subject);
    moves.push_back({*place, click.color});
  }
  return moves;
}

Position position_after_moves(const Record& record) {
  FloodOptions options = flood_options(record);
  const std::vector<Move> moves = moves_of(record);
  if (moves.empty()) return {record.board, options};
  Board board = replay(record.board, moves, options).board;
  if (std::holds_alternative<BestOrigin>(options.origin)) options.origin = moves.front().place;
  return {std::move(board), options};
}

Record after_moves(Record record) {
  using Kind = OriginChoice::Kind;
  Position position = position_after_moves(record);
  if (const auto* place = std::get_if<Place>(&position.options.origin))
    record.settings.origin = {record.board.tiling() == Tiling::graph ? Kind::vertex : Kind::cell, *place};
  record.settings.moves.reset();
  record.board = std::move(position.board);
  return record;
}

Record generated_record(const GenerateOptions& options, Board board) {
  Record record = {std::move(board), {.target = options.target}};
  if (const auto* place = std::get_if<Place>(&options.origin))
    record.settings.origin = {OriginChoice::Kind::cell, *place};
  if (std::holds_alternative<BestOrigin>(options.origin)) record.settings.origin = {OriginChoice::Kind::best};
  record.label.meta = fmt::format(R"({{"seed":{},"index":{}{}}})", options.seed, options.index,
                                  options.par ? fmt::format(",\"par\":{}", *options.par) : "");
  return record;
}

}  // namespace minpaint::formats
