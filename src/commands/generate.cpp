#include "commands/generate.hpp"

#include "commands/run.hpp"
#include "formats/position.hpp"
#include "minpaint/generate.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace minpaint::commands {
namespace {

// A board that repeats an earlier one gives way to that of an index far beyond any pack's own.
constexpr std::uint64_t kIndexesPerRepeat = std::uint64_t{1} << 32;
constexpr int kMostRepeats = 200;

void take_shape(GenerateOptions& options, const Request& request) {
  const Game* const game = request.game();
  Size size =
      request.get<Size>("size").value_or(game != nullptr ? game->size : Size{options.rows, options.cols});
  options.tiling = request.tiling().value_or(options.tiling);
  options.like = request.get<Board>("like");
  if (options.like) {
    // Plain rows name no tiling, so a game's is theirs.
    if (options.like->tiling() == Tiling{} || request.has("tiling"))
      formats::fit(*options.like, {}, options.tiling);
    size = {options.like->rows(), options.like->cols()};
    options.tiling = options.like->tiling();
  }
  options.rows = size.rows;
  options.cols = size.cols;
}

GenerateOptions options_of(const Request& request, PackPlace place) {
  GenerateOptions options;
  const Game* const game = request.game();
  for (const char* name : {"par", "max_openings"}) {
    if (game != nullptr && game->target == Game::Target::every_click && request.has(name))
      fail("{} cannot be given for {}, whose par is only a count of regions", option(name), game->title);
  }
  take_shape(options, request);
  options.colors =
      static_cast<int>(request.integer("colors").value_or(game != nullptr ? game->colors : options.colors));
  options.seed = request.integer("seed").value_or(place.spare_seed);
  options.index = request.integer("index").value_or(0) + static_cast<std::uint64_t>(place.index) +
                  kIndexesPerRepeat * place.repeats;
  if (request.has("par")) options.par = par_at(request, place.index);
  options.style = request.choice<Style>("style");
  options.symmetry = request.choice<Symmetry>("symmetry");
  options.max_openings = request.integer("max_openings");
  options.picks_target = game != nullptr && game->target != Game::Target::any;
  options.origin = formats::origin_on({options.rows, options.cols}, options.tiling,
                                      request.origin().value_or(formats::OriginChoice{}));
  options.target = request.get<Color>("target");
  // The board's colors will be numbers.
  if (options.target) {
    if (const auto number = canonical_number(options.target->name)) options.target = Color(*number, true);
  }
  return options;
}

// With its rule, and in `meta` what makes it again.
formats::Record record_of(const GenerateOptions& options, Board board, const GenerateResult& made) {
  using Kind = formats::OriginChoice::Kind;
  formats::Record record = {std::move(board), {.target = made.target}};
  if (const auto* place = std::get_if<Place>(&options.origin)) record.settings.origin = {Kind::cell, *place};
  if (std::holds_alternative<BestOrigin>(options.origin)) record.settings.origin = {Kind::best};
  JsonObject meta;
  meta.integer("seed", options.seed).integer("index", options.index);
  meta.integer("par", made.par).integer("openings", made.openings);
  record.identity.meta = meta.close();
  return record;
}

}  // namespace

std::int64_t boards_to_generate(const Request& request) {
  const formats::Range pars = request.get<formats::Range>("par").value_or(formats::Range());
  return request.integer("count").value_or(std::int64_t{pars.most} - pars.least + 1);
}

bool is_pack(const Request& request) {
  const formats::Range pars = request.get<formats::Range>("par").value_or(formats::Range());
  return pars.least < pars.most || options_of(request, {}).is_designed();
}

// Each par has an even share of the boards. Too few boards for that still reach both ends.
int par_at(const Request& request, std::size_t index) {
  const formats::Range range = request.get<formats::Range>("par").value_or(formats::Range());
  const std::int64_t count = boards_to_generate(request);
  const std::int64_t rise = range.most - range.least;
  const auto place = static_cast<std::int64_t>(index);
  if (count == 1) return range.least;
  return range.least +
         static_cast<int>(count > rise ? place * (rise + 1) / count : place * rise / (count - 1));
}

formats::Record generated_board(const Request& request, PackPlace place, const Limits& limits) {
  if (place.repeats > kMostRepeats)
    throw LimitReached(Stop::size,
                       "found no board unlike the earlier ones: try a larger size, or fewer boards");
  const GenerateOptions options = options_of(request, place);
  GenerateResult made = generate(options, limits);
  if (!made.board) {
    const Stop stop = made.stopped.value_or(Stop::time);
    throw LimitReached(
        stop, fmt::format("found no board{} before {}, in {} tried: try another par or size{}",
                          options.par ? fmt::format(" of par {}", *options.par) : "", render::stop_text(stop),
                          made.boards_tried, options.max_openings ? ", or more openings" : ""));
  }
  formats::Record record = record_of(options, std::move(*made.board), made);
  record.settings.only_target =
      request.game() != nullptr && request.game()->target == Game::Target::every_click;
  return record;
}

}  // namespace minpaint::commands
