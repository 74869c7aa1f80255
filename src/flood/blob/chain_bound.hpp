// The chain bound for one blob. It holds only if no side joins the blob or what it grows into.
//
// It never overestimates: it takes the whole rim for one paid move, no real move reaches more, and
// reaching more never hurts (docs/proofs.md).
#pragma once

#include "flood/blob/layers.hpp"

namespace minpaint::search {

template <int Words>
bool is_owed(const BlobGraph<Words>& graph, const Bits<Words>& held, int color) {
  return color == graph.target || !graph.of_color[color].within(held);
}

/// One move for each color outside `held`, and one for the target. This holds with sides too.
template <int Words>
int moves_owed(const BlobGraph<Words>& graph, const Bits<Words>& held) {
  int owed = 0;
  for (int c = 0; c < graph.colors; ++c) owed += is_owed(graph, held, c) ? 1 : 0;
  return owed;
}

/// Whether the blob of `layers` may reach every region in `paid` moves beyond those that it owes.
template <int Words>
bool chain_may_finish(const BlobGraph<Words>& graph, Layers<Words>& layers, int paid) {
  Bits<Words> reach = layers.within(1);
  bool is_layer = true;  // No finishing move has added to `reach` yet.
  for (int step = 0;; ++step) {
    for (bool again = true; again;) {
      again = false;
      for (int c = 0; c < graph.colors; ++c) {
        if (!graph.of_color[c].within(reach) || c == graph.target || graph.beside_color[c].within(reach))
          continue;
        reach |= graph.beside_color[c];
        again = true;
        is_layer = false;
      }
    }
    if (reach == graph.all) return true;
    if (step == paid) return false;
    reach = is_layer ? layers.within(step + 2) : graph.around(reach);
  }
}

}  // namespace minpaint::search
