#include "commands/table.hpp"

#include <algorithm>

#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::commands {

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands = {
      {.name = "flood",
       .summary = "Find the fewest bucket-fill clicks that make a board one color",
       .examples = {"minpaint flood RRGB/GBBR/RGGB --target G",
                    "minpaint flood RRGB/GBBR/RGGB --game flood-it",
                    "minpaint flood '[[1,2,1],[2,3,2]]' --moves 0,1=1 --json"},
       .solves = "flood",
       .columns = "status count lower_bound proof stopped seconds states moves",
       .pose = pose_flood},
      {.name = "stencil",
       .summary = "Find the fewest cell edits that give each zone of a shape its own color",
       .examples = {"minpaint stencil '[[1,2,2],[1,1,0],[0,1,0]]'",
                    "minpaint stencil RRG/GBB/RGB --shape rows --differ touching --palette R,G"},
       .solves = "stencil",
       .columns = "status count lower_bound proof stopped seconds",
       .pose = pose_stencil},
      {.name = "review",
       .summary = "Tell which of a player's moves lost time, and give better ones",
       .examples = {"minpaint review RGR/GBG/RGR --moves '1,1=R 1,1=G 1,1=R'",
                    "minpaint review RRGB/GBBR/RGGB --game flood-it --moves 'B G B R G B R'"},
       .solves = "flood",
       .columns = "status par count solved stopped seconds",
       .pose = pose_review},
      {.name = "rate",
       .summary = "Tell how hard a level is: its par, openings and shortest solutions",
       .examples = {"minpaint rate RRGB/GBBR/RGGB", "minpaint rate RRGB/GBBR/RGGB --game flood-it --json"},
       .solves = "flood",
       .columns = "status par stated_par regions first_moves openings solutions greedy lower_bound count "
                  "stopped seconds one_region",
       .table_heading = "Board  Par  Regions  First moves  Openings  Solutions  Greedy  One region  Name\n",
       .pose = pose_rate},
      {.name = "replay",
       .summary = "Play given clicks, and show each step",
       .examples = {"minpaint replay RRG/BBG --moves '0,0=B 0,0=G'",
                    "minpaint replay RRG/BBG --origin top-left --moves 'B G'"},
       .pose = pose_replay},
      {.name = "read",
       .summary = "Print a board as it was understood",
       .examples = {"minpaint read '{{1, 2}, {2, 0}}' --json"},
       .pose = pose_board},
      {.name = "generate",
       .summary = "Make random boards or designed levels, of a proved par if asked",
       .examples = {"minpaint generate --size 6x6 --colors 4 --par 5 --seed 1",
                    "minpaint generate --game flood-it --size 8x8 --count 3 --json",
                    "minpaint generate --game kami --style weave --symmetry mirror --par 3-5",
                    "minpaint generate --game kami2 --chapter 6 --par 2-5 --count 6",
                    "minpaint generate --trap --count 3 --assertions javascript"},
       .pose = pose_board},
      {.name = "pairs",
       .summary = "Count the pairs of a row and a column that are equal",
       .examples = {"minpaint pairs '[[1,2,1],[2,5,2],[1,2,1]]'"},
       .pose = pose_pairs},
      {.name = "shift",
       .summary = "Move every cell on in row order, wrapping around",
       .examples = {"minpaint shift ABC/DEF --by 2"},
       .pose = pose_shift},
  };
  return commands;
}

const Command& command_named(std::string_view name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  if (found == all_commands().end()) fail_as("usage", "{} is not a command", quote(name));
  return *found;
}

}  // namespace minpaint::commands
