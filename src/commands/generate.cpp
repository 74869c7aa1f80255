#include "commands/generate.hpp"

#include <algorithm>

#include "board/budget.hpp"
#include "commands/level_colors.hpp"
#include "commands/run.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "generate/requirements.hpp"
#include "minpaint/generate.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

namespace minpaint::commands {
namespace {

// A board that repeats an earlier one gives way to that of an index far beyond any pack's own.
constexpr std::uint64_t kIndexesPerRepeat = std::uint64_t{1} << 32;
constexpr int kMostRepeats = 200;

// Where no game or board gives one: a test is small, and a chapter upright with room for its figures.
Size usual_size(const GenerateOptions& options) {
  if (options.chapter && options.tiling == Tiling::triangle) return {29, 10};
  if (options.chapter) return options.tiling == Tiling::hex ? Size{17, 13} : Size{15, 11};
  return options.trap && !options.is_designed() ? Size{4, 4} : Size{options.rows, options.cols};
}

void take_shape(GenerateOptions& options, const Request& request) {
  options.tiling = request.tiling().value_or(options.tiling);
  Size size = request.get<Size>("size").value_or(request.game() != nullptr ? request.game()->size
                                                                           : usual_size(options));
  for (const auto& [name, board] : {std::pair("like", &options.like), {"from", &options.from}}) {
    const auto* const given = request.find<formats::Record>(name);
    if (given == nullptr) continue;
    Board& shape = board->emplace(given->board);
    // Plain rows name no tiling, so a game's is theirs.
    if (shape.tiling() == Tiling{} || request.has("tiling")) formats::fit(shape, {}, options.tiling);
    size = {shape.rows(), shape.cols()};
    options.tiling = shape.tiling();
  }
  options.rows = size.rows;
  options.cols = size.cols;
}

void take_rule(GenerateOptions& options, const Request& request) {
  const Game* const game = request.game();
  for (const char* name : {"par", "max_openings", "easy", "trap", "from", "assertions"}) {
    if (game != nullptr && game->target == Game::Target::every_click && request.has(name))
      fail("{} cannot be given for {}, whose par is only a count of regions", option(name), game->title);
  }
  const auto* const picture = request.find<formats::Record>("from");
  const formats::Settings own = picture != nullptr ? picture->settings : formats::Settings();
  options.origin =
      formats::origin_on({options.rows, options.cols}, options.tiling,
                         request.origin().value_or(own.origin.value_or(formats::OriginChoice{})));
  options.target = request.has("target") ? request.get<Color>("target") : own.target;
  options.picks_target = (game != nullptr && game->target != Game::Target::any) || request.has("assertions");
}

// But for its colors.
GenerateOptions options_of(const Request& request, PackPlace place) {
  GenerateOptions options;
  if (request.game() != nullptr) options.colors = request.game()->colors;
  options.seed = request.integer("seed").value_or(place.spare_seed);
  options.index = request.integer("index").value_or(0) + static_cast<std::uint64_t>(place.index) +
                  kIndexesPerRepeat * place.repeats;
  options.style = request.choice<Style>("style");
  options.symmetry = request.choice<Symmetry>("symmetry");
  options.holes =
      request.has("assertions") && !request.has("holes") ? Holes::none : request.choice<Holes>("holes");
  options.max_openings = request.integer("max_openings");
  options.chapter = request.integer("chapter");
  options.easy = request.has("easy");
  options.trap = request.has("trap");
  if (request.has("par")) options.par = par_at(request, place.index);
  if (options.par && options.chapter) {
    const std::int64_t first =
        static_cast<std::int64_t>(place.index) - static_cast<std::uint32_t>(options.index) % *options.chapter;
    const std::int64_t end = std::min(first + *options.chapter, boards_to_generate(request));
    options.chapter_pars = {par_at(request, std::max<std::int64_t>(first, 0)), par_at(request, end - 1)};
  }
  take_shape(options, request);
  take_rule(options, request);
  return options;
}

// A test of `bucketFill` has plain squares, and may click any region.
void require_testable(const GenerateOptions& options) {
  const auto has_holes = [](const std::optional<Board>& board) {
    return board && board->cells().visit([](auto cells) {
      return std::ranges::count(cells, static_cast<typename decltype(cells)::value_type>(kHole)) > 0;
    });
  };
  if (options.tiling != Tiling::square || !std::holds_alternative<AnyRegion>(options.origin) ||
      options.holes != Holes::none || has_holes(options.like) || has_holes(options.from))
    fail("{} needs squares with no holes, and no origin", option("assertions"));
}

std::string assertion_of(const formats::Record& record, std::string_view language, const GenerateResult& made,
                         const Limits& limits) {
  const FloodResult solved = made.par ? FloodResult{.status = Status::optimal, .lower_bound = *made.par}
                                      : flood(record.board, {record.settings.target}, limits);
  if (solved.status != Status::optimal) {
    const Stop stop = solved.stopped.value_or(Stop::time);
    throw LimitReached(stop,
                       fmt::format("{} came before the board's par was proved", render::stop_text(stop)));
  }
  const std::string arguments = fmt::format("{}, {}", formats::cells_json(record.board),
                                            formats::color_json(record.settings.target.value_or(0)));
  return language == "python"
             ? fmt::format("assert bucket_fill({}) == {}", arguments, solved.lower_bound)
             : fmt::format("assert.equal(bucketFill({}), {});", arguments, solved.lower_bound);
}

// What makes it again, and what is known of it.
JsonObject meta_of(const formats::Record& record, const GenerateOptions& options,
                   const GenerateResult& made) {
  JsonObject meta;
  meta.integer("seed", options.seed).integer("index", options.index);
  meta.integer("par", made.par).integer("openings", made.openings).integer("one_region", made.one_region);
  if (options.chapter) meta.integer("chapter", design::chapter_of(options) + std::int64_t{1});
  if (made.style) meta.string("style", formats::name_of(*made.style));
  if (!record.clues.screen_colors.empty()) meta.raw("colors", formats::screen_colors_json(record));
  return meta;
}

}  // namespace

std::int64_t boards_to_generate(const Request& request) {
  const formats::Range pars = request.get<formats::Range>("par").value_or(formats::Range());
  return request.integer("count").value_or(std::int64_t{pars.most} - pars.least + 1);
}

bool is_pack(const Request& request) {
  const formats::Range pars = request.get<formats::Range>("par").value_or(formats::Range());
  return pars.least < pars.most || request.has("trap") || options_of(request, {}).is_designed();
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
  const Budget budget(limits);
  GenerateOptions options = options_of(request, place);
  const LevelColors colors(request, options);
  if (request.has("assertions")) require_testable(options);
  const GenerateResult made = generate(options, limits);
  if (!made.board) {
    const Stop stop = made.stopped.value_or(Stop::time);
    throw LimitReached(
        stop, fmt::format("found no board{} before {}, in {} tried: try another par or size{}",
                          options.par ? fmt::format(" of par {}", *options.par) : "", render::stop_text(stop),
                          made.boards_tried, options.max_openings ? ", or more openings" : ""));
  }
  using Kind = formats::OriginChoice::Kind;
  formats::Record record = colors.record_of(*made.board, made.target);
  if (const auto* cell = std::get_if<Place>(&options.origin)) record.settings.origin = {Kind::cell, *cell};
  if (std::holds_alternative<BestOrigin>(options.origin)) record.settings.origin = {Kind::best};
  JsonObject meta = meta_of(record, options, made);
  if (const auto* language = request.find<std::string>("assertions"))
    meta.string("assertion", assertion_of(record, *language, made, budget.limits_left()));
  record.identity.meta = meta.close();
  record.settings.only_target =
      request.game() != nullptr && request.game()->target == Game::Target::every_click;
  return record;
}

}  // namespace minpaint::commands
