// Writes the format of docs/certificates.md. The core needs the standard library alone, so no JSON library
// does this.
#include "flood/certificate/writer.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <utility>

#include "board/tilings.hpp"

namespace minpaint::search {
namespace {

// The checker's limits.
constexpr std::size_t kLongestLine = (std::size_t{1} << 28) - (1 << 20);  // It leaves room for a name.
constexpr std::size_t kMostCells = std::size_t{1} << 24;
// The text itself as it grows, and a front end's copy.
constexpr std::size_t kCopies = 3;

// A number that a reader might round is written as a name.
std::string json_of(const Color& color) {
  const bool is_short_integer =
      color.name.size() < 16 && color.name.find_first_not_of("-0123456789") == std::string::npos;
  if (color.is_number && is_short_integer) return color.name;
  std::string json = "\"";
  for (const unsigned char byte : color.name) {
    if (byte < ' ') {
      json += {'\\', 'u', '0', '0', static_cast<char>('0' + byte / 16), "0123456789abcdef"[byte % 16]};
      continue;
    }
    if (byte == '"' || byte == '\\') json += '\\';
    json += static_cast<char>(byte);
  }
  return json + '"';
}

class Writer {
 public:
  Writer(Context& context, const Board& board)
      : context_(context), board_(board), watch_(context.budget.watch()) {}

  std::string line(const FloodOptions& options, std::span<const Claim> claims, const FloodResult& result) && {
    if (board_.cells().size() > kMostCells) throw Stopped{Stop::size};
    put(R"({"certificate":1,"board":{)");
    put_cells();
    put_rule(options);
    put(R"(},"moves":)");
    put_list(result.moves.size(), [&](std::size_t i) { put_move(result.moves[i]); });
    put(R"(,"lower_bound":)", result.lower_bound, R"(,"claims":)");
    put_list(claims.size(), [&](std::size_t i) { put_claim(claims[i]); });
    put("}");
    return std::move(text_);
  }

 private:
  void put(int number) { put(std::to_string(number)); }
  void put(std::string_view text) {
    watch_.step();
    if (text_.size() + text.size() > kLongestLine) throw Stopped{Stop::size};
    context_.budget.charge(text.size() * kCopies);
    text_ += text;
  }
  template <class First, class Second, class... Others>
  void put(const First& first, const Second& second, const Others&... others) {
    put(first);
    put(second, others...);
  }

  template <class PutItem>
  void put_list(std::size_t count, PutItem put_item) {
    put("[");
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) put(",");
      put_item(i);
    }
    put("]");
  }

  bool is_graph() const { return board_.tiling() == Tiling::graph; }

  void put_cells() {
    std::vector<std::string> names(board_.palette().size());
    std::ranges::transform(board_.palette(), names.begin(), json_of);
    const auto put_row = [&](std::size_t row) {
      put_list(board_.cols(), [&](std::size_t col) {
        const ColorId id = board_.cells()[row * board_.cols() + col];
        put(id == kHole ? std::string_view("null") : names[id]);
      });
    };
    if (is_graph()) {
      put(R"("colors":)");
      put_row(0);
      put(R"(,"edges":)");
      put_list(board_.edges().size(),
               [&](std::size_t i) { put("[", board_.edges()[i].first, ",", board_.edges()[i].second, "]"); });
      return;
    }
    put(R"("grid":)");
    put_list(board_.rows(), put_row);
    if (board_.tiling() != Tiling::square) put(R"(,"tiling":")", definition_of(board_.tiling()).name, "\"");
  }

  void put_rule(const FloodOptions& options) {
    if (options.target) put(R"(,"target":)", json_of(*options.target));
    if (options.only_target) put(R"(,"only_target":true)");
    if (std::holds_alternative<BestOrigin>(options.origin)) put(R"(,"origin":"best")");
    if (const auto* origin = std::get_if<Place>(&options.origin))
      is_graph() ? put(R"(,"origin":)", origin->col)
                 : put(R"(,"origin":[)", origin->row, ",", origin->col, "]");
  }

  void put_move(const Move& move) {
    is_graph() ? put(R"({"vertex":)", move.place.col)
               : put(R"({"row":)", move.place.row, R"(,"col":)", move.place.col);
    put(R"(,"color":)", json_of(move.color), "}");
  }

  void put_claim(const Claim& claim) {
    const Evidence evidence = find_evidence(context_, claim);
    put(R"({"island":)", static_cast<int>(claim.island));
    if (claim.goal.target != kNone) put(R"(,"color":)", claim.goal.target);
    put(R"(,"bound":)", claim.bound, ",\"", evidence.kind, "\":");
    const std::size_t length = evidence.numbers_per_item;
    put_list(evidence.numbers.size() / length, [&](std::size_t item) {
      const auto put_number = [&](std::size_t i) { put(evidence.numbers[item * length + i]); };
      length == 1 ? put_number(0) : put_list(length, put_number);
    });
    put("}");
  }

  Context& context_;
  const Board& board_;
  Watch watch_;
  std::string text_;
};

}  // namespace

void certify(Context& context, const Board& board, const FloodOptions& options, std::span<const Claim> claims,
             FloodResult& result) try {
  result.certificate = Writer(context, board).line(options, claims, result);
} catch (const Stopped& stopped) {
  result.uncertified = stopped.reason;
} catch (const std::bad_alloc&) {
  result.uncertified = Stop::memory;
}

}  // namespace minpaint::search
