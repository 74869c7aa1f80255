// {"Board": [...], "targetColor": 1, "maxSteps": 4} says what {"grid": [...], "target": 1, "limit": 4} does.
#include "formats/json/keys.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "formats/cell_kinds.hpp"
#include "formats/json/values.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

struct KeyNames {
  std::string_view own;
  std::string_view plain;  // Other programs' words for it.
};

// In the order of `Meaning`.
constexpr std::array<KeyNames, static_cast<std::size_t>(Meaning::other)> kKeyNames = {{
    {"name", "title label levelname 名称"},
    {"meta"},
    {"grid", "board"},
    {"colors", "colours"},
    {"edges", "links"},
    {"nodes"},
    {"vertex_names"},
    {"tiling"},
    {"game"},
    {"rule"},
    {"target", "goal targets targetid targetindex targetvalue targetgrid targetboard 目标 目标色 目标颜色"},
    {"only_target", "onlytarget"},
    {"origin", "start startpos startposition startingposition startcell startpoint startingcell pivot 起点"},
    {"max_moves"},
    {"limit",
     "maxmoves maxsteps maxturns maxclicks movelimit moveslimit steplimit stepslimit turnlimit "
     "movesallowed allowedmoves movesleft remainingmoves nummoves movecount totalmoves targetmoves turns "
     "steps 步数"},
    {"played"},
    {"moves"},
    {"shape"},
    {"mask"},
    {"palette"},
    {"differ"},
    {"k"},
    {"", "rows height h nrows numrows rowcount gridrows gridheight boardheight 行数"},
    {"", "cols columns width w ncols numcols colcount columncount gridcols gridwidth boardwidth 列数"},
    {"", "size side n gridsize boardsize dimensions"},
    {"", "sr startrow starty"},
    {"", "sc startcol startcolumn startx"},
    {"", "color colour newcolor fillcolor"},
    {"", "expected expect want answer output result solution"},
    {"", "notes index problem caption solved count seconds asread directed multigraph graph"},
}};

}  // namespace

std::string plain_name(std::string_view word) {
  std::string name = fold_case(word.substr(word.rfind('.') + 1).substr(0, 64));
  std::erase_if(name, [](char c) { return is_one_of(c, "_- "); });
  return name;
}

Meaning meaning_of(std::string_view key) {
  static const auto kMeanings = [] {
    std::unordered_map<std::string_view, Meaning> meanings;
    for (std::uint8_t i = 0; const auto& [own, plain] : kKeyNames) {
      for (const std::string_view name : split(plain, " ")) meanings[name] = Meaning{i};
      meanings[own] = own.empty() ? Meaning::other : Meaning{i};
      ++i;
    }
    return meanings;
  }();
  if (const auto found = kMeanings.find(key); found != kMeanings.end()) return found->second;
  const std::string name = plain_name(key);
  const std::size_t color = name.find("colo");
  if (color != std::string::npos &&
      is_listed(name.substr(0, color),
                " target goal end final finish win winning required desired objective "))
    return Meaning::target;
  const auto found = kMeanings.find(name);
  return found == kMeanings.end() ? Meaning::other : found->second;
}

Meaning meaning_of(std::string_view key, Value value) {
  using enum Meaning;
  Meaning meaning = meaning_of(key);
  if (meaning == moves && value.is(Kind::number)) meaning = limit;
  if (meaning == shape && value.is(Kind::list)) return size;
  if (meaning == limit && value.text() == "0" && key != "limit") return other;
  if (meaning == limit || meaning == rows || meaning == cols || meaning == played)
    return is_count(value) ? meaning : other;
  if (meaning == name || meaning == game || meaning == rule || meaning == fill)
    return value.is_scalar() ? meaning : other;
  const bool is_flat = value.is(Kind::list) && (value.size() == 0 || value.begin().is_scalar());
  return meaning == palette && !is_flat ? other : meaning;
}

bool is_grid_name(std::string_view key) {
  const std::string name = plain_name(key);
  const auto has_any = [&](std::string_view words) {
    return std::ranges::any_of(split(words, " "),
                               [&](std::string_view word) { return contains(name, word); });
  };
  return has_any("grid board matrix image level puzzle cells tiles layout canvas map 棋盘 地图") &&
         !has_any("solved solution expected target goal size names colormap");
}

std::string_view known_call(std::string_view word) {
  constexpr std::array<std::string_view, 5> kCalls = {"bucketfill", "floodfill", "shiftgrid", "equalpairs",
                                                      "minimumoperationstowritey"};
  const std::string name = word.size() < 9 ? "" : plain_name(word);
  return std::ranges::count(kCalls, name) == 0 ? "" : *std::ranges::find(kCalls, name);
}

Keys::Keys(Value object) {
  for_each_member(object, [&](std::string_view key, Value value) {
    const Meaning meaning = meaning_of(key, value);
    if (meaning == Meaning::reply || value.is(Kind::null)) return;
    const bool is_own =
        meaning != Meaning::other && key == kKeyNames.at(static_cast<std::size_t>(meaning)).own;
    if (meaning != Meaning::other && offer({meaning, value, key, is_own})) return;
    if (meaning != Meaning::other && entry(meaning).key == key) repeated = key;
    ignored.push_back(is_own ? entry(meaning).key : key);
    if (is_own) set({meaning, value, key, is_own});
  });
}

}  // namespace minpaint::formats
