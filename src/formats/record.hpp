#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graphics/doubt.hpp"
#include "graphics/image.hpp"
#include "graphics/lattice.hpp"
#include "graphics/projection.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/stencil.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// An origin as it was asked for, before there is a board to find it on.
struct OriginChoice {
  enum class Kind : std::uint8_t { any, best, center, top_right, bottom_left, bottom_right, cell, vertex };
  Kind kind = Kind::any;
  Place place;
  std::string name;  ///< Of a vertex that was not given by a number, as JSON.
};

/// The origins that have names. "top-left" is the cell 0,0 on any board.
inline constexpr std::array<std::pair<std::string_view, OriginChoice::Kind>, 7> kOriginNames = {{
    {"top-left", OriginChoice::Kind::cell},
    {"top-right", OriginChoice::Kind::top_right},
    {"bottom-left", OriginChoice::Kind::bottom_left},
    {"bottom-right", OriginChoice::Kind::bottom_right},
    {"center", OriginChoice::Kind::center},
    {"best", OriginChoice::Kind::best},
    {"any", OriginChoice::Kind::any},
}};

/// A move as it was given. Without a place it is made at the fixed origin.
struct GivenMove {
  std::optional<Place> place;
  bool names_vertex = false;
  Color color;
  std::string name;  ///< As in `OriginChoice`.
};

/// What is asked about a board. Whatever is absent was not said.
struct Settings {
  std::optional<Color> target;
  std::optional<OriginChoice> origin;
  std::optional<int> max_moves;
  std::optional<std::vector<GivenMove>> moves;
  std::optional<Shape> shape;
  std::optional<Mask> mask;
  std::optional<std::vector<Color>> palette;
  std::optional<Differ> differ;
  std::optional<std::int64_t> k;
  bool only_target = false;
  std::optional<std::string> game;  ///< As it was written, such as "kami".
};

/// What comes back with the result.
struct Identity {
  std::optional<std::string> name;
  std::string meta;  ///< JSON text, or empty.
};

/// A game's own limit on moves, and how many of them a saved game has used.
struct MoveLimit {
  int limit = 0;
  int played = 0;
};

/// The picture that a board was read from.
struct Photo {
  std::shared_ptr<const Image> image;
  Lattice lattice;                   ///< On the screen that it shows.
  std::optional<Color> frame_color;  ///< Overflowing Palette's frame has the target's.
  std::optional<Place> marked_cell;  ///< Where the game shows the player's start.
  Projection to_picture;             ///< From that screen.
};

/// What the input shows besides the cells and the settings.
struct Clues {
  std::string_view game;  ///< The name of the one that it points to, if any.
  ScreenColors screen_colors;
  /// What a player calls the colors that the input only numbers. In such a game, a move is a click on any
  /// cell of the color wanted.
  std::map<std::string, std::string> color_names;
  std::optional<Photo> photo;
  std::vector<Doubt> doubts;
  bool lacks_rule = false;    ///< It came from a picture that does not show its rule.
  std::string stated_answer;  ///< The count or the grid that a pasted test expects, as JSON; or empty.

  /// Whether its rows run down its picture.
  bool is_transposed() const { return photo && photo->lattice.is_transposed; }
  std::vector<Place> doubtful() const { return cells_in(doubts); }
};

/// One board as a reader understood it.
struct Record {
  Board board;
  Settings settings;
  Identity identity;
  std::optional<MoveLimit> move_limit;
  /// What the reader assumed, for the user to check.
  std::vector<Diagnostic> notes;
  Clues clues;
};

/// A fault in a record whose identity could still be read.
class RecordError : public Refusal {
 public:
  RecordError(const InputError& cause, Identity identity)
      : Refusal(diagnostic_of(cause)), identity_(std::move(identity)) {}
  const Identity& identity() const { return identity_; }

 private:
  Identity identity_;
};

}  // namespace minpaint::formats
