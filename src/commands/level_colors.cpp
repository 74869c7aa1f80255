#include "commands/level_colors.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "commands/screenshots.hpp"
#include "commands/typed_colors.hpp"
#include "generate/picture_search.hpp"
#include "generate/requirements.hpp"
#include "render/picture/paints.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::commands {
namespace {

// Chapters take these in turn. The first color is the ground's, and the first four differ in lightness too.
constexpr std::array<std::array<const char*, 6>, 8> kChapterLooks = {{
    {"#f2e0bd", "#d9503f", "#24506a", "#f0a63c", "#62b0a0", "#7a4a80"},
    {"#1f3a5f", "#f4c24f", "#e2614d", "#8fd3cc", "#f3e4c4", "#8a6bb1"},
    {"#f0c3b8", "#7a2944", "#2f8f88", "#ec9440", "#2a3550", "#b4c96a"},
    {"#2f5d50", "#efe0b0", "#d1603a", "#94bf8b", "#45282c", "#e6ad2e"},
    {"#e6b345", "#33415c", "#f3e2bf", "#b8483e", "#5c9e88", "#b08fc0"},
    {"#4b2e56", "#f29a72", "#f6dfa8", "#c2406b", "#5fb0a8", "#8f87d4"},
    {"#9fd3c7", "#17405c", "#e2674a", "#f5e2b0", "#3b86b4", "#e9b949"},
    {"#b5402f", "#f3dfb8", "#2b2d42", "#e8a13a", "#6fa8a0", "#9470ac"},
}};
constexpr std::array kLettersOfTests = {"R", "G", "B", "Y", "O", "P"};
constexpr int kShadesOfPicture = 2;
constexpr int kMostAddedToPicture = 32;

// Near enough to read as the same color, and far enough to be told from it. It is in integers, since it may
// become a seeded board's name for a color.
Rgb shade_of(Rgb fill) {
  const bool is_light = 3 * fill.r + 6 * fill.g + fill.b > 2000;
  const auto shaded = [&](int channel, int percent_if_light) {
    return static_cast<std::uint8_t>(is_light ? channel * percent_if_light / 100
                                              : channel + (250 - channel) * 38 / 100);
  };
  return {shaded(fill.r, 84), shaded(fill.g, 86), shaded(fill.b, 91)};
}

}  // namespace

LevelColors::LevelColors(const Request& request, GenerateOptions& options) : target_(options.target) {
  if (const auto* picture = request.find<formats::Record>("from"); picture != nullptr && options.from) {
    add_shades(request, *picture, *options.from);
    std::vector<Diagnostic> notes;
    if (target_) target_ = TypedColors({.board = *options.from}, false, notes).match(*target_);
    options.target = target_;
    return;
  }
  name_numbers(request, options);
  if (!options.chapter || !names_.empty() || std::cmp_greater(options.colors, kChapterLooks.front().size()))
    return;
  const auto& looks = kChapterLooks.at((options.seed + design::chapter_of(options)) % kChapterLooks.size());
  for (int color = 0; color < options.colors; ++color)
    looks_[std::to_string(color)] = render::fill_named(looks.at(color)).value_or(Rgb{});
}

void LevelColors::name_numbers(const Request& request, GenerateOptions& options) {
  names_ = request.get<std::vector<Color>>("palette").value_or(names_);
  if (!names_.empty()) options.colors = static_cast<int>(names_.size());
  options.colors = static_cast<int>(request.integer("colors").value_or(options.colors));
  const bool has_number_target = target_ && canonical_number(target_->name);
  if (names_.empty() && request.has("assertions") && !has_number_target &&
      std::cmp_less_equal(options.colors, kLettersOfTests.size()))
    names_.assign(kLettersOfTests.begin(), kLettersOfTests.end());
  if (names_.empty()) {
    if (has_number_target)
      options.target = target_ = Color(canonical_number(target_->name).value_or(""), true);
    return;
  }
  if (std::ssize(names_) < options.colors)
    fail("{} has only {} of the {} colors", option("palette"), names_.size(), options.colors);
  names_.resize(options.colors);
  std::set<std::string> folded;
  if (target_) options.target = "none of the numbers";
  for (int number = 0; number < options.colors; ++number) {
    const std::string name = fold_case(names_[number].name);
    require_color(names_[number], "a color of the palette");
    if (!folded.insert(name).second) fail("{} has {} twice", option("palette"), quote(names_[number].name));
    if (target_ && fold_case(target_->name) == name) options.target = number;
  }
}

// The spare colors go at the end of the board's palette, in the order of the colors that they shade.
void LevelColors::add_shades(const Request& request, const formats::Record& picture, Board& board) {
  formats::Record seen = picture;
  recover_screenshot(seen);
  looks_ = seen.clues.screen_colors;
  const std::vector<ColorId> shown = design::colors_by_area(board);
  const auto* const offered = request.find<std::vector<Color>>("palette");
  const auto usual = static_cast<std::int64_t>(
      offered != nullptr ? shown.size() + offered->size()
                         : std::max<std::size_t>(shown.size() + kShadesOfPicture, 4));
  const auto most = static_cast<std::size_t>(request.integer("colors").value_or(usual));
  if (most < shown.size())
    fail("the picture has {} colors, which is more than {}", shown.size(), option("colors"));

  const std::vector<Rgb> fills = render::fills_for(board.palette(), looks_);
  const bool has_numbers = std::ranges::all_of(board.palette(), &Color::is_number);
  PaletteBuilder palette(board.palette());
  for (std::size_t added = 0; palette.colors().size() < std::min(most, shown.size() + kMostAddedToPicture);
       ++added) {
    if (offered != nullptr) {
      if (added == offered->size()) break;
      std::vector<Diagnostic> notes;
      palette.id_of(TypedColors(picture, false, notes).match((*offered)[added]));
      continue;
    }
    const std::size_t count = palette.colors().size();
    const std::size_t spare = count - board.palette().size();
    const bool is_shade = spare < shown.size() && (has_numbers || spare == added);
    const Rgb fill =
        is_shade ? shade_of(fills[shown[spare]]) : render::fills_for(std::vector<Color>(added + 1)).back();
    const Color color = has_numbers ? Color(added) : Color(to_hex(fill));
    if (palette.id_of(color) == count && has_numbers && is_shade) looks_[color.name] = fill;
  }
  for (std::size_t color = 0; color < fills.size() && !looks_.empty(); ++color)
    looks_[board.palette()[color].name] = fills[color];
  board = board.repainted(std::move(palette).take(), board.cells());
}

Color LevelColors::name_of(const Color& made) const {
  if (names_.empty()) return made;
  return made.is_number ? names_.at(std::stoul(made.name)) : target_.value_or(made);
}

formats::Record LevelColors::record_of(const Board& made, const std::optional<Color>& target) const {
  std::vector<Color> palette;
  for (const Color& color : made.palette()) palette.push_back(name_of(color));
  return {.board = made.repainted(std::move(palette), made.cells()),
          .settings = {.target = target ? std::optional(name_of(*target)) : std::nullopt},
          .clues = {.screen_colors = looks_}};
}

}  // namespace minpaint::commands
