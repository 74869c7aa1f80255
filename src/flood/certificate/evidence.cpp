#include "flood/certificate/evidence.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "flood/blob/blob_search.hpp"
#include "flood/center.hpp"
#include "flood/distances.hpp"
#include "flood/row.hpp"

namespace minpaint::search {
namespace {

constexpr Evidence::Kind kFarRegions{"far", 1, Proof::distance};
constexpr Evidence::Kind kChainBound{"needed", 2, Proof::distance};
constexpr Evidence::Kind kNeededSets{"needed", 2, Proof::search};
constexpr Evidence::Kind kRowTable{"row", 2, Proof::search};
constexpr Evidence::Kind kBlobStates{"blobs", 1, Proof::search};

// Searches again, by just those rules that the checker knows.
std::optional<Buffer<int>> list_blobs(Context& context, const Claim& claim, int limit) {
  context.techniques.dominance_by_reach = false;
  context.techniques.idle_seeds = false;
  context.techniques.last_turns = false;
  context.techniques.blobs_from_kept_groups = false;
  StateList kept(context.budget, claim.graph->colors);
  if (search_blobs(context, *claim.graph, claim.goal.target, {limit}, nullptr, &kept).clicks)
    return std::nullopt;
  return std::move(kept.numbers);
}

void put_states(JsonText& text, const Claim& claim, const std::optional<Buffer<int>>& states,
                std::size_t length) {
  if (!states)
    throw std::logic_error("minpaint's certificate contradicts its proof; please report this board");
  require_checkable(*claim.graph, states->size() / length);
  text.put_list(states->size() / length,
                [&](std::size_t i) { text.put_numbers(states->data() + i * length, length); });
}

template <class Fill>
void put_needed(JsonText& text, const Claim& claim, const Fill& fill) {
  NeededList list(text, *claim.graph);
  text.put("[");
  fill(list);
  text.put("]");
}

}  // namespace

// `put_items` writes the evidence, and returns the bound that it shows.
template <class PutItems>
void Evidence::offer(const Kind& kind, PutItems put_items) {
  JsonText items(context_.budget);
  const int bound = std::min(put_items(items), claim_.bound);
  if (bound <= bound_) return;
  auto text = std::make_unique<JsonText>(context_.budget);
  text->put(R"({"island":)", static_cast<int>(claim_.island));
  if (claim_.goal.target != kNone) text->put(R"(,"color":)", claim_.goal.target);
  text->put(R"(,"bound":)", bound, ",\"", kind.key, "\":");
  text->take(items);
  text->put("}");
  text_ = std::move(text);
  bound_ = bound;
  kind_ = kind;
}

void Evidence::show_far(const std::vector<int>& regions, int bound) {
  if (bound <= bound_) return;
  offer(kFarRegions, [&](JsonText& text) {
    text.put_numbers(regions.data(), regions.size());
    return bound;
  });
}

void Evidence::measure() {
  const RegionGraph& island = *claim_.graph;
  const Goal& goal = claim_.goal;
  if (goal.origin == kNone) {
    for (CenterFinder centers(island, goal.target); shortfall() > 0 && centers.is_worth_a_probe();) {
      if (centers.probes() > 0) context_.budget.check();
      centers.probe(context_.budget.watch());
      show_far(centers.witnesses(), centers.lower_bound());
    }
    return;
  }
  const Distances walk = distances_from(island, goal.origin, context_.budget.watch());
  const auto steps_to = [&](int region) {
    return walk.to[region] + (goal.target == kNone || island.color[region] == goal.target ? 0 : 1);
  };
  const int farthest = std::ranges::max(walk.order, {}, steps_to);
  show_far({farthest}, steps_to(farthest));
  if (shortfall() == 0) return;
  offer(kChainBound, [&](JsonText& text) {
    int bound = 0;
    put_needed(text, claim_, [&](NeededList& list) {
      bound = list_chain_bound(list, island, goal.origin, goal.target, context_.budget.watch());
    });
    return bound;
  });
}

bool Evidence::is_of_row() const {
  return !claim_.goal.one_origin && is_row(*claim_.graph);
}

void Evidence::raise() {
  show(claim_.list_needed || is_of_row() ? claim_.bound : bound_ + 1);
}

void Evidence::show(int bound) {
  if (bound <= bound_) return;
  const RegionGraph& island = *claim_.graph;
  const auto offer_bound = [&](const Kind& kind, const auto& put_items) {
    offer(kind, [&](JsonText& text) {
      put_items(text);
      return bound;
    });
  };
  if (is_of_row()) {
    offer_bound(kRowTable, [](JsonText& text) { text.put("true"); });
  } else if (claim_.list_needed) {
    offer_bound(kNeededSets, [&](JsonText& text) { put_needed(text, claim_, claim_.list_needed); });
  } else if (!claim_.goal.one_origin && island.size() <= kMostBlobRegions) {
    offer_bound(kBlobStates, [&](JsonText& text) {
      put_states(text, claim_, list_blobs(context_, claim_, bound - 1), 4);
    });
  } else {
    throw Stopped{Stop::size};
  }
}

}  // namespace minpaint::search
