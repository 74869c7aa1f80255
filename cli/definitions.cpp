#include "cli/definitions.hpp"

#include <initializer_list>

#include "formats/games.hpp"
#include "formats/names.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

using Options = std::vector<OptionDefinition>;

OptionDefinition choice(std::string name, std::string help, std::vector<std::string> choices) {
  for (const std::string& each : choices) help.append(&each == choices.data() ? ": " : ", ").append(each);
  return {std::move(name), "NAME", std::move(help), std::move(choices)};
}

template <class Enum>
std::vector<std::string> names() {
  const auto all = formats::names_of<Enum>();
  return {all.begin(), all.end()};
}

OptionDefinition tiling() {
  return choice("tiling", "Which cells touch", names<Tiling>());
}

OptionDefinition json() {
  return {"json", "", "Print one line of JSON for each board"};
}

OptionDefinition game() {
  std::vector<std::string> games;
  games.reserve(formats::kGames.size());
  for (const formats::Game& each : formats::kGames) games.emplace_back(each.name);
  return choice("game", "Use the rule and tiling of a game", games);
}

Options reading() {
  return {choice("format", "Read the input as", names<formats::Format>()),
          {"size", "ROWSxCOLS", "The size of each board; needed for a board on one line"},
          tiling(),
          {"match-case", "", "Keep colors apart that differ only in letter case"},
          {"crop", "X,Y,WIDTH,HEIGHT", "The part of a picture that holds the board, in pixels"},
          {"colors", "N", "How many colors a picture's board has, not counting holes"},
          json()};
}

Options rule() {
  return {{"target", "COLOR", "The color to end in (default: any)"},
          {"origin",
           "PLACE",
           "Always click the region of one cell: top-left, center, ROW,COL, a vertex, or best to let the "
           "solver pick it (default: any, for free clicks)",
           {"top-left", "center", "best", "any"}},
          game()};
}

Options limits() {
  return {
      {"time-limit", "SECONDS", "Time for each board, reading included; 0 for no limit (default: 60)"},
      {"memory-limit", "SIZE", "Memory for the whole run, as 512M or 4G (default: half of the machine's)"},
      {"threads", "N", "How many threads to use (default: all cores)"}};
}

OptionDefinition moves(const std::string& purpose) {
  return {
      "moves", "MOVES",
      purpose + ": \"ROW,COL=COLOR ...\", bare colors under a fixed origin, or a file with a saved result"};
}

OptionDefinition output(const std::string& subject) {
  return {"output", "FILE", "Also draw " + subject + ", in a .svg, .png or .gif file"};
}

Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

CommandDefinition on_board(std::string name, std::string summary, Options options,
                           std::vector<std::string> examples) {
  return {std::move(name),
          std::move(summary),
          "BOARD",
          "A text file, a screenshot (PNG, JPEG or WebP), - for standard input, or the pasted grid itself",
          {},
          std::move(options),
          std::move(examples)};
}

CommandDefinition flood_command() {
  const Options own = {
      {"max-moves", "K", "Stop at the first solution within K moves, or prove that there is none"},
      moves("Play these first, and solve from there"),
      output("the moves")};
  return on_board(
      "flood", "Find the fewest bucket-fill clicks that make a board one color",
      joined({rule(), own, limits(), reading()}),
      {"minpaint flood RRGB/GBBR/RGGB --target G", "minpaint flood RRGB/GBBR/RGGB --game flood-it",
       "minpaint flood '[[1,2,1],[2,3,2]]' --moves 0,1=1 --json"});
}

CommandDefinition stencil_command() {
  const Options own = {
      choice("shape", "The zones (default: Y)", names<Shape>()),
      {"mask", "FILE", "A grid as large as the board, with one zone for each distinct value"},
      {"palette", "COLORS", "The colors to end in, between commas (default: the board's, then unused ones)"},
      choice("differ", "Which zones must differ (default: all)", names<Differ>()),
      {"count-only", "", "Leave out the edits"},
      output("the edits")};
  return on_board("stencil", "Find the fewest cell edits that give each zone of a shape its own color",
                  joined({own, limits(), reading()}),
                  {"minpaint stencil '[[1,2,2],[1,1,0],[0,1,0]]'",
                   "minpaint stencil RRG/GBB/RGB --shape rows --differ touching --palette R,G"});
}

CommandDefinition generate_command() {
  const Options own = {
      {"size", "ROWSxCOLS", "The size of each board (default: the game's, or 10x10)"},
      {"colors", "N", "How many colors (default: the game's, or 4)"},
      {"seed", "N", "The same seed gives the same boards everywhere (default: a random one)"},
      {"count", "N", "How many boards (default: 1)"},
      {"par", "K", "Make only boards whose proved optimum is K"},
      tiling()};
  return {.name = "generate",
          .summary = "Make random boards, of a proved par if asked",
          .options = joined({own, rule(), limits(), {json()}}),
          .examples = {"minpaint generate --size 6x6 --colors 4 --par 5 --seed 1",
                       "minpaint generate --game flood-it --size 8x8 --count 3 --json"}};
}

}  // namespace

const std::vector<CommandDefinition>& command_definitions() {
  static const std::vector<CommandDefinition> commands = {
      flood_command(),
      stencil_command(),
      on_board("replay", "Play given clicks, and show each step",
               joined({{moves("The clicks"), output("the moves")}, rule(), reading()}),
               {"minpaint replay RRG/BBG --moves '0,0=B 0,0=G'",
                "minpaint replay RRG/BBG --origin top-left --moves 'B G'"}),
      on_board("read", "Print a board as it was understood",
               joined({{game(), output("the board, beside any screenshot")}, reading()}),
               {"minpaint read '{{1, 2}, {2, 0}}' --json"}),
      generate_command(),
      on_board("pairs", "Count the pairs of a row and a column that are equal", reading(),
               {"minpaint pairs '[[1,2,1],[2,5,2],[1,2,1]]'"}),
      on_board("shift", "Move every cell on in row order, wrapping around",
               joined({{{"by", "K", "How many places; back, if K is negative"}}, reading()}),
               {"minpaint shift ABC/DEF --by 2"}),
      {.name = "completion",
       .summary = "Print a script that completes commands and options in a shell",
       .operand = "SHELL",
       .operand_help = "bash, zsh or fish",
       .operand_choices = {"bash", "zsh", "fish"},
       .examples = {"minpaint completion bash"}},
      {.name = "man", .summary = "Print the man page, for man -l -", .examples = {"minpaint man"}},
  };
  return commands;
}

}  // namespace minpaint::cli
