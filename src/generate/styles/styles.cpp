#include "generate/styles/styles.hpp"

#include <algorithm>
#include <cstdint>

#include "generate/names.hpp"
#include "generate/requirements.hpp"

namespace minpaint::design {
namespace {

constexpr int kAnyPar = 1000;
constexpr std::array<StyleDefinition, kStyleNames.size()> kStyles = {{
    {draw_bars, {kAnyPar, 7, kAnyPar}, 0},
    {draw_rings, {5, 0, kAnyPar}, 0},
    {draw_weave, {5, 6, 0}, 24},
    {draw_links, {5, 5, 0}, 4},
    {draw_tiles, {kAnyPar, kAnyPar, kAnyPar}, 0},
    {draw_petals, {6, 5, kAnyPar}, 4},
}};
// Chapters take their styles from these two lists in turn.
constexpr std::array<std::array<Style, 3>, 2> kStyleTurns = {
    {{Style::rings, Style::links, Style::tiles}, {Style::bars, Style::weave, Style::petals}}};
// Streams of random numbers that no index reaches.
constexpr std::uint64_t kOrderStream = UINT64_MAX;
constexpr std::uint64_t kMotifStreams = std::uint64_t{1} << 63U;
// Lower pars leave too few colors for strokes to cross, or too few moves for islands.
constexpr int kLeastParOfCrossings = 4;
constexpr int kLeastParOfIslands = 4;

std::vector<Holes> holes_that_suit(Style style, int par, const GenerateOptions& options) {
  const bool is_open = options.chapter && !options.like && !options.from && !options.trap &&
                       std::holds_alternative<AnyRegion>(options.origin);
  std::vector<Holes> kinds = {options.holes.value_or(Holes::none)};
  if (is_open && !options.holes) kinds = {Holes::none, Holes::outline, Holes::islands};
  std::erase_if(kinds, [&](Holes holes) {
    return par > definition_of(style).most_par.at(static_cast<std::size_t>(holes)) ||
           (holes == Holes::islands && !options.holes && par < kLeastParOfIslands);
  });
  return kinds;
}

Style style_for(std::uint64_t chapter, int par, const GenerateOptions& options) {
  Random order(options.seed, kOrderStream);
  const std::uint64_t turn = chapter + order.below(2 * 3);
  const std::array<Style, 3>& styles = kStyleTurns.at(turn % 2);
  for (std::uint64_t next = 0; next < styles.size(); ++next) {
    const Style style = styles.at((turn / 2 + next) % styles.size());
    const bool crosses = style == Style::weave || style == Style::links;
    if (!holes_that_suit(style, par, options).empty() && (!crosses || par >= kLeastParOfCrossings))
      return style;
  }
  return Style::tiles;
}

}  // namespace

Spot Motif::folded(const Plane& plane, Spot spot) const {
  if (plane.across(spot) < 0) spot = plane.other_side(spot);
  return has_like_ends && plane.along(spot) < 0 ? plane.other_end(spot) : spot;
}

const StyleDefinition& definition_of(Style style) {
  return kStyles.at(static_cast<std::size_t>(style));
}

Motif motif_for(const GenerateOptions& options, const Plane& plane) {
  const std::uint64_t chapter = options.chapter ? chapter_of(options) : options.index;
  const int par = std::max(options.chapter_par.value_or(0), options.par.value_or(kLeastParOfCrossings));
  Motif motif = {.style = options.style ? *options.style : style_for(chapter, par, options),
                 .may_slant = options.symmetry != Symmetry::mirror,
                 .choices = Random(options.seed, kMotifStreams + chapter)};
  const std::vector<Holes> kinds = holes_that_suit(motif.style, par, options);
  const auto kind = static_cast<std::size_t>(motif.choices.below(2 * 3));
  motif.holes = kinds.empty() ? options.holes.value_or(Holes::none) : kinds[kind % kinds.size()];
  // A board on its side is mirrored end to end, to look upright. So is one of hexagons that must be mirrored,
  // since its two sides differ.
  const bool is_flipped = options.symmetry == Symmetry::mirror && plane.tiling() == Tiling::hex;
  motif.has_like_ends = motif.choices.one_in(2) || !plane.is_upright() || is_flipped ||
                        options.symmetry == Symmetry::rotate;
  return motif;
}

}  // namespace minpaint::design
