#include "commands/picture.hpp"

#include "commands/problem.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/position.hpp"
#include "render/player_names.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::find_member;
using render::with_player_names;

Move move_in(const formats::Record& record, formats::Value move) {
  return formats::moves_of(record, {formats::click_of(move, "a move")}).front();
}

Review review_in(const formats::Record& record, formats::Value steps) {
  Review review;
  for (const formats::Value saved : steps) {
    ReviewStep& step = review.steps.emplace_back();
    formats::for_each_member(saved, [&](std::string_view key, formats::Value value) {
      if (key == "move") step.move = move_in(record, value);
      if (key == "lost") step.lost = formats::count_of(value, key);
      if (key == "better" && !value.is(formats::Kind::null)) step.better = move_in(record, value);
      if (key == "dead_end") step.is_dead_end = true;
    });
  }
  return review;
}

}  // namespace

Picture::Picture(const Command& command, const formats::Record& record, std::string_view result,
                 std::size_t bytes)
    : command_(command),
      record_(record),
      result_(formats::parse_json(is_of_board() ? "{}" : result)),
      bytes_(bytes) {}

std::string Picture::caption(std::string_view key) const {
  const std::optional<formats::Value> whole = find_member(result_.root(), "caption");
  return std::string(whole ? formats::text_at(*whole, key) : "");
}

render::Heading Picture::heading() const {
  const std::size_t doubtful = record_.clues.doubtful().size();
  const std::string doubt =
      doubtful == 0 ? "" : fmt::format(" {} of the screenshot in doubt.", counted(doubtful, "cell"));
  const render::Caption words = {
      .verdict = is_of_board() ? render::board_text(record_.board) : caption("verdict"),
      .terms = caption("terms")};
  return {words.title(), std::string(trim(render::sentence(caption("instruction")) + doubt))};
}

std::vector<render::Step> Picture::steps() const {
  const auto member = [&](std::string_view key) { return find_member(result_.root(), key); };
  const std::string_view status = formats::text_at(result_.root(), "status");
  if (status == "infeasible" || status == "unknown") fail("there is no solution to draw");
  const formats::Clues& clues = record_.clues;
  if (is_of_board()) return render::flood_steps(with_player_names(clues, record_.board), {});
  if (command_.solves == "stencil") {
    const std::optional<formats::Value> edits = member("edits");
    if (!edits) fail("the picture shows the edits, which {} leaves out", option("count_only"));
    return render::stencil_steps(record_.board, formats::moves_of(record_, formats::clicks_of(*edits)),
                                 bytes_);
  }
  const formats::FloodInput position = formats::position_after_moves(record_);
  const render::Click click =
      click_in(record_, command_.name == "flood" ? position.options : formats::flood_options(record_));
  if (const std::optional<formats::Value> steps = member("steps"))
    return render::review_steps(with_player_names(clues, record_.board),
                                with_player_names(clues, review_in(record_, *steps)), click, bytes_);
  if (command_.name == "replay")
    return render::flood_steps(with_player_names(clues, record_.board),
                               with_player_names(clues, formats::moves_of(record_)), click, bytes_);
  std::vector<Move> moves;
  if (const auto all = member("moves")) moves = formats::moves_of(record_, formats::clicks_of(*all));
  if (member("hint")) moves.resize(1);
  return render::flood_steps(with_player_names(clues, position.board), with_player_names(clues, moves), click,
                             bytes_);
}

std::optional<render::Step> Picture::why_step() const {
  const std::optional<formats::Value> why = find_member(result_.root(), "why");
  const std::optional<formats::Value> steps = why ? find_member(*why, "distance") : std::nullopt;
  const std::optional<formats::Value> regions = why ? find_member(*why, "regions") : std::nullopt;
  if (!steps || !regions) return std::nullopt;
  const int distance = formats::count_of(*steps, "distance");
  const std::string_view kind = formats::text_at(*why, "kind");
  if (distance < 2) return std::nullopt;
  std::vector<Place> places;
  for (const formats::Value cell : *regions) places.push_back(formats::pair_of(cell, "a region"));
  std::string label = fmt::format("Why: {} steps apart", distance);
  if (kind == "spread") label = "Why: too far apart";
  if (kind == "origin") label = fmt::format("Why: {}{} steps away", distance, places.size() > 1 ? "+" : "");
  return render::far_regions_step(
      with_player_names(record_.clues, formats::position_after_moves(record_).board), places,
      std::move(label));
}

render::Drawing Picture::sheet() const {
  if (is_of_board() && record_.clues.photo)
    return render::draw_reading(record_, *record_.clues.photo, heading());
  std::vector<render::Step> all = steps();
  if (std::optional<render::Step> why = why_step()) all.push_back(std::move(*why));
  return render::draw_sheet(all, heading(), record_.clues.screen_colors, record_.clues.is_transposed());
}

std::vector<render::Drawing> Picture::frames() const {
  return is_of_board() ? std::vector{sheet()}
                       : render::draw_frames(steps(), heading(), record_.clues.screen_colors,
                                             record_.clues.is_transposed());
}

render::Tile Picture::tile(std::size_t index) const {
  const std::optional<int> par = stated_par(record_);
  return {with_player_names(record_.clues, record_.board),
          record_.identity.name.value_or(fmt::format("Board {}", index)),
          is_of_board() && par ? render::par_text(*par, par, std::nullopt) : caption("remark"),
          record_.clues.screen_colors};
}

}  // namespace minpaint::commands
