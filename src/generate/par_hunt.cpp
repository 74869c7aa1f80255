// Tries boards until one has the par. It steers by proved facts alone, never by how a search went, so the
// board that it ends on depends on neither the machine nor the solver.
#include "generate/par_hunt.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "generate/random_board.hpp"

namespace minpaint {
namespace {

constexpr double kSecondsBetweenReports = 0.1;

enum class Verdict : std::uint8_t { too_easy, at_par, too_hard, stopped };

class ParHunt {
 public:
  ParHunt(const GenerateOptions& options, int par, const Limits& limits)
      : options_(options), par_(par), limits_(limits) {}

  GenerateResult run(std::vector<int> colors, Random& random) {
    const int cells = options_.rows * options_.cols;
    Texture texture{.colors = std::move(colors)};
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
    if (!limits_.on_progress || seconds() < last_report_ + kSecondsBetweenReports) return;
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

GenerateResult hunt_for_par(const GenerateOptions& options, int par, std::vector<int> colors,
                            const Limits& limits, Random& random) {
  return ParHunt(options, par, limits).run(std::move(colors), random);
}

}  // namespace minpaint
