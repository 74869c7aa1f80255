#pragma once

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// How a state was made: by turning `blob` to `color`, in one step with the blobs of `group`.
/// A seed has no color, and its `blob` is a region.
struct DerivationStep {
  int group = kNone;
  int blob = kNone;
  int color = kNone;
};

/// The steps of all blobs and groups that a search has kept, by their numbers.
struct Derivations {
  explicit Derivations(Budget& budget) : of_blob(budget), of_group(budget) {}

  /// The clicks that make the blob of `step` one color.
  RegionMoves clicks_of(const DerivationStep& step) const;

  Buffer<DerivationStep> of_blob;
  Buffer<DerivationStep> of_group;
};

}  // namespace minpaint::search
