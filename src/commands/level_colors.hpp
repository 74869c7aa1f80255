#pragma once

#include <optional>
#include <vector>

#include "commands/request.hpp"
#include "minpaint/generate.hpp"

namespace minpaint::commands {

/// What a generated board's colors are called, and how they look.
class LevelColors {
 public:
  /// Sets the `colors`, the `target` and the palette of any `from` in `options`, whose seed and chapter are
  /// set. Throws `InputError`.
  LevelColors(const Request& request, GenerateOptions& options);

  /// With these names and looks.
  formats::Record record_of(const Board& made, const std::optional<Color>& target) const;

 private:
  void name_numbers(const Request& request, GenerateOptions& options);
  void add_shades(const Request& request, const formats::Record& picture, Board& board);
  Color name_of(const Color& made) const;

  std::vector<Color> names_;  // Of the numbers from 0. Empty if they keep their own.
  std::optional<Color> target_;
  ScreenColors looks_;
};

}  // namespace minpaint::commands
