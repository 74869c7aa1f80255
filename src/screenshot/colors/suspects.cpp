#include "screenshot/colors/suspects.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "screenshot/games/overflowing_palette.hpp"
#include "screenshot/pixels/polar_color.hpp"

namespace minpaint::screenshot {
namespace {

using Confidence = Suspect::Confidence;
using Kind = Suspect::Kind;

// How far light and shade move a color, in Oklab.
constexpr double kHighlightHueRange = 20;
constexpr double kHighlightLightnessRange = 32;
constexpr float kFoldOfSilk = 12;
// And in sRGB: the factor on its tint, and the tangent of the change in hue.
constexpr float kLeastGain = 0.4;
constexpr float kMostGain = 1.6;
constexpr float kRelitSlack = 0.16;

constexpr int kCellsPerShadedCell = 5;
constexpr int kLeastCommonCells = 8;  // Of a color on a board of KAMI, for a lone cell to be its highlight.

// A wall's texture stands out from the other colors' by this factor, and then by these sRGB steps.
constexpr float kTextureFactor = 1.5;
constexpr float kTextureMargin = 1.5;
// The part of a color's cells that lie in lines. On a random board it is about a half.
constexpr double kLinesOfWall = 0.8;
constexpr double kLinesLead = 0.2;
constexpr double kUnevenCount = 2;  // Over or under that of the other colors.
constexpr double kFarFewerRegions = 3;
constexpr double kUnevenDeviations = 2.5;  // Of a count that is left to chance.
constexpr double kUnevenCountDeviations = 3.5;
constexpr int kFewestInLayout = 8;  // Cells.
constexpr int kShortestWall = 4;
constexpr int kCellsPerPieceOfWall = 2;
constexpr int kFewestDealtAndWall = 4;  // Colors.
// That a random board has a line so long.
constexpr double kChanceOfWall = 1e-3;
constexpr double kChanceOfDesign = 1e-2;
constexpr float kScatteredRegions = 3;  // With fewer to a color, the board is designed, or nearly solved.
constexpr float kWidelyScatteredRegions = 5;
// In Oklab's lightness.
constexpr double kDarkestStone = 41;
constexpr double kLightestStone = 70;
constexpr double kWhite = 84;

// Light, shade and a veil of white or black all scale the channels alike, and add the same to each.
bool may_be_relit(ColorVector seen, ColorVector real) {
  const auto tint = [](ColorVector color) {
    const float mean = (color.x + color.y + color.z) / 3;
    return color - ColorVector{mean, mean, mean};
  };
  const PolarColor seen_polar(seen);
  const PolarColor real_polar(real);
  if (std::abs(seen_polar.lightness - real_polar.lightness) > kHighlightLightnessRange) return false;
  if (real_polar.is_gray()) return seen_polar.is_gray();
  const float gain = dot(tint(seen), tint(real)) / dot(tint(real), tint(real));
  return gain > kLeastGain && gain < kMostGain &&
         distance(tint(seen), tint(real) * gain) < kRelitSlack * distance(tint(seen), {});
}

class Inspector {
 public:
  Inspector(const std::vector<ColorSpread>& colors, const GameClues& clues)
      : colors_(colors), clues_(clues) {}

  std::optional<Suspect> inspect(int group) const {
    if (clues_.is_kami) return as_cursor_on_paper(group);
    // Another gray swatch may have been taken for its button.
    if (has_button(group))
      return is_drab(group) && is_textured(group) && lies_unlike_others(group)
                 ? std::optional(Suspect{group, Kind::wall})
                 : std::nullopt;
    if (clues_.is_overflowing_palette) return in_overflowing_palette(group);
    if (const std::optional<Suspect> highlight = as_highlight(group)) return highlight;
    if (is_surely_wall(group)) return Suspect{group, Kind::wall, Confidence::sure};
    if (may_be_wall(group)) return Suspect{group, Kind::wall};
    return as_oddity(group);
  }

  bool is_dealt(int group) const {
    return has_button(group) || (!clues_.buttons && others_are_scattered(group) &&
                                 (is_flood(group) || !lies_unlike_others(group)));
  }

  bool looks_dealt(int group) const {
    return others_are_scattered(group) && !lies_unlike_others(group) && !is_textured(group) &&
           colors_[group].longest_line < kShortestWall;
  }

 private:
  int count() const { return static_cast<int>(colors_.size()); }
  bool has_button(int group) const { return clues_.buttons && clues_.buttons->has_button[group]; }
  bool surely_lacks_button(int group) const {
    return clues_.buttons && !has_button(group) && !clues_.buttons->may_be_hidden[group];
  }
  float apart(int a, int b) const { return distance(to_oklab(colors_[a].srgb), to_oklab(colors_[b].srgb)); }

  template <class Measure>
  float usual_of_others(int group, Measure measure) const {
    std::vector<float> values;
    for (int other = 0; other < count(); ++other) {
      if (other != group) values.push_back(static_cast<float>(std::invoke(measure, colors_[other])));
    }
    return median(std::move(values));
  }

  template <class Test>
  std::optional<int> nearest_other(int group, Test test) const {
    std::optional<int> nearest;
    for (int other = 0; other < count(); ++other) {
      if (other != group && test(other) && (!nearest || apart(group, other) < apart(group, *nearest)))
        nearest = other;
    }
    return nearest;
  }

  bool others_are_scattered(int group) const {
    return usual_of_others(group, &ColorSpread::regions) >= kScatteredRegions;
  }

  bool has_ground_color() const {
    int cells = 0;
    for (const ColorSpread& color : colors_) cells += color.cells;
    return 2 * std::ranges::max(colors_, {}, &ColorSpread::cells).cells > cells;
  }

  bool share_hue(int a, int b) const {
    const PolarColor first(colors_[a].srgb);
    const PolarColor second(colors_[b].srgb);
    return first.is_gray() == second.is_gray() &&
           (first.is_gray() || first.degrees_from(second.hue) < kHighlightHueRange) &&
           std::abs(first.lightness - second.lightness) < kHighlightLightnessRange;
  }

  // KAMI's levels are designed, so that a color may well have one region.
  std::optional<Suspect> as_cursor_on_paper(int group) const {
    if (colors_[group].cells > 1) return std::nullopt;
    const std::optional<int> real = nearest_other(group, [&](int other) {
      return colors_[other].cells >= kLeastCommonCells && share_hue(group, other);
    });
    if (!real) return std::nullopt;
    return Suspect{group, Kind::highlight, Confidence::possible, *real};
  }

  // Its levels are designed too. Each of its colors has a hue of its own, and folds of silk shade the tiles.
  std::optional<Suspect> in_overflowing_palette(int group) const {
    const ColorSpread& color = colors_[group];
    if (has_color_of_locked_tile(color.srgb)) return Suspect{group, Kind::wall, Confidence::sure};
    if (const std::optional<int> real = nearest_other(
            group, [&](int other) { return share_hue(group, other) && colors_[other].cells > color.cells; }))
      return Suspect{group, Kind::highlight,
                     apart(group, *real) < kFoldOfSilk ? Confidence::sure : Confidence::possible, *real};
    if (PolarColor(color.srgb).is_gray()) return Suspect{group, Kind::wall};
    return color.cells == 1 ? as_oddity(group) : std::nullopt;
  }

  // Of two colors that may be one, the real one is the greater.
  auto standing(int group) const {
    const ColorSpread& color = colors_[group];
    return std::tuple(has_button(group), color.regions > 1, !color.has_corner(), color.cells, group);
  }

  // A few cells, each on its own, that are a darker or lighter version of a common color.
  std::optional<Suspect> as_shaded_cells(int group) const {
    const ColorSpread& color = colors_[group];
    if (color.cells > color.regions || PolarColor(color.srgb).is_gray()) return std::nullopt;
    const std::optional<int> real = nearest_other(group, [&](int other) {
      return color.cells * kCellsPerShadedCell < colors_[other].cells &&
             may_be_relit(color.srgb, colors_[other].srgb);
    });
    if (!real) return std::nullopt;
    return Suspect{group, Kind::highlight, Confidence::possible, *real};
  }

  // Games light up the player's own region, which starts in a corner, and the cell under the cursor.
  std::optional<Suspect> as_highlight(int group) const {
    const ColorSpread& color = colors_[group];
    if (color.regions > 1) return as_shaded_cells(group);
    const auto may_be_real = [&](int other) {
      // A whole region never touches its own color.
      return standing(other) > standing(group) && may_be_relit(color.srgb, colors_[other].srgb) &&
             (color.cells == 1 || !color.touches[other]);
    };
    const std::optional<int> real = nearest_other(group, may_be_real);
    if (!real) return std::nullopt;
    const bool is_usual_place = color.has_corner() || color.cells == 1;
    // A gray patch in the middle of a board that has black cells too is as likely a wall.
    if (!is_usual_place && PolarColor(color.srgb).is_gray()) return std::nullopt;
    const bool has_rival =
        nearest_other(group, [&](int other) { return other != *real && may_be_real(other); }).has_value();
    const bool may_be_lone_wall = !color.has_corner() && PolarColor(color.srgb).is_gray();
    if (surely_lacks_button(group) && has_button(*real) && !has_rival && !may_be_lone_wall)
      return Suspect{group, Kind::highlight, Confidence::sure, *real};
    // Chance does not deal a color to one corner alone.
    if (color.has_corner() && !has_rival && !PolarColor(color.srgb).is_gray() &&
        usual_of_others(group, &ColorSpread::regions) >= kWidelyScatteredRegions)
      return Suspect{group, Kind::highlight, Confidence::sure, *real};
    // A designed level may well have a lone cell of any color.
    const bool is_likely = color.has_corner()
                               ? color.cells == 1 || others_are_scattered(group) || has_button(*real)
                               : color.cells == 1 && others_are_scattered(group) && !has_ground_color();
    return Suspect{group, Kind::highlight, is_likely ? Confidence::likely : Confidence::possible, *real};
  }

  bool is_drab(int group) const {
    const PolarColor color(colors_[group].srgb);
    return color.is_gray() && color.lightness < kWhite;
  }

  bool is_textured(int group) const {
    const auto exceeds = [&](float texture) {
      return colors_[group].texture > kTextureFactor * texture + kTextureMargin;
    };
    if (is_drab(group)) return exceeds(usual_of_others(group, &ColorSpread::texture));
    // Some games give each color a symbol of its own.
    return !nearest_other(group, [&](int other) { return !exceeds(colors_[other].texture); });
  }

  // Among colors that were dealt at random, it alone is symmetric, or makes a thin line too long for chance.
  bool is_laid_by_design(int group) const {
    const ColorSpread& color = colors_[group];
    if (color.cells < kFewestInLayout || count() < kFewestDealtAndWall || !others_are_scattered(group) ||
        has_ground_color() ||
        nearest_other(
            group, [&](int other) { return colors_[other].is_symmetric && colors_[other].cells > 2; }))
      return false;
    const auto chance = [&](const ColorSpread& of) {
      return 2 * of.cells * std::pow(count(), 1 - of.longest_line);
    };
    return color.is_symmetric ||
           (chance(color) < kChanceOfWall && color.cells_in_lines > kLinesOfWall * color.cells &&
            !nearest_other(group, [&](int other) { return chance(colors_[other]) < kChanceOfDesign; }));
  }

  // A game deals its colors evenly and at random, and lays its walls by design.
  bool lies_unlike_others(int group) const {
    const auto in_lines = [](const ColorSpread& color) { return 1.0 * color.cells_in_lines / color.cells; };
    const ColorSpread& color = colors_[group];
    const double regions = usual_of_others(group, &ColorSpread::regions);
    const double cells = usual_of_others(group, &ColorSpread::cells);
    // The last few cells of a color say little, in a game that is nearly over.
    if (has_ground_color() && color.cells < kFewestInLayout && !is_stone_gray(group)) return false;
    return is_laid_by_design(group) ||
           (!color.has_corner() &&
            std::abs(color.cells - cells) > kUnevenCountDeviations * std::sqrt(cells)) ||
           (in_lines(color) > kLinesOfWall &&
            in_lines(color) > usual_of_others(group, in_lines) + kLinesLead) ||
           color.cells * kUnevenCount < cells || color.regions * kUnevenCount < regions ||
           color.regions > regions * kUnevenCount ||
           std::abs(color.regions - regions) > kUnevenDeviations * std::sqrt(regions);
  }

  // If several colors lack one, it is the buttons that were misread.
  bool alone_lacks_button(int group) const {
    for (int other = 0; other < count(); ++other) {
      if (other != group && !has_button(other) && !as_highlight(other)) return false;
    }
    return true;
  }

  // Many games have black or white among their colors, and few a middling gray.
  bool is_stone_gray(int group) const {
    const PolarColor color(colors_[group].srgb);
    return color.is_gray() && color.lightness > kDarkestStone && color.lightness < kLightestStone;
  }

  bool may_be_gray(int group) const {
    const PolarColor color(colors_[group].srgb);
    return clues_.is_photograph ? color.may_be_tinted_gray() : color.is_gray();
  }

  // Whether it lies so unlike a dealt color that its button cannot just have been overlooked. A camera loses
  // buttons often, so there an odd count of scattered cells is not enough.
  bool lies_like_wall(int group) const {
    const ColorSpread& color = colors_[group];
    if (clues_.is_photograph && color.cells < kCellsPerPieceOfWall * color.regions) return false;
    return lies_unlike_others(group) || (is_stone_gray(group) && !others_are_scattered(group));
  }

  bool is_surely_wall(int group) const {
    if (PolarColor(colors_[group].srgb).is_gray() && is_laid_by_design(group)) return true;
    if (!clues_.buttons || !is_drab(group)) return false;
    if (is_textured(group)) return is_stone_gray(group) || lies_unlike_others(group);
    // Some apps hide the button of the player's own color.
    return surely_lacks_button(group) && alone_lacks_button(group) && !colors_[group].has_corner() &&
           lies_like_wall(group);
  }

  // The player's own region spreads raggedly from a corner, in a color that is still dealt elsewhere.
  bool is_flood(int group) const {
    const ColorSpread& color = colors_[group];
    return 2 * color.cells_in_flood > color.cells && color.cells_in_lines < kLinesOfWall * color.cells &&
           !color.is_symmetric && (color.regions > 1 || has_ground_color());
  }

  bool may_be_wall(int group) const {
    if (is_textured(group) || (is_drab(group) && clues_.may_be_clone)) return true;
    if (is_flood(group)) return false;
    if (clues_.buttons)
      return lies_unlike_others(group) ||
             (alone_lacks_button(group) && (may_be_gray(group) || surely_lacks_button(group)));
    if (may_be_gray(group)) return is_stone_gray(group) || lies_unlike_others(group);
    if (is_laid_by_design(group)) return true;
    // The background, say, in the corners of a board that is no rectangle.
    const int regions = colors_[group].regions;
    return colors_[group].corners > 2 && regions > 1 &&
           regions * kFarFewerRegions < usual_of_others(group, &ColorSpread::regions);
  }

  std::optional<Suspect> as_oddity(int group) const {
    const ColorSpread& color = colors_[group];
    if (color.regions > 1 || (color.cells > 1 && !others_are_scattered(group))) return std::nullopt;
    // Late in a game, every color but the flood's is down to a few cells.
    if (has_ground_color() &&
        (color.cells > 1 || usual_of_others(group, &ColorSpread::cells) < kFewestInLayout))
      return std::nullopt;
    const std::optional<int> real =
        nearest_other(group, [&](int other) { return colors_[other].regions > 1; });
    return real ? std::optional(Suspect{group, Kind::oddity, Confidence::possible, *real}) : std::nullopt;
  }

  const std::vector<ColorSpread>& colors_;
  const GameClues& clues_;
};

// Games light up their colors, not their walls, so a doubt about one such cell is about all of that look. A
// lit corner is the player's, which also explains a button that is hidden or shrunk.
std::vector<Suspect> with_lit_walls_reopened(const std::vector<Suspect>& suspects,
                                             const std::vector<ColorSpread>& colors,
                                             const Inspector& inspector) {
  std::vector<Suspect> kept;
  for (Suspect suspect : suspects) {
    const auto lit = std::ranges::find_if(suspects, [&](const Suspect& other) {
      return other.kind == Kind::highlight && other.real_group == suspect.group;
    });
    if (suspect.kind == Kind::wall && lit != suspects.end()) {
      if (colors[lit->group].has_corner() && inspector.looks_dealt(suspect.group)) continue;
      suspect.confidence = Confidence::possible;
    }
    kept.push_back(suspect);
  }
  return kept;
}

}  // namespace

std::vector<Suspect> find_suspects(const std::vector<ColorSpread>& colors, const GameClues& clues) {
  std::vector<Suspect> suspects;
  if (colors.size() < 2) return suspects;
  const Inspector inspector(colors, clues);
  for (int group = 0; group < std::ssize(colors); ++group) {
    if (const std::optional<Suspect> suspect = inspector.inspect(group)) suspects.push_back(*suspect);
  }
  suspects = with_lit_walls_reopened(suspects, colors, inspector);
  std::ranges::sort(suspects, {}, [&](const Suspect& suspect) {
    return std::tuple(-static_cast<int>(suspect.confidence), suspect.kind == Kind::oddity,
                      colors[suspect.group].cells, suspect.group);
  });
  return suspects;
}

std::vector<bool> dealt_colors(const std::vector<ColorSpread>& colors, const GameClues& clues) {
  std::vector<bool> dealt(colors.size());
  for (int group = 0; colors.size() > 1 && group < std::ssize(colors); ++group)
    dealt[group] = Inspector(colors, clues).is_dealt(group);
  return dealt;
}

}  // namespace minpaint::screenshot
