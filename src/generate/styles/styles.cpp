#include "generate/styles/styles.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "generate/names.hpp"
#include "generate/requirements.hpp"

namespace minpaint::design {
namespace {

constexpr std::array<StyleDefinition, kStyleNames.size()> kStyles = {{
    {draw_bars, {Holes::outline, Holes::islands}, 0},
    {draw_rings, {Holes::none, Holes::islands}, 0},
    {draw_weave, {Holes::outline, Holes::none}, 24},
    {draw_links, {Holes::outline, Holes::none}, 4},
    {draw_tiles, {Holes::outline, Holes::islands}, 0},
    {draw_petals, {Holes::outline, Holes::islands}, 4},
}};
// Streams of random numbers that no index reaches.
constexpr std::uint64_t kOrderStream = UINT64_MAX;
constexpr std::uint64_t kMotifStreams = std::uint64_t{1} << 63U;
// A style is tried with each kind of holes before the next is.
constexpr int kAttemptsPerStyle = 3;

// The seed puts the styles in a circle. A chapter starts at its own place, and steps over its neighbors'.
Style style_for(std::uint64_t seed, std::uint64_t chapter, int attempt) {
  constexpr std::array<std::size_t, kStyles.size()> kSteps = {0, 2, 4, 3, 1, 5};
  std::vector<int> styles(kStyles.size());
  std::iota(styles.begin(), styles.end(), 0);
  Random(seed, kOrderStream).shuffle(styles);
  return static_cast<Style>(
      styles[(chapter + kSteps.at(attempt / kAttemptsPerStyle % kSteps.size())) % styles.size()]);
}

}  // namespace

Spot Motif::folded(const Plane& plane, Spot spot) const {
  if (plane.across(spot) < 0) spot = plane.other_side(spot);
  return has_like_ends && plane.along(spot) < 0 ? plane.other_end(spot) : spot;
}

const StyleDefinition& definition_of(Style style) {
  return kStyles.at(static_cast<std::size_t>(style));
}

Motif motif_for(const GenerateOptions& options, const Plane& plane, int attempt, bool is_loose) {
  const std::uint64_t chapter = options.chapter ? chapter_of(options) : options.index;
  Motif motif = {
      .style = options.style.value_or(style_for(options.seed, chapter, attempt)),
      .holes = options.holes.value_or(Holes::none),
      .may_slant = options.symmetry != Symmetry::mirror && plane.tiling() != Tiling::hex,
      .is_loose = is_loose,
      .choices = Random(options.seed + (std::uint64_t{1} << 40U) * attempt, kMotifStreams + chapter)};
  const bool picks_holes = options.chapter && !options.holes && !options.like && !options.trap &&
                           std::holds_alternative<AnyRegion>(options.origin);
  // Chapters in a row start with different kinds, and the first has none.
  const std::size_t kind = (chapter + attempt) % kAttemptsPerStyle;
  if (picks_holes && kind > 0) motif.holes = definition_of(motif.style).holes.at(kind - 1);
  motif.is_trimmed = picks_holes || motif.holes != Holes::none;
  // A board on its side is mirrored end to end, to look upright. So is one of hexagons that must be mirrored,
  // since its two sides differ.
  const bool is_flipped = options.symmetry == Symmetry::mirror && plane.tiling() == Tiling::hex;
  const bool is_asked =
      options.symmetry == Symmetry::rotate || is_flipped || (options.symmetry && !plane.is_upright());
  motif.has_like_ends = motif.choices.one_in(2) || is_asked || (!plane.is_upright() && !is_loose);
  return motif;
}

}  // namespace minpaint::design
