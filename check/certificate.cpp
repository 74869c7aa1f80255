#include "certificate.hpp"

#include <algorithm>
#include <climits>

#include "claim.hpp"
#include "record.hpp"

namespace minpaint::check {
namespace {

constexpr std::size_t kLongestError = 200;
// Beside `board` these would do nothing, though a reader might think so.
constexpr std::array kKeysOfTheProblem = {"grid",   "colors",      "edges",        "tiling",      "origin",
                                          "target", "targetColor", "target_color", "only_target", "rule"};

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

Claim checked_claim(const Line& line, int version, const Json& json, const Island& island, bool one_origin) {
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
  } else if (version == 1 || json.contains("blobs")) {
    check_blobs(claim, states_in<4>(json.at("blobs")));
  } else if (json.contains("needed")) {
    require(one_origin, "needed sets prove nothing under the free rule");
    check_needed(claim, line.needed.at(json.at("needed").get<std::size_t>()));
  } else {
    require(json.value("row", false), "a claim has no evidence");
    check_row(claim);
  }
  return claim;
}

// Lemma. No move touches two islands, so the moves are at least the sum of the islands' cheapest plans that
// end in the final color. A plan has a class for each color of its island. One more class makes any plan end
// in a given color, so a bound for one color, less 1, holds for all. If the island lacks the final color, the
// last class is empty and can be left out, so the bound for all colors holds with 1 more.
int bound_from(const Line& line, int version, const Board& board, const std::vector<Island>& islands) {
  std::vector<std::map<int, int>> proved(islands.size());  // By own color, or `kNone` for all.
  for (const Json& json : list(line.json.at("claims"))) {
    const int i = integer(json.at("island"), 0, static_cast<int>(islands.size()) - 1, "no such island");
    const Claim claim = checked_claim(line, version, json, islands[i], board.one_origin);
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

// Lemma. Under one origin the other islands never change, so each must be one region of the final color.
bool may_be_solved(const Board& board, const std::vector<Island>& islands) {
  if (!board.one_origin || islands.size() == 1) return true;
  const auto first_color = [](const Island& island) { return island.own_color.begin()->first; };
  const auto is_done = [&](const Island& island, int color) {
    return island.regions.size() == 1 && first_color(island) == color;
  };
  // One of the first two islands is not the origin's.
  return std::ranges::any_of(std::array{first_color(islands[0]), first_color(islands[1])}, [&](int color) {
    const auto must_be_played = [&](const Island& island) {
      return island.origin != kNone || !is_done(island, color);
    };
    return (board.target == kNone || color == board.target) &&
           std::ranges::count_if(islands, must_be_played) <= 1;
  });
}

// Checks all that the certificate says of `board`, and adds that to `verdict`.
void prove(const Line& line, int version, Board& board, Verdict& verdict) {
  const Json& json = line.json;
  if (version > 1 && json.contains("solvable")) {
    require(json.at("solvable") == false && !json.contains("moves") && !json.contains("lower_bound"),
            "solvable must be false, with no moves and no lower bound");
    require(!may_be_solved(board, board.islands()), "the islands do not rule out a solution");
    verdict.update({{"optimal", false}, {"solvable", false}});
    return;
  }
  const int lower_bound = integer(json.at("lower_bound"), 0, INT_MAX, "the lower bound is out of range");
  int count = kNone;
  if (version == 1 || json.contains("moves")) {
    board.require_solution(json.at("moves"));
    verdict["count"] = count = static_cast<int>(json.at("moves").size());
    require(version > 1 || lower_bound == count, "the lower bound is not the number of moves");
    require(lower_bound <= count, "the lower bound is above the number of moves");
  }
  const std::vector<Island> islands = board.islands();
  const int bound = board.only_target && board.target != kNone ? regions_to_paint(board, islands)
                                                               : bound_from(line, version, board, islands);
  require(bound >= lower_bound, "the evidence does not rule out fewer moves");
  verdict.update({{"lower_bound", lower_bound}, {"optimal", count == lower_bound}});
}

void describe(const Board& board, const Json& json, Verdict& verdict) {
  verdict.update(board.is_graph()
                     ? Verdict{{"vertices", board.cols}}
                     : Verdict{{"rows", board.rows}, {"cols", board.cols}, {"tiling", board.tiling}});
  verdict["rule"] = board.has_fixed_origin() ? "fixed" : "best";
  if (!board.one_origin) verdict["rule"] = "free";
  if (board.only_target) verdict["rule"] = "only-target";
  if (board.has_fixed_origin()) verdict["origin"] = json.at("origin");
  if (board.target != kNone) verdict["target"] = json.at("target");
}

std::string cause_of(const std::exception& error, const std::string& subject) {
  std::string what = error.what();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return subject + " does not fit in memory";
  if (dynamic_cast<const Json::exception*>(&error) == nullptr) return what;
  return subject + " is damaged: " + what.substr(what.find(' ') + 1, kLongestError);
}

// Returns the number of moves that the record plays first.
int compare_with_record(const Json& json, const Board& board, const std::string& text) {
  Line record{.keeps_digits = true};
  const Board position = [&] {
    try {
      record.read(text);
      return position_of(record.json);
    } catch (const std::exception& error) {
      throw std::runtime_error("the record is not as `minpaint read --json` prints it: " +
                               cause_of(error, "it"));
    }
  }();
  require(
      !json.contains("name") || !record.json.contains("name") || json.at("name") == record.json.at("name"),
      "the name is not the record's");
  const int played = static_cast<int>(record.json["moves"].size());
  require(json.value("played", played) == played, "the moves played before are not the record's");
  board.require_same(position);
  return played;
}

Verdict checked(const Line& line, std::size_t place, const std::vector<std::string>* records) {
  const Json& json = line.json;
  require(json.contains("certificate"), "this is not a certificate");
  const int version = integer(json.at("certificate"), 1, kLatestVersion,
                              "this checker knows only versions 1 and 2 of the format");
  for (const char* key : kKeysOfTheProblem)
    require(!json.contains(key), "a key of the board or its rule stands outside the board");
  require(!json.contains("index") || json.at("index").is_number_unsigned(),
          "the index is not a whole number");
  require(!json.contains("name") || json.at("name").is_string(), "the name is not a string");
  int played = integer(json.value("played", Json(0)), 0, INT_MAX, "played is not a number of moves");
  Board board(json.at("board"));
  // A verdict names one rule, and what it says must be true of that one.
  require(version == 1 || !board.only_target || (board.target != kNone && !board.one_origin),
          "only_target needs a target, and no origin");
  if (records != nullptr) {
    const std::size_t index = json.value("index", place);
    require(index < records->size(), "there is no record of this index");
    played = compare_with_record(json, board, (*records)[index]);
  }
  Verdict verdict = {{"verified", true}};
  prove(line, version, board, verdict);
  describe(board, json.at("board"), verdict);
  if (played > 0) verdict["played"] = played;
  return verdict;
}

}  // namespace

Verdict verify(const std::string& text, std::size_t place, const std::vector<std::string>* records) {
  Line line;
  Verdict findings;
  try {
    line.read(text);
    findings = checked(line, place, records);
  } catch (const std::exception& error) {
    findings = {{"verified", false}, {"error", cause_of(error, "the certificate")}};
  }
  // These come first in a line, and so name even one that is cut short.
  Verdict verdict = {{"index", place}};
  const Json& json = line.json;
  if (json.contains("index") && json.at("index").is_number_unsigned()) verdict["index"] = json.at("index");
  if (json.contains("name") && json.at("name").is_string()) verdict["name"] = json.at("name");
  verdict.update(findings);
  return verdict;
}

}  // namespace minpaint::check
