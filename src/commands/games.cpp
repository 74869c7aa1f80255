#include "commands/games.hpp"

#include <algorithm>

namespace minpaint::commands {
namespace {

// The other games have up to four colors.
constexpr std::size_t kFewestFloodItColors = 5;

const Game* game_stated_by(const formats::Record& record) {
  const formats::Settings& settings = record.settings;
  if (settings.shape || settings.mask || settings.differ || settings.palette) return game_named("letter-y");
  if (settings.only_target) return game_named("bucket-fill-2");
  if (settings.origin && settings.origin->kind != formats::OriginChoice::Kind::any)
    return game_named("flood-it");
  if (record.board.tiling() == Tiling::triangle) return game_named("kami2");
  if (const auto& photo = record.clues.photo) {
    if (photo->frame_color) return game_named("overflowing-palette");
    if (photo->marked_cell) return game_named("flood-it");
  }
  return game_named(record.clues.game);
}

const Game* game_of_size(const Board& board, bool may_be_from_corner) {
  for (const Game& game : kGames) {
    const bool fits =
        game.size == Size{board.rows(), board.cols()} || game.size == Size{board.cols(), board.rows()};
    if (fits && game.command == "flood" && game.tiling == board.tiling() &&
        (may_be_from_corner || !game.is_from_corner))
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

const Game* game_suggested_by(const formats::Record& record) {
  const Board& board = record.board;
  if (!record.clues.photo)
    return !record.settings.target && is_like_letter_y(board) ? game_named("letter-y") : nullptr;
  if (board.rows() == board.cols() && board.palette().size() >= kFewestFloodItColors)
    return game_named("flood-it");
  return game_of_size(board, true);
}

}  // namespace

const Game* game_named(std::string_view name) {
  for (const Game& game : kGames) {
    if (game.name == name) return &game;
  }
  return nullptr;
}

GameGuess guess_game(const formats::Record& record) {
  using Evidence = GameGuess::Evidence;
  if (const Game* const stated = game_stated_by(record)) return {*stated, Evidence::sure};
  if (const Game* const suggested = game_suggested_by(record)) return {*suggested, Evidence::likely};
  const Game* const alike = game_of_size(record.board, false);
  return {alike != nullptr ? *alike : *game_named("bucket-fill"), Evidence::none};
}

}  // namespace minpaint::commands
