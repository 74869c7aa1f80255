#include "flood/engine/level.hpp"

#include "flood/engine/dominance.hpp"

namespace minpaint::search {

bool thin_out(Context& context, SetTable& states, std::size_t width) {
  // A state scores no better than one that holds it, so the worst can go before the costly filter.
  constexpr std::size_t kCandidatesPerPlace = 3;
  bool cut = width < states.size() && states.keep_lowest_tags(kCandidatesPerPlace * width);
  if (context.techniques.dominance) drop_dominated(context, states);
  cut |= states.keep_lowest_tags(width);
  return !cut;
}

}  // namespace minpaint::search
