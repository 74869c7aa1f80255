// The commands `read`, `pairs` and `shift`, and the result of `generate`.
#include "commands/result.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/rows/writer.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/shift.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;

class Paired : public Result {
 public:
  Paired(Record&& given, const Request& request)
      : Result(std::move(given), request), count_(pairs(record().board)) {}

  std::string answer_json() const override { return std::to_string(count_); }
  void add_keys(JsonObject& object) const override { object.integer("count", count_); }

 protected:
  render::Caption own_caption() const override {
    return {fmt::format("{} of a row and a column {} equal", counted(count_, "pair"),
                        count_ == 1 ? "is" : "are")};
  }

 private:
  std::int64_t count_;
};

class BoardResult : public Result {
 public:
  using Result::Result;

  bool is_record() const override { return true; }
  std::string text(const render::TerminalStyle& /*style*/, std::optional<std::size_t> index) const override {
    return formats::record_text(board_made(), index.has_value());
  }

 protected:
  render::Caption own_caption() const override { return {render::board_text(record().board)}; }
};

// A generated board that is printed as the test in its `meta`.
class Asserted : public BoardResult {
 public:
  using BoardResult::BoardResult;

  std::string text(const render::TerminalStyle& /*style*/,
                   std::optional<std::size_t> /*index*/) const override {
    return fmt::format("{}\n",
                       formats::text_at(formats::parse_json(record().identity.meta).root(), "assertion"));
  }
};

class Shifted : public BoardResult {
 public:
  Shifted(Record&& given, const Request& request, std::int64_t places)
      : BoardResult(std::move(given), request),
        shifted_{.board = shift(record().board, places),
                 .identity = record().identity,
                 .clues = {.screen_colors = record().clues.screen_colors}} {}

  const Record& board_made() const override { return shifted_; }
  bool is_record() const override { return false; }
  void add_keys(JsonObject& object) const override { formats::add_cells(object, shifted_.board); }
  std::string answer_json() const override { return formats::cells_json(shifted_.board); }

 private:
  Record shifted_;
};

}  // namespace

ResultPointer pose_board(Record&& record, const Request& request) {
  if (request.has("assertions")) return std::make_unique<Asserted>(std::move(record), request);
  return std::make_unique<BoardResult>(std::move(record), request);
}

ResultPointer pose_pairs(Record&& record, const Request& request) {
  return std::make_unique<Paired>(std::move(record), request);
}

ResultPointer pose_shift(Record&& record, const Request& request) {
  const std::optional<std::int64_t> places = record.settings.k;
  if (!places) fail("shift needs {}, or \"k\" in the record", option("k"));
  return std::make_unique<Shifted>(std::move(record), request, *places);
}

}  // namespace minpaint::commands
