#include "commands/options.hpp"

#include <algorithm>

#include "commands/games.hpp"
#include "formats/input_limits.hpp"
#include "formats/names.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::names_of;
using Kind = OptionKind;

constexpr std::string_view kWithRule = "flood review rate replay generate";
constexpr std::string_view kWithLimits = "flood stencil review rate generate";
constexpr std::string_view kWithBoard = "flood stencil review rate replay read pairs shift";
constexpr std::string_view kEvery = "flood stencil review rate replay read pairs shift generate";
constexpr std::string_view kWithPicture = "flood stencil review rate replay read generate";

std::vector<std::string_view> origin_names() {
  std::vector<std::string_view> names(formats::kOriginNames.size());
  std::ranges::transform(formats::kOriginNames, names.begin(), [](const auto& named) { return named.first; });
  return names;
}

std::vector<std::string_view> game_names() {
  std::vector<std::string_view> names;
  for (const Game& game : kGames) {
    if (game.command == "flood") names.push_back(game.name);
  }
  return names;
}

const Option* first_named(std::string_view name) {
  const auto found = std::ranges::find(all_options(), name, &Option::name);
  return found == all_options().end() ? nullptr : &*found;
}

}  // namespace

// In the order of the help. A name has two rows where two commands mean different things by it.
const std::vector<Option>& all_options() {
  // clang-format off
  static const std::vector<Option> options = {
      {"size", Kind::size, "generate", "ROWSxCOLS", "The size of each board", "the game's, or 10x10"},
      {.name = "colors", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "How many colors", .otherwise = "the game's, or 4", .least = 1, .most = formats::kMostColors},
      {"palette", Kind::colors, "generate", "COLORS",
       "The colors, between commas, by name or as #rrggbb; with --from, those that may be added", "the numbers from 0"},
      {.name = "seed", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "The same seed gives the same boards everywhere", .otherwise = "a random one", .most = INT64_MAX},
      {.name = "index", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "Which of the seed's boards comes first", .default_value = "0", .most = INT64_MAX},
      {.name = "count", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "How many boards", .otherwise = "1, or one for each par", .least = 1},
      {"par", Kind::range, "generate", "K",
       "Make only boards whose proved optimum is K; or, as 3-8, one that rises over the boards"},
      {"trap", Kind::flag, "generate", "", "Make only boards where always clicking one region cannot make par"},
      {.name = "assertions", .kind = Kind::choice, .commands = "generate", .placeholder = "LANGUAGE",
       .help = "Give each board as a test of bucketFill in", .choices = {"javascript", "python"}},
      {.name = "chapter", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "Design levels of which each N in a row vary one pattern, and grow harder", .least = 1},
      {"easy", Kind::flag, "generate", "", "Design levels in which a greedy player makes par"},
      {.name = "style", .kind = Kind::choice, .commands = "generate", .placeholder = "NAME",
       .help = "Design each level as", .choices = names_of<Style>()},
      {.name = "symmetry", .kind = Kind::choice, .commands = "generate", .placeholder = "NAME",
       .help = "Design each level to look the same under", .choices = names_of<Symmetry>()},
      {.name = "holes", .kind = Kind::choice, .commands = "generate", .placeholder = "NAME",
       .help = "Design each level with open space", .otherwise = "none, but a chapter picks its own",
       .choices = names_of<Holes>()},
      {"from", Kind::board, "generate", "BOARD", "Make a level of this picture, and keep each of its borders"},
      {"like", Kind::board, "generate", "BOARD", "Design levels with this board's size, tiling and holes"},
      {.name = "max_openings", .kind = Kind::integer, .commands = "generate", .placeholder = "N",
       .help = "Design levels in which at most N first moves keep par", .least = 1},

      {"target", Kind::color, kWithRule, "COLOR", "The color to end in", "any"},
      {.name = "origin", .kind = Kind::origin, .commands = kWithRule, .placeholder = "PLACE",
       .help = "Always click the region of one cell: top-left or another corner, center, ROW,COL, a vertex, "
               "or best to let the solver pick it",
       .otherwise = "any, for free clicks", .choices = origin_names()},
      {.name = "game", .kind = Kind::choice, .commands = "flood review rate replay read generate", .placeholder = "NAME",
       .help = "Use the rule and tiling of a game", .choices = game_names()},
      {"max_moves", Kind::integer, "flood", "K",
       "Stop at the first solution within K moves, or prove that there is none"},
      {"moves", Kind::moves, "flood", "MOVES",
       "Play these first, and solve from there: \"ROW,COL=COLOR ...\", bare colors under a fixed origin, or a "
       "file with a saved result"},
      {"brief", Kind::flag, "flood", "", "Give the moves on one line"},
      {"brief", Kind::flag, "review", "", "Give just the verdict and the better moves"},
      {"hint", Kind::flag, "flood", "", "Give the next move alone"},
      {"why", Kind::flag, "flood", "", "Give a reason that a person can follow, in a batch or in JSON too"},
      {"moves", Kind::moves, "review replay", "MOVES",
       "The clicks: \"ROW,COL=COLOR ...\", bare colors under a fixed origin, or a file with a saved result"},

      {.name = "shape", .kind = Kind::choice, .commands = "stencil", .placeholder = "NAME",
       .help = "The zones", .otherwise = "Y", .choices = names_of<Shape>()},
      {"mask", Kind::mask, "stencil", "FILE", "A grid as large as the board, with one zone for each distinct value"},
      {"palette", Kind::colors, "stencil", "COLORS", "The colors to end in, between commas",
       "the board's, then unused ones"},
      {.name = "differ", .kind = Kind::choice, .commands = "stencil", .placeholder = "NAME",
       .help = "Which zones must differ", .otherwise = "all", .choices = names_of<Differ>()},
      {"count_only", Kind::flag, "stencil", "", "Leave out the edits"},

      {.name = "k", .kind = Kind::integer, .commands = "shift", .placeholder = "K",
       .help = "How many places; back, if K is negative", .least = INT64_MIN, .most = INT64_MAX, .other_flag = "by"},

      {.name = "output", .kind = Kind::text, .commands = kWithPicture, .placeholder = "FILE",
       .help = "Also draw the result, or a batch's boards on one sheet, in a .svg, .png or .gif file", .letter = 'o',
       .is_for_terminal = true},
      {.name = "no_labels", .kind = Kind::flag, .commands = kWithPicture,
       .help = "Leave the colors' letters off the picture", .is_for_terminal = true},
      {"certificate", Kind::file_to_write, "flood", "FILE",
       "Also write a proof of each optimum or lower bound, which minpaint-check verifies"},

      {.name = "time_limit", .kind = Kind::seconds, .commands = kWithLimits, .placeholder = "SECONDS",
       .help = "Time for each board, reading included; 0 for no limit", .default_value = "60"},
      {"memory_limit", Kind::bytes, kWithLimits, "SIZE", "Memory for the whole run, as 512M or 4G",
       "half of the machine's"},
      {.name = "threads", .kind = Kind::integer, .commands = kWithLimits, .placeholder = "N",
       .help = "How many threads to use", .otherwise = "all cores", .least = 1, .most = 1024},

      {.name = "format", .kind = Kind::choice, .commands = kWithBoard, .placeholder = "NAME",
       .help = "Read the input as", .default_value = "auto", .choices = names_of<formats::Format>()},
      {"encoding", Kind::encoding, kWithBoard, "NAME",
       "The encoding of a text with no byte order mark, such as windows-1252, utf-16le, gbk or cp932", "UTF-8"},
      {"size", Kind::size, kWithBoard, "ROWSxCOLS", "The size of each board; needed for a board on one line"},
      {.name = "tiling", .kind = Kind::choice, .commands = kEvery, .placeholder = "NAME",
       .help = "Which cells touch", .choices = names_of<Tiling>()},
      {"holes", Kind::colors, kWithBoard, "COLORS", "Cells of these colors are holes, such as black or -1; with none, a dot is a color"},
      {"match_case", Kind::flag, kWithBoard, "", "Keep colors apart that differ only in letter case"},
      {"crop", Kind::box, kWithBoard, "X,Y,WIDTH,HEIGHT", "The part of a picture that holds the board, in pixels"},
      {.name = "colors", .kind = Kind::integer, .commands = kWithBoard, .placeholder = "N",
       .help = "How many colors a picture's board has, not counting holes", .least = 1, .most = formats::kMostColors},
      {.name = "json", .kind = Kind::flag, .commands = kEvery,
       .help = "Print one line of JSON for each board", .is_for_terminal = true},
      {"caption", Kind::flag, "flood stencil review rate replay", "", "Add the verdict and the rule in words to the JSON"},
      {.name = "csv", .kind = Kind::flag, .commands = "flood stencil review rate",
       .help = "Print a table for a spreadsheet, with a row for each board", .is_for_terminal = true},
      {.name = "resume", .kind = Kind::text, .commands = "flood rate", .placeholder = "RESULTS",
       .help = "Keep the results in this file of JSON lines, and solve only the boards that it lacks",
       .is_for_terminal = true},
      {.name = "vouch", .kind = Kind::flag, .commands = "flood rate",
       .help = "With --resume: take results that name no problem to be of these boards and options", .is_for_terminal = true},
  };
  // clang-format on
  return options;
}

std::vector<const Option*> options_of(std::string_view command) {
  std::vector<const Option*> own;
  for (const Option& each : all_options()) {
    if (std::ranges::count(split(each.commands, " "), command) > 0) own.push_back(&each);
  }
  return own;
}

std::string Option::flag() const {
  std::string word(other_flag.empty() ? name : other_flag);
  std::ranges::replace(word, '_', '-');
  return word;
}

std::string Option::full_help() const {
  std::string text(help);
  if (kind == Kind::choice) text += ": " + joined(choices, ", ");
  const std::string_view usual = default_value.empty() ? otherwise : default_value;
  return usual.empty() ? text : fmt::format("{} (default: {})", text, usual);
}

std::string spell_as_flag(std::string_view name, std::string_view value) {
  const Option* const known = first_named(name);
  std::string flag = "--" + (known == nullptr ? std::string(name) : known->flag());
  if (value.empty()) return flag;
  return fmt::format(R"({0}{1}{2}{3}{2})", flag, value.starts_with('-') ? "=" : " ",
                     contains(value, " ") ? "\"" : "", value);
}

std::string spell_as_keyword(std::string_view name, std::string_view value, std::string_view sign,
                             std::string_view yes) {
  const Option* const known = first_named(name);
  if (known != nullptr && known->kind == Kind::flag) return fmt::format("{}{}{}", name, sign, yes);
  if (value.empty()) return fmt::format("`{}`", name);
  return fmt::format("{}{}{}", name, sign, canonical_number(value) ? std::string(value) : json_string(value));
}

}  // namespace minpaint::commands
