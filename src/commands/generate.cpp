// The command `generate`.
#include "minpaint/generate.hpp"

#include "commands/request.hpp"
#include "commands/run.hpp"
#include "formats/position.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace minpaint::commands {
namespace {

GenerateOptions options_of(const Request& request, const Context& context) {
  GenerateOptions options;
  const Game* const game = request.game();
  if (game != nullptr && game->target == Game::Target::every_click && request.has("par"))
    fail("{} cannot be given for {}, whose par is only a count of regions", option("par"), game->title);
  const Size size =
      request.get<Size>("size").value_or(game != nullptr ? game->size : Size{options.rows, options.cols});
  options.rows = size.rows;
  options.cols = size.cols;
  options.tiling = request.tiling().value_or(options.tiling);
  options.colors =
      static_cast<int>(request.integer("colors").value_or(game != nullptr ? game->colors : options.colors));
  options.seed = request.integer("seed").value_or(context.spare_seed);
  options.index = request.integer("index").value_or(0) + static_cast<std::uint64_t>(context.index);
  options.par = request.integer("par");
  options.origin =
      formats::origin_on(size, options.tiling, request.origin().value_or(formats::OriginChoice{}));
  options.target = request.get<Color>("target");
  // There is no board yet to tell a typed number from a name.
  if (options.target && request.is_typed()) {
    if (const auto number = canonical_number(options.target->name)) options.target = Color(*number, true);
  }
  return options;
}

// With its rule, and in `meta` what makes it again.
formats::Record record_of(const GenerateOptions& options, Board board) {
  using Kind = formats::OriginChoice::Kind;
  formats::Record record = {std::move(board), {.target = options.target}};
  if (const auto* place = std::get_if<Place>(&options.origin)) record.settings.origin = {Kind::cell, *place};
  if (std::holds_alternative<BestOrigin>(options.origin)) record.settings.origin = {Kind::best};
  JsonObject meta;
  meta.integer("seed", options.seed).integer("index", options.index);
  if (options.par) meta.integer("par", *options.par);
  record.identity.meta = meta.close();
  return record;
}

}  // namespace

ResultPointer run_generate(const Request& request, const Context& context) {
  const GenerateOptions options = options_of(request, context);
  GenerateResult made = generate(options, context.limits_left());
  if (!made.board) {
    const Stop stop = made.stopped.value_or(Stop::time);
    throw LimitReached(stop,
                       fmt::format("found no board of par {} before {}, in {} tried: try another par or size",
                                   options.par.value_or(0), render::stop_text(stop), made.boards_tried));
  }
  formats::Record record = record_of(options, std::move(*made.board));
  record.settings.only_target =
      request.game() != nullptr && request.game()->target == Game::Target::every_click;
  return std::make_unique<BoardResult>(std::move(record));
}

}  // namespace minpaint::commands
