#include "commands/games.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

const Game* game_stated_by(const formats::Record& record) {
  const formats::Settings& settings = record.settings;
  if (settings.game) return game_named(*settings.game);
  if (settings.shape || settings.mask || settings.differ || settings.palette) return game_named("letter-y");
  if (settings.only_target) return game_named("bucket-fill-2");
  if (settings.origin && settings.origin->kind != formats::OriginChoice::Kind::any)
    return game_named("flood-it");
  if (record.board.tiling() == Tiling::triangle) return game_named("kami2");
  return game_named(record.clues.game);
}

const Game* game_of_size(const Board& board) {
  for (const Game& game : kGames) {
    const bool fits =
        game.size == Size{board.rows(), board.cols()} || game.size == Size{board.cols(), board.rows()};
    if (fits && game.command == "flood" && game.tiling == board.tiling() && !game.is_from_corner)
      return &game;
  }
  return nullptr;
}

// LeetCode's grids are odd squares of 0, 1 and 2.
bool is_like_letter_y(const Board& board) {
  const auto is_digit = [](const Color& color) {
    return color.name == "0" || color.name == "1" || color.name == "2";
  };
  return board.tiling() == Tiling::square && board.rows() == board.cols() && board.rows() >= 3 &&
         board.rows() % 2 == 1 && std::ranges::all_of(board.palette(), is_digit);
}

}  // namespace

const Game* game_named(std::string_view name) {
  for (const Game& game : kGames) {
    if (std::ranges::equal(game.name, name, {}, {}, [](char c) { return is_letter(c) ? c | 0x20 : c; }))
      return &game;
  }
  return nullptr;
}

GameGuess guess_game(const formats::Record& record) {
  using Evidence = GameGuess::Evidence;
  if (const Game* const stated = record.clues.lacks_rule ? nullptr : game_stated_by(record))
    return {*stated, Evidence::sure};
  if (!record.clues.photo && !record.settings.target && is_like_letter_y(record.board))
    return {*game_named("letter-y"), Evidence::likely};
  const Game* const alike = game_of_size(record.board);
  if (alike == nullptr) return {*game_named("bucket-fill"), Evidence::none};
  return {*alike, record.clues.photo ? Evidence::likely : Evidence::none};
}

}  // namespace minpaint::commands
