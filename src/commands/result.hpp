#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/json/tree.hpp"
#include "formats/names.hpp"
#include "formats/record.hpp"
#include "render/caption.hpp"
#include "render/picture/contact_sheet.hpp"
#include "render/picture/sheet.hpp"
#include "render/terminal/board.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/numbers.hpp"

namespace minpaint::commands {

/// What a command found, in each form that a front end may show. Each is made only when it is asked for.
class Result {
 public:
  explicit Result(formats::Record record) : record_(std::move(record)) {}
  Result(const Result&) = delete;
  Result& operator=(const Result&) = delete;
  virtual ~Result() = default;

  /// The board that it is about, with the options in force; or the board that it made.
  const formats::Record& record() const { return record_; }

  virtual Status status() const { return Status::optimal; }
  bool has_answer() const { return status() == Status::optimal || status() == Status::feasible; }
  /// One line, without its end.
  virtual std::string json(std::size_t index) const;
  /// The proved count, or the grid, as JSON: what a pasted test would state. Empty if there is none.
  virtual std::string answer_json() const { return {}; }
  /// One line for `minpaint-check`, without its end. Empty if there is none.
  virtual std::string_view certificate() const { return {}; }
  /// What the solve itself has to say.
  virtual std::vector<Diagnostic> notes() const { return {}; }
  render::Caption caption() const;
  /// For a terminal. `index` is the board's place in a batch, if it is in one.
  virtual std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const;

  /// Equal for the boards that one pack must not both have. Empty for a result that is in no pack.
  virtual std::string likeness() const { return {}; }

  /// For a contact sheet.
  render::Tile tile(std::size_t index) const;
  /// These throw `InputError` if there is nothing to draw, or too much.
  virtual render::Drawing sheet() const;
  virtual std::vector<render::Drawing> frames() const;

 protected:
  virtual render::Caption own_caption() const = 0;
  /// The keys of `json` between the board's name and its `meta`.
  virtual void add_keys(JsonObject& /*object*/) const {}
  /// The lines of `text` under the caption.
  virtual std::string details(const render::TerminalStyle& /*style*/) const { return {}; }
  virtual std::vector<render::Step> steps() const;
  /// What a contact sheet says beside the board's name.
  virtual std::string remark() const { return own_caption().verdict; }
  /// The verdict and its reason, as a sentence.
  std::string headline() const;
  render::Heading heading() const;

 private:
  std::vector<render::Step> steps_to_draw() const;

  formats::Record record_;
};

/// A board is the answer.
class BoardResult : public Result {
 public:
  using Result::Result;

  std::string json(std::size_t index) const override;
  std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const override;
  render::Drawing sheet() const override;
  std::vector<render::Drawing> frames() const override;

 protected:
  render::Caption own_caption() const override;
  std::string remark() const override;
};

/// The line over a result's text. `index` is the board's place in a batch, if it is in one.
std::string title_of(const formats::Identity& identity, std::optional<std::size_t> index);

JsonObject open_json(std::size_t index, const formats::Identity& identity);
std::string close_json(JsonObject& object, const formats::Identity& identity);

/// What a `FloodResult` and a `StencilResult` share.
template <class Solved>
void add_verdict(JsonObject& object, const Solved& solved, int count) {
  object.string("status", formats::name_of(solved.status));
  if (solved.status == Status::optimal || solved.status == Status::feasible) object.integer("count", count);
  object.integer("lower_bound", solved.lower_bound).string("proof", formats::name_of(solved.proof));
  if (solved.stopped) object.string("stopped", formats::name_of(*solved.stopped));
}

/// Takes it back from one key of a saved result.
template <class Solved>
void recall_verdict(Solved& solved, std::string_view key, formats::Value value) {
  if (key == "status") solved.status = formats::parse_name<Status>(value.text(), key);
  if (key == "lower_bound") solved.lower_bound = parse_count(value.text(), key);
  if (key == "proof") solved.proof = formats::parse_name<decltype(solved.proof)>(value.text(), key);
  if (key == "stopped") solved.stopped = formats::parse_name<Stop>(value.text(), key);
}

}  // namespace minpaint::commands
