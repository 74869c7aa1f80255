#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "minpaint/flood.hpp"
#include "minpaint/stencil.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// An origin as it was asked for, before there is a board to find it on.
struct OriginChoice {
  enum class Kind : std::uint8_t { any, best, center, cell, vertex };
  Kind kind = Kind::any;
  Place place;
};

/// A move as it was given. Without a place it is made at the fixed origin.
struct GivenMove {
  std::optional<Place> place;
  bool names_vertex = false;
  Color color;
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
};

/// What comes back with the result.
struct Label {
  std::optional<std::string> name;
  std::string meta;  ///< JSON text, or empty.
};

/// A game's own limit on moves, and how many of them a saved game has used.
struct MoveLimit {
  int limit = 0;
  int played = 0;
};

/// One board as a reader understood it.
struct Record {
  Board board;
  Settings settings;
  Label label;
  std::optional<MoveLimit> move_limit;
  /// What the reader assumed, for the user to check.
  std::vector<Diagnostic> notes;
};

/// A fault in a record whose label could still be read.
class RecordError : public Refusal {
 public:
  RecordError(const InputError& cause, Label label)
      : Refusal(diagnostic_of(cause)), label_(std::move(label)) {}
  const Label& label() const { return label_; }

 private:
  Label label_;
};

}  // namespace minpaint::formats
