#include <algorithm>
#include <atomic>

#include "commands.hpp"
#include "formats/json/writer.hpp"
#include "formats/names.hpp"
#include "formats/task.hpp"
#include "formats/typed_values.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace minpaint::web {
namespace {

// The heap ends at 2 GiB, and a table that grows needs its old and its new place at once.
constexpr std::int64_t kMostMemory = std::int64_t{1536} << 20;

Limits limits_of(const Request& request) {
  Limits limits;
  limits.seconds = request.parsed("time_limit", parse_seconds).value_or(limits.seconds);
  const auto bytes = request.parsed(
      "memory_limit", [](auto digits, auto subject) { return parse_integer(digits, subject, 0, INT64_MAX); });
  limits.memory_bytes = bytes && *bytes > 0 ? std::min(*bytes, kMostMemory) : kMostMemory;
  return limits;
}

std::string progress_json(const Progress& progress, const formats::Record& record) {
  std::string json = fmt::format(R"({{"lower_bound":{},"states":{},"seconds":{:.3f})", progress.lower_bound,
                                 progress.states, progress.seconds);
  if (progress.count) json += fmt::format(R"(,"count":{})", *progress.count);
  if (progress.moves != nullptr)
    json += R"(,"answer":)" + formats::flood_json(0, record, {Status::feasible, *progress.moves});
  return json + "}";
}

// Runs `solve` within the request's limits, and lets JavaScript watch it and stop it.
template <class Solve>
auto watched(const Request& request, const formats::Record& record, const Solve& solve) {
  std::atomic<bool> interrupt = false;
  Limits limits = limits_of(request);
  limits.interrupt = &interrupt;
  if (request.flag("watch")) {
    limits.on_progress = [&](const Progress& progress) {
      if (!interrupt) interrupt = report_progress(progress_json(progress, record));
    };
  }
  return solve(limits);
}

}  // namespace

std::string solve_flood(const Request& request) {
  const formats::Record record = request.record();
  const formats::Position position = formats::position_after_moves(record);
  const auto solve = [&](const Limits& limits) { return flood(position.board, position.options, limits); };
  return formats::flood_json(0, record, watched(request, record, solve));
}

std::string solve_stencil(const Request& request) {
  const formats::Record record = request.record();
  StencilOptions options = formats::stencil_options(record);
  options.count_only = request.flag("count_only");
  const auto solve = [&](const Limits& limits) { return stencil(record.board, options, limits); };
  return formats::stencil_json(0, record, watched(request, record, solve), !options.count_only);
}

std::string replay_moves(const Request& request) {
  const formats::Record record = request.record();
  return formats::replay_json(
      0, record, replay(record.board, formats::moves_of(record), formats::flood_options(record)));
}

std::string generate_board(const Request& request) {
  const Size size = formats::parse_size(request.text("size"), "the size");
  GenerateOptions options{.rows = size.rows, .cols = size.cols, .par = request.count("par")};
  options.tiling = request.parsed("tiling", formats::parse_name<Tiling>).value_or(options.tiling);
  options.colors = request.count("colors").value_or(options.colors);
  options.seed = request.count("seed").value_or(0);
  options.target = request.count("target");
  if (request.flag("from_corner")) options.origin = Place{};
  GenerateResult result = generate(options, limits_of(request));
  if (!result.board) return "null";
  return formats::record_json(formats::generated_record(options, std::move(*result.board)));
}

std::string list_games(const Request& /*request*/) {
  return json_list(formats::kGames, [](const formats::Game& game) {
    return fmt::format(R"({{"name":"{}","title":"{}","tiling":"{}","fromCorner":{},"hasTarget":{},)"
                       R"("rows":{},"cols":{},"colors":{}}})",
                       game.name, game.title, formats::name_of(game.tiling),
                       game.origin == formats::OriginChoice::Kind::cell, game.has_target, game.size.rows,
                       game.size.cols, game.colors);
  });
}

}  // namespace minpaint::web
