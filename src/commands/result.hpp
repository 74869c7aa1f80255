#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "commands/request.hpp"
#include "formats/names.hpp"
#include "render/caption.hpp"
#include "render/terminal/board.hpp"
#include "text/json.hpp"

namespace minpaint::commands {

/// What a command has found on one board: nothing at first, then what its progress tells, and at last what
/// `solve` does. Each form of it is made only when it is asked for.
class Result {
 public:
  Result(formats::Record&& record, const Request& request);
  Result(const Result&) = delete;
  Result& operator=(const Result&) = delete;
  virtual ~Result() = default;

  /// The board that it is about, with the options in force.
  const formats::Record& record() const { return record_; }
  /// The same, unless the command makes another of it.
  virtual const formats::Record& board_made() const { return record_; }
  const Command& command() const { return command_; }

  /// Adds what it has to say to `notes`. Returns the states and the memory that it took, if it counts them.
  virtual std::optional<Progress> solve(const Limits& /*limits*/, std::vector<Diagnostic>& /*notes*/) {
    return {};
  }
  /// After `solve`: seeks a reason that a person can follow.
  virtual void explain(const Limits& /*limits*/) {}
  /// Becomes what an interrupt would leave at this point of `solve`.
  virtual void follow(const Progress& /*progress*/) {}

  virtual Status status() const { return Status::optimal; }
  bool has_answer() const { return status() == Status::optimal || status() == Status::feasible; }
  /// The limit that ended the solve, or else its certificate.
  virtual std::optional<Stop> limit_reached() const { return {}; }
  /// Whether its JSON is a record, and has no keys of a result.
  virtual bool is_record() const { return false; }
  /// Those that are this command's own.
  virtual void add_keys(JsonObject& /*object*/) const {}
  /// The proved count, or the grid, as JSON: what a pasted test would state. Empty if there is none.
  virtual std::string answer_json() const { return {}; }
  render::Caption caption() const;
  /// For a terminal. `index` is the board's place in a batch, if it is in one.
  virtual std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const;

  /// One line for `minpaint-check`, without its end. Empty if there is none.
  std::string certificate;

 protected:
  virtual render::Caption own_caption() const = 0;
  /// The lines of `text` under the caption.
  virtual std::string details(const render::TerminalStyle& /*style*/) const { return {}; }
  /// With `--brief`, in place of the rule and the details.
  virtual std::string brief() const { return {}; }
  bool is_brief() const { return is_brief_; }

 private:
  formats::Record record_;
  const Command& command_;
  bool is_rule_given_;
  bool is_brief_;
};

/// A limit's partial result has no `stopped` of its own.
inline std::optional<Stop> interrupted_unless(bool is_proved) {
  return is_proved ? std::nullopt : std::optional(Stop::interrupt);
}

/// What a `FloodResult` and a `StencilResult` share.
template <class Solved>
void add_verdict(JsonObject& object, const Solved& solved, int count) {
  object.string("status", formats::name_of(solved.status));
  if (solved.status == Status::optimal || solved.status == Status::feasible) object.integer("count", count);
  object.integer("lower_bound", solved.lower_bound).string("proof", formats::name_of(solved.proof));
  if (solved.stopped) object.string("stopped", formats::name_of(*solved.stopped));
}

}  // namespace minpaint::commands
