// The command `generate`.
#include "minpaint/generate.hpp"

#include "commands/request.hpp"
#include "commands/run.hpp"
#include "formats/position.hpp"
#include "generate/likeness.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace minpaint::commands {
namespace {

// A board that repeats an earlier one gives way to that of an index far beyond any pack's own.
constexpr std::uint64_t kIndexesPerRepeat = std::uint64_t{1} << 32;
constexpr int kMostRepeats = 200;

class Generated : public BoardResult {
 public:
  Generated(formats::Record record, bool is_in_pack)
      : BoardResult(std::move(record)), is_in_pack_(is_in_pack) {}

  std::string likeness() const override { return is_in_pack_ ? likeness_key(record().board) : ""; }

 private:
  bool is_in_pack_;
};

// Each par has an even share of the boards. Too few boards for that still reach both ends.
int par_at(formats::Range range, std::int64_t place, std::int64_t count) {
  const std::int64_t rise = range.most - range.least;
  if (count == 1) return range.least;
  return range.least +
         static_cast<int>(count > rise ? place * (rise + 1) / count : place * rise / (count - 1));
}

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

GenerateOptions options_of(const Request& request, const Context& context) {
  GenerateOptions options;
  const Game* const game = request.game();
  for (const char* name : {"par", "max_openings"}) {
    if (game != nullptr && game->target == Game::Target::every_click && request.has(name))
      fail("{} cannot be given for {}, whose par is only a count of regions", option(name), game->title);
  }
  take_shape(options, request);
  options.colors =
      static_cast<int>(request.integer("colors").value_or(game != nullptr ? game->colors : options.colors));
  options.seed = request.integer("seed").value_or(context.spare_seed);
  options.index = request.integer("index").value_or(0) + static_cast<std::uint64_t>(context.index) +
                  kIndexesPerRepeat * context.repeats;
  if (const auto range = request.get<formats::Range>("par"))
    options.par = par_at(*range, static_cast<std::int64_t>(context.index), boards_to_generate(request));
  options.style = request.choice<Style>("style");
  options.symmetry = request.choice<Symmetry>("symmetry");
  options.max_openings = request.integer("max_openings");
  options.picks_target = game != nullptr && game->target != Game::Target::any;
  options.origin = formats::origin_on({options.rows, options.cols}, options.tiling,
                                      request.origin().value_or(formats::OriginChoice{}));
  options.target = request.get<Color>("target");
  // There is no board yet to tell a typed number from a name.
  if (options.target && request.is_typed()) {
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

ResultPointer run_generate(const Request& request, const Context& context) {
  if (context.repeats > kMostRepeats)
    throw LimitReached(Stop::size,
                       "found no board unlike the earlier ones: try a larger size, or fewer boards");
  const GenerateOptions options = options_of(request, context);
  GenerateResult made = generate(options, context.limits_left());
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
  // Other requests must keep each board that their seed has always given.
  const formats::Range pars = request.get<formats::Range>("par").value_or(formats::Range());
  return std::make_unique<Generated>(std::move(record), options.is_designed() || pars.least < pars.most);
}

}  // namespace minpaint::commands
