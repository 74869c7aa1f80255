#include "certificate.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "board.hpp"
#include "claim.hpp"

namespace minpaint::check {
namespace {

// Of two values for one key, a reader might take the first, where the library takes the last.
struct DistinctKeys : nlohmann::detail::json_sax_acceptor<Json> {
  bool start_object(std::size_t /*size*/) { return open.emplace_back().empty(); }
  bool key(const std::string& name) { return open.back().insert(name).second; }
  bool end_object() {
    open.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> open;
};

// The lists of numbers in `evidence`, each of `Length`.
template <std::size_t Length>
std::vector<std::array<int, Length>> states_in(const Json& evidence) {
  std::vector<std::array<int, Length>> states;
  for (const Json& numbers : list(evidence)) {
    require(list(numbers).size() == Length, "a state has too few or too many numbers");
    std::ranges::transform(numbers, states.emplace_back().begin(), [](const Json& number) {
      return integer(number, kNone, INT_MAX, "a state holds something other than its numbers");
    });
  }
  return states;
}

Claim checked_claim(const Json& json, const Island& island, bool one_origin) {
  const int regions = island.regions.size();
  require(regions > 1, "a claim is about an island of one region");
  Claim claim = {.island = island.regions,
                 .colors = static_cast<int>(island.own_color.size()),
                 .origin = island.origin,
                 .limit = integer(json.at("bound"), 1, regions, "a bound is out of range") - 1};
  if (json.contains("color")) claim.target = integer(json.at("color"), 0, claim.colors - 1, "no such color");
  if (json.contains("far")) {
    std::vector<int> far;
    for (const Json& region : list(json.at("far")))
      far.push_back(integer(region, 0, regions - 1, "no such region"));
    check_far(claim, far);
  } else if (json.contains("chains")) {
    require(one_origin, "chains prove nothing under the free rule");
    check_chains(claim, states_in<2>(json.at("chains")));
  } else {
    check_blobs(claim, states_in<4>(json.at("blobs")));
  }
  return claim;
}

// Lemma. No move touches two islands, so the moves are at least the sum of the islands' cheapest plans that
// end in the final color. A plan has a class for each color of its island. One more class makes any plan end
// in a given color, so a bound for one color, less 1, holds for all. If the island lacks the final color, the
// last class is empty and can be left out, so the bound for all colors holds with 1 more.
int bound_from(const Json& claims, const Board& board, const std::vector<Island>& islands) {
  std::vector<std::map<int, int>> proved(islands.size());  // By own color, or `kNone` for all.
  for (const Json& json : list(claims)) {
    const int i = integer(json.at("island"), 0, static_cast<int>(islands.size()) - 1, "no such island");
    const Claim claim = checked_claim(json, islands[i], board.one_origin);
    proved[i][claim.target] = std::max(proved[i][claim.target], claim.limit + 1);
    proved[i][kNone] = std::max(proved[i][kNone], claim.limit);
  }
  int to_new_color = 0;
  std::map<int, int> saved;  // By ending in a color of the board instead.
  for (std::size_t i = 0; i < islands.size(); ++i) {
    const int any = std::max(proved[i][kNone], static_cast<int>(islands[i].own_color.size()) - 1);
    to_new_color += any + 1;
    for (const auto& [color, own] : islands[i].own_color) saved[color] += proved[i][own] > any ? 0 : 1;
  }
  if (board.target != kNone) return to_new_color - saved[board.target];
  return to_new_color - std::ranges::max_element(saved, {}, [](auto entry) { return entry.second; })->second;
}

// Lemma. A click that paints the target leaves the regions of other colors as they are, but for one.
int regions_to_paint(const Board& board, const std::vector<Island>& islands) {
  int count = 0;
  for (const auto& [regions, own_color, origin] : islands) {
    const int own = own_color.contains(board.target) ? own_color.at(board.target) : kNone;
    count += regions.size() - static_cast<int>(std::ranges::count(regions.color, own));
  }
  return count;
}

}  // namespace

int verify(const std::string& line) {
  const Json json = Json::parse(line);
  DistinctKeys keys;
  require(Json::sax_parse(line, &keys), "an object has the same key twice");
  require(json.contains("certificate"), "this is not a certificate");
  integer(json.at("certificate"), 1, 1, "this checker knows only version 1 of the format");
  Board board(json.at("board"));
  board.replay(json.at("moves"));
  const int count = static_cast<int>(json.at("moves").size());
  integer(json.at("lower_bound"), count, count, "the lower bound is not the number of moves");
  const std::vector<Island> islands = board.islands();
  const int bound = board.only_target && board.target != kNone
                        ? regions_to_paint(board, islands)
                        : bound_from(json.at("claims"), board, islands);
  require(bound == count, "the evidence does not rule out fewer moves");
  return count;
}

}  // namespace minpaint::check
