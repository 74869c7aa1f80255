#include "commands/typed_colors.hpp"

#include <algorithm>
#include <set>

#include "board/places.hpp"
#include "formats/board_builder.hpp"
#include "render/picture/paints.hpp"
#include "render/player_names.hpp"
#include "render/terminal/board.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::commands {
namespace {

constexpr std::size_t kMostNamed = 12;

// "09" is "9" too.
std::string folded(std::string_view name) {
  if (!std::ranges::all_of(name, is_digit)) return fold_case(name);
  return std::string(name.substr(std::min(name.find_first_not_of('0'), name.size() - 1)));
}

}  // namespace

std::vector<Color> TypedColors::alike(const Color& typed) {
  if (by_folded_.empty()) {
    for (const Color& own : board_.palette()) by_folded_.emplace(folded(own.name), own);
  }
  std::vector<Color> found;
  const auto [first, end] = by_folded_.equal_range(folded(typed.name));
  for (auto entry = first; entry != end; ++entry) found.push_back(entry->second);
  return found;
}

std::optional<Color> TypedColors::find(const Color& typed) {
  for (const std::string& name : {typed.name, canonical_number(typed.name).value_or(composed(typed.name))}) {
    if (const auto id = board_.find_color(name)) return board_.palette()[*id];
    if (target_ && target_->name == name) return target_;
  }
  for (const auto& [number, name] : clues_.color_names) {
    if (name == fold_case(typed.name)) return Color(number, true);
  }
  if (match_case_) return std::nullopt;
  const std::vector<Color> near = alike(typed);
  if (near.size() > 1) {
    fail_as("ambiguous", "{} could be the board's {} or {}: spell it exactly, or give {}", quote(typed.name),
            quote(near[0].name), quote(near[1].name), option("match_case"));
  }
  if (!near.empty()) return near.front();
  if (!key_) {
    const std::vector<Color> shown = render::with_player_names(clues_, board_.palette());
    key_ = render::needs_key(shown) ? render::symbols_for(shown) : std::vector<std::string>();
  }
  const auto letter = std::ranges::find(*key_, fold_case(typed.name), fold_case);
  if (letter == key_->end()) return same_in_other_words(typed);
  const Color& own = board_.palette()[letter - key_->begin()];
  const std::string name = render::with_player_names(clues_, own).name;
  if (!fold_case(name).starts_with(fold_case(typed.name)))
    notes_.push_back(coded("color-by-letter", fmt::format("{} was taken as {}, whose letter it is in the key",
                                                          quote(typed.name), quote(name))));
  return own;
}

// "red" is the board's R, or its 🟥.
std::optional<Color> TypedColors::same_in_other_words(const Color& typed) const {
  const std::optional<Rgb> meaning = render::fill_named(fold_case(typed.name));
  const auto is_same = [&](const Color& own) { return render::fill_named(fold_case(own.name)) == meaning; };
  if (!meaning || typed.name.size() == 1 || std::ranges::count_if(board_.palette(), is_same) != 1)
    return std::nullopt;
  return *std::ranges::find_if(board_.palette(), is_same);
}

Color TypedColors::match(const Color& typed) {
  if (Color dot{std::string(formats::kDotColor)}; typed.name == "." && board_.find_color(dot)) return dot;
  if (const auto known = by_spelling_.find(typed.name); known != by_spelling_.end()) return known->second;
  std::optional<Color> color = find(typed);
  if (!color) {
    const std::optional<std::string> number = canonical_number(typed.name);
    color = number && std::ranges::all_of(board_.palette(), &Color::is_number) ? Color(*number, true) : typed;
    if (!match_case_) color = absent_.try_emplace(fold_case(color->name), *color).first->second;
  }
  return by_spelling_[typed.name] = *color;
}

Color TypedColors::target(const Color& typed) {
  const Color& color = target_.emplace(match(typed));
  require_color(color, option("target"));
  if (board_.find_color(color) || match_case_) return color;
  // B may stand for black as well as for blue.
  const std::vector<Color> initials = alike(typed.name.substr(0, 1));
  if (!initials.empty() && render::fill_named(fold_case(typed.name))) {
    fail_as("ambiguous", "the board has no {}: give {} if that is the color, or {} for a new one",
            quote(typed.name), option("target", initials.front().name), option("match_case"));
  }
  Diagnostic& note = notes_.emplace_back(
      coded("new-color", fmt::format("the target {} is taken as a new color: the board's are {}",
                                     quote(color.name), board_colors())));
  note.option = "target";
  note.value = printable(color.name);
  return color;
}

void TypedColors::adopt_target(const Color& exact) {
  target_ = exact;
  if (board_.find_color(exact)) return;
  for (const Color& near : alike(exact)) {
    notes_.push_back(
        coded("new-color", fmt::format("the target {} is not the board's {}: here colors compare exactly",
                                       quote(exact.name), quote(near.name))));
  }
}

std::vector<Color> TypedColors::run_in(const Color& typed) {
  const bool is_one_each = render::needs_key(board_.palette()) ||
                           std::ranges::all_of(board_.palette(), is_one_character, &Color::name);
  if (!is_one_each || find(typed)) return {};
  // Among names, a word in lower case is another name.
  if (render::needs_key(board_.palette()) && typed.name == fold_case(typed.name)) return {};
  std::vector<Color> colors;
  for (std::string_view rest = typed.name; !rest.empty();) {
    const Color one{std::string(take_character(rest))};
    if (!by_spelling_.contains(one.name) && !find(one)) return {};
    colors.push_back(match(one));
  }
  return colors;
}

std::vector<formats::GivenMove> TypedColors::moves(const std::vector<formats::GivenMove>& given) {
  std::vector<formats::GivenMove> moves;
  std::set<std::string> seen;
  for (formats::GivenMove move : given) {
    const std::vector<Color> run =
        move.place || by_spelling_.contains(move.color.name) ? std::vector<Color>() : run_in(move.color);
    for (const Color& color : run) moves.push_back({.color = color});
    if (!run.empty()) continue;
    move.color = match(move.color);
    if (seen.insert(move.color.name).second && move.color != target_ && !board_.find_color(move.color)) {
      notes_.push_back(
          coded("new-color", fmt::format("{} in {} is taken as a new color: the board's are {}",
                                         quote(move.color.name), option("moves"), board_colors())));
    }
    moves.push_back(std::move(move));
  }
  return moves;
}

std::string TypedColors::board_colors() const {
  std::vector<std::string> names;
  for (const Color& color : board_.palette()) {
    names.push_back(names.size() < kMostNamed ? printable(color.name) : "...");
    if (names.size() > kMostNamed) break;
  }
  return joined(names, ", ");
}

}  // namespace minpaint::commands
