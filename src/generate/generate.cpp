#include "minpaint/generate.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

#include "generate/random_board.hpp"

namespace minpaint {
namespace {

enum class Verdict : std::uint8_t { too_easy, at_par, too_hard, stopped };

// The number of the target among the colors, if it is one of them.
std::optional<int> target_number(const GenerateOptions& options) {
  if (!options.target) return std::nullopt;
  const std::string& name = options.target->name;
  if (name.empty() || name.size() > 10 || name.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  const long long number = std::stoll(name);
  if (number >= options.colors || std::to_string(number) != name) return std::nullopt;
  return static_cast<int>(number);
}

// The fewest moves that any such board needs: 1 if the target is never on it.
int least_par(const GenerateOptions& options) {
  return options.target && !target_number(options) ? 1 : 0;
}

void require_reachable_par(const GenerateOptions& options, int par) {
  const int cells = options.rows * options.cols;
  // Each cell but one needs at most a move, and so may the target.
  const int most = (options.colors == 1 ? 0 : cells - 1) +
                   (options.target && (options.colors > 1 || least_par(options) > 0) ? 1 : 0);
  const int least = least_par(options);
  if (par >= least && par <= most) return;
  throw InputError("no such board has par " + std::to_string(par) +
                   ": with this size, colors and target, par is " +
                   (par < least ? "at least " + std::to_string(least) : "at most " + std::to_string(most)));
}

void require_valid(const GenerateOptions& options) {
  const std::string size = std::to_string(options.rows) + "x" + std::to_string(options.cols);
  if (options.rows < 1 || options.cols < 1)
    throw InputError("the size is " + size + ": it must be at least 1x1");
  if (std::int64_t{options.rows} * options.cols > std::numeric_limits<int>::max())
    throw InputError("the size " + size + " has too many cells");
  if (options.colors < 1) throw InputError("the number of colors must be at least 1");
  if (options.tiling == Tiling::graph) throw InputError("only grids can be generated, not graphs");
  const auto* origin = std::get_if<Place>(&options.origin);
  if (origin != nullptr &&
      (origin->row < 0 || origin->row >= options.rows || origin->col < 0 || origin->col >= options.cols))
    throw InputError("the origin is off the board, whose size is " + size);
  if (options.par) require_reachable_par(options, *options.par);
}

// As many colors as the cells and the par allow: each but the last costs a move. The target is among them.
std::vector<int> colors_to_use(const GenerateOptions& options) {
  int count = std::min(options.colors, options.rows * options.cols);
  if (options.par) count = std::min(count - 1, *options.par - least_par(options)) + 1;
  std::vector<int> colors(count);
  std::iota(colors.begin(), colors.end(), 0);
  const int target = target_number(options).value_or(0);
  if (options.par && target >= count) colors.back() = target;
  return colors;
}

// Tries boards until one has the par. It steers by proved facts alone, never by how a search went, so the
// board that it ends on depends on neither the machine nor the solver.
class ParHunt {
 public:
  ParHunt(const GenerateOptions& options, int par, const Limits& limits)
      : options_(options), par_(par), limits_(limits) {}

  GenerateResult run(Random& random) {
    const int cells = options_.rows * options_.cols;
    Texture texture{.colors = colors_to_use(options_)};
    const int fewest_patches = static_cast<int>(texture.colors.size());
    // From below, where boards are quick to solve.
    texture.patches = std::clamp(par_, fewest_patches, cells);
    while (true) {
      Board board = random_board(options_, texture, random);
      ++result_.boards_tried;
      const Verdict verdict = judge(board);
      if (verdict == Verdict::at_par) result_.board = std::move(board);
      if (verdict == Verdict::at_par || verdict == Verdict::stopped) break;
      adjust(texture, verdict == Verdict::too_easy ? 1 : -1, fewest_patches, cells);
    }
    result_.seconds = seconds();
    return std::move(result_);
  }

 private:
  // A harder board has more patches, and once every cell is a patch, more contrast.
  static void adjust(Texture& texture, int harder, int fewest_patches, int cells) {
    if (texture.patches == cells && (harder > 0 || texture.contrast_percent > 0)) {
      texture.contrast_percent = std::clamp(texture.contrast_percent + harder * 10, 0, 100);
      return;
    }
    const int step = texture.patches / 8 + 1;
    texture.patches += std::clamp(harder * step, fewest_patches - texture.patches, cells - texture.patches);
  }

  Verdict judge(const Board& board) {
    if (par_ > 0) {
      const Status below_par = solve_within(board, par_ - 1);
      if (below_par == Status::unknown) return Verdict::stopped;
      if (below_par != Status::infeasible) return Verdict::too_easy;
    }
    const Status at_par = solve_within(board, par_);
    if (at_par == Status::unknown) return Verdict::stopped;
    return at_par == Status::infeasible ? Verdict::too_hard : Verdict::at_par;
  }

  Status solve_within(const Board& board, int max_moves) {
    Limits limits = limits_;
    limits.on_progress = [this](const Progress& progress) { report(progress.states); };
    report(0);
    if (limits_.seconds > 0) {
      limits.seconds -= seconds();
      if (limits.seconds <= 0) result_.stopped = Stop::time;
    }
    if (limits_.interrupt != nullptr && limits_.interrupt->load()) result_.stopped = Stop::interrupt;
    if (result_.stopped) return Status::unknown;
    const FloodResult solved = flood(board, {options_.target, options_.origin, max_moves}, limits);
    states_ += solved.states;
    if (solved.status == Status::unknown) result_.stopped = solved.stopped;
    return solved.status;
  }

  void report(std::uint64_t states_of_this_solve) {
    if (!limits_.on_progress || seconds() < last_report_ + 0.1) return;
    last_report_ = seconds();
    limits_.on_progress({.states = states_ + states_of_this_solve, .seconds = last_report_});
  }

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  const GenerateOptions& options_;
  int par_;
  const Limits& limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double last_report_ = 0;
  std::uint64_t states_ = 0;
  GenerateResult result_;
};

}  // namespace

GenerateResult generate(const GenerateOptions& options, const Limits& limits) {
  require_valid(options);
  Random random(options.seed, options.index);
  if (options.par) return ParHunt(options, *options.par, limits).run(random);
  const Texture noise{.patches = options.rows * options.cols, .colors = colors_to_use(options)};
  return {.board = random_board(options, noise, random), .boards_tried = 1};
}

}  // namespace minpaint
