// Writes the format of docs/certificates.md.
#include "flood/certificate/writer.hpp"

#include <algorithm>
#include <map>
#include <new>
#include <string>
#include <utility>

#include "board/tilings.hpp"

namespace minpaint::search {
namespace {

constexpr std::size_t kMostCheckedCells = std::size_t{1} << 24;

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

void put_cells(JsonText& text, const Board& board) {
  std::vector<std::string> names(board.palette().size());
  std::ranges::transform(board.palette(), names.begin(), json_of);
  const auto put_row = [&](std::size_t row) {
    text.put_list(board.cols(), [&](std::size_t col) {
      const ColorId id = board.cells()[row * board.cols() + col];
      text.put(id == kHole ? std::string_view("null") : names[id]);
    });
  };
  if (board.tiling() == Tiling::graph) {
    text.put(R"("colors":)");
    put_row(0);
    text.put(R"(,"edges":)");
    text.put_list(board.edges().size(), [&](std::size_t i) {
      text.put("[", board.edges()[i].first, ",", board.edges()[i].second, "]");
    });
    return;
  }
  text.put(R"("grid":)");
  text.put_list(board.rows(), put_row);
  if (board.tiling() != Tiling::square) text.put(R"(,"tiling":")", definition_of(board.tiling()).name, "\"");
}

void put_rule(JsonText& text, const Board& board, const FloodOptions& options) {
  if (options.target) text.put(R"(,"target":)", json_of(*options.target));
  if (options.only_target) text.put(R"(,"only_target":true)");
  if (std::holds_alternative<BestOrigin>(options.origin)) text.put(R"(,"origin":"best")");
  if (const auto* origin = std::get_if<Place>(&options.origin))
    board.tiling() == Tiling::graph ? text.put(R"(,"origin":)", origin->col)
                                    : text.put(R"(,"origin":[)", origin->row, ",", origin->col, "]");
}

void put_moves(JsonText& text, const Board& board, const std::vector<Move>& moves) {
  text.put(R"(,"moves":)");
  text.put_list(moves.size(), [&](std::size_t i) {
    const auto& [place, color] = moves[i];
    board.tiling() == Tiling::graph ? text.put(R"({"vertex":)", place.col)
                                    : text.put(R"({"row":)", place.row, R"(,"col":)", place.col);
    text.put(R"(,"color":)", json_of(color), "}");
  });
}

// Whether `step` ended before a limit of memory or size did. The others end all steps.
template <class Step>
bool fits(Step step) try {
  step();
  return true;
} catch (const Stopped& stopped) {
  if (stopped.reason != Stop::size) throw;
  return false;
} catch (const std::bad_alloc&) {
  return false;
}

// Raises each claim's evidence in turn, so that a hard island does not starve the others.
void show_what_the_limits_allow(std::vector<Evidence>& evidence) try {
  std::vector<Evidence*> open;
  for (Evidence& each : evidence) {
    fits([&] { each.measure(); });
    open.push_back(&each);
  }
  while (!open.empty())
    std::erase_if(open,
                  [](Evidence* each) { return each->shortfall() == 0 || !fits([&] { each->raise(); }); });
} catch (const Stopped& stopped) {
  if (stopped.reason != Stop::time) throw;
}

// Whatever the final color, an island's bound falls by no more than the most that any claim of its does.
int total_shortfall(std::span<const Claim> claims, const std::vector<Evidence>& evidence) {
  std::map<std::size_t, int> by_island;
  int total = 0;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    int& most = by_island[claims[i].island];
    total += std::max(evidence[i].shortfall() - most, 0);
    most = std::max(most, evidence[i].shortfall());
  }
  return total;
}

// The earliest that can say it, so that older checkers read what they can.
int version_for(Status status, const std::vector<Evidence>& evidence) {
  int version = status == Status::optimal ? 1 : 2;
  for (const Evidence& each : evidence) version = std::max(version, each.kind().version);
  return version;
}

void write_certificate(Context& context, const Board& board, const FloodOptions& options,
                       std::span<const Claim> claims, FloodResult& result) {
  if (board.cells().size() > kMostCheckedCells) throw Stopped{Stop::size};
  // The board comes first, since the evidence may take all the time that is left.
  JsonText body(context.budget);
  body.put(R"("board":{)");
  put_cells(body, board);
  put_rule(body, board, options);
  body.put("}");
  if (result.status == Status::optimal || result.status == Status::feasible)
    put_moves(body, board, result.moves);

  std::vector<Evidence> evidence;
  for (const Claim& claim : claims) evidence.emplace_back(context, claim);
  if (result.status == Status::feasible || result.status == Status::unknown) {
    show_what_the_limits_allow(evidence);
  } else {
    for (Evidence& each : evidence) {
      fits([&] { each.measure(); });
      each.complete();
    }
  }
  const int lower_bound = result.lower_bound - total_shortfall(claims, evidence);

  JsonText line(context.budget);
  line.ignore_time();
  line.put(R"({"certificate":)", version_for(result.status, evidence), ",");
  line.take(body);
  Proof proof = Proof::colors;
  if (result.proof == Proof::islands) {
    line.put(R"(,"solvable":false})");
  } else {
    line.put(R"(,"lower_bound":)", lower_bound, R"(,"claims":[)");
    const char* comma = "";
    for (Evidence& each : evidence) {
      if (each.empty()) continue;
      line.put(std::exchange(comma, ","));
      each.write_to(line);
      proof = std::max(proof, each.kind().proof);
    }
    line.put("]}");
  }
  result.certificate = line.release();
  if (std::exchange(result.lower_bound, lower_bound) != lower_bound) result.proof = proof;
}

}  // namespace

void certify(Context& context, const Board& board, const FloodOptions& options, std::span<const Claim> claims,
             FloodResult& result) try {
  write_certificate(context, board, options, claims, result);
} catch (const Stopped& stopped) {
  result.uncertified = stopped.reason;
} catch (const std::bad_alloc&) {
  result.uncertified = Stop::memory;
}

}  // namespace minpaint::search
