#include "commands/problem.hpp"

#include <algorithm>
#include <charconv>

#include "formats/json/parser.hpp"
#include "formats/json/writer.hpp"
#include "formats/names.hpp"
#include "formats/position.hpp"
#include "text/digest.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

bool is_about_floods(const Command& command) {
  return command.solves == "flood" || command.name == "replay";
}

// Values are numbered in the order of their first cells, so that the order of a palette does not count.
// Returns the values in that order.
std::vector<ColorId> digest_cells(Digest& digest, const Cells& cells, std::size_t values) {
  constexpr std::size_t kCellsAtOnce = 1 << 14;
  std::vector<ColorId> order;
  std::vector<ColorId> number_of(values, kHole);
  for (std::size_t i = 0; i < cells.size() && order.size() < values; ++i) {
    if (cells[i] == kHole || number_of[cells[i]] != kHole) continue;
    number_of[cells[i]] = order.size();
    order.push_back(cells[i]);
  }
  const std::size_t width = order.size() <= UINT8_MAX ? 1 : 4;
  const bool is_in_order = order.size() == values && std::ranges::is_sorted(order);
  cells.visit([&]<class Id>(std::span<const Id> ids) {
    std::string bytes;
    for (std::size_t first = 0; first < ids.size(); first += kCellsAtOnce) {
      const std::span<const Id> some = ids.subspan(first, std::min(kCellsAtOnce, ids.size() - first));
      if (is_in_order && sizeof(Id) == 1) {
        digest.add({reinterpret_cast<const char*>(some.data()), some.size()});
        continue;
      }
      bytes.clear();
      for (const Id id : some) {
        const ColorId number = id == std::numeric_limits<Id>::max() ? kHole : number_of[id];
        for (std::size_t byte = 0; byte < width; ++byte) bytes += static_cast<char>(number >> 8 * byte);
      }
      digest.add(bytes);
    }
  });
  return order;
}

void digest_board(Digest& digest, const Board& board) {
  digest.add(formats::name_of(board.tiling())).add(board.rows(), board.cols());
  for (const ColorId id : digest_cells(digest, board.cells(), board.palette().size()))
    digest.add(board.palette()[id].name);
  std::vector<Edge> edges;
  for (const auto& [a, b] : board.edges()) {
    if (a != b) edges.emplace_back(std::minmax(a, b));
  }
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  digest.add(std::ssize(edges), 0);
  for (const auto& [a, b] : edges) digest.add(a, b);
}

void digest_flood(Digest& digest, const Command& command, const formats::Record& record) {
  const FloodOptions options = formats::flood_options(record);
  if (const auto* origin = std::get_if<Place>(&options.origin)) digest.add(origin->row, origin->col);
  digest.add(options.target ? options.target->name : "");
  digest.add(command.name == "flood" ? options.max_moves.value_or(-1) : -1, 0);
  for (const auto& [place, color] : formats::moves_of(record))
    digest.add(place.row, place.col).add(color.name);
}

void digest_stencil(Digest& digest, const formats::Settings& settings) {
  if (const auto& mask = settings.mask) digest_cells(digest, mask->zones(), mask->names().size());
  digest.add(formats::name_of(settings.differ.value_or(Differ::all)));
  for (const Color& color : settings.palette.value_or(std::vector<Color>())) digest.add(color.name);
}

}  // namespace

std::string_view rule_name(const Command& command, const formats::Settings& settings) {
  using Kind = formats::OriginChoice::Kind;
  if (command.solves == "stencil")
    return settings.mask ? "mask" : formats::name_of(settings.shape.value_or(Shape::y));
  if (!is_about_floods(command)) return command.name;
  if (settings.only_target) return "only-target";
  if (!settings.origin || settings.origin->kind == Kind::any) return "free";
  return settings.origin->kind == Kind::best ? "best" : "fixed";
}

const Game* game_of(const formats::Record& record) {
  const formats::Settings& settings = record.settings;
  const Game* const game = game_named(settings.game ? *settings.game : record.clues.game);
  if (game == nullptr || game->tiling != record.board.tiling()) return nullptr;
  if (game->command == "stencil")
    return !settings.mask && settings.shape.value_or(Shape::y) == Shape::y ? game : nullptr;
  const bool has_origin = settings.origin && settings.origin->kind != formats::OriginChoice::Kind::any;
  return has_origin == game->is_from_corner &&
                 settings.only_target == (game->target == Game::Target::every_click)
             ? game
             : nullptr;
}

std::string problem_digest(const Command& command, const formats::Record& record) {
  Digest digest;
  digest.add(rule_name(command, record.settings));
  digest_board(digest, record.board);
  if (is_about_floods(command)) digest_flood(digest, command, record);
  if (command.solves == "stencil") digest_stencil(digest, record.settings);
  if (command.name == "shift") digest.add(record.settings.k.value_or(0), 0);
  return digest.hex();
}

void add_problem(JsonObject& object, const Command& command, const formats::Record& record) {
  object.string("rule", rule_name(command, record.settings));
  if (is_about_floods(command) && record.settings.target)
    object.raw("target", formats::color_json(*record.settings.target));
  const Game* const game = game_of(record);
  if (game != nullptr && game->command == (is_about_floods(command) ? "flood" : command.solves))
    object.string("game", game->name);
  object.raw("problem", '"' + problem_digest(command, record) + '"');
}

render::Click click_in(const formats::Record& record, const FloodOptions& options) {
  return !record.clues.color_names.empty() && std::holds_alternative<Place>(options.origin)
             ? render::Click::cell_of_the_color
             : render::Click::region;
}

std::optional<int> stated_par(const formats::Record& record) {
  const auto& moves = record.settings.moves;
  if (!contains(record.identity.meta, "\"par\"") || (moves && !moves->empty())) return std::nullopt;
  const formats::Tree meta = formats::parse_json(record.identity.meta);
  const std::optional<formats::Value> par = formats::find_member(meta.root(), "par");
  const std::string text(par ? par->text() : "");
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace minpaint::commands
