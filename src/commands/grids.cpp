// The commands `read`, `pairs` and `shift`.
#include "commands/request.hpp"
#include "formats/json/writer.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/shift.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;

class Paired : public Result {
 public:
  explicit Paired(Record&& given) : Result(std::move(given)), count_(pairs(record().board)) {}

  std::string answer_json() const override { return std::to_string(count_); }

 protected:
  render::Caption own_caption() const override {
    return {fmt::format("{} of a row and a column {} equal", counted(count_, "pair"),
                        count_ == 1 ? "is" : "are")};
  }
  void add_keys(JsonObject& object) const override { object.integer("count", count_); }

 private:
  std::int64_t count_;
};

class Shifted : public BoardResult {
 public:
  using BoardResult::BoardResult;

  std::string json(std::size_t index) const override {
    JsonObject object = open_json(index, record().identity);
    formats::add_cells(object, record().board);
    return close_json(object, record().identity);
  }
  std::string answer_json() const override { return formats::cells_json(record().board); }
};

}  // namespace

ResultPointer run_read(Record&& record, const Request& /*request*/, const Context& /*context*/) {
  return std::make_unique<BoardResult>(std::move(record));
}

ResultPointer run_pairs(Record&& record, const Request& /*request*/, const Context& /*context*/) {
  return std::make_unique<Paired>(std::move(record));
}

ResultPointer run_shift(Record&& record, const Request& /*request*/, const Context& /*context*/) {
  if (!record.settings.k) fail("shift needs {}, or \"k\" in the record", option("k"));
  return std::make_unique<Shifted>(Record{.board = shift(record.board, *record.settings.k),
                                          .identity = std::move(record.identity),
                                          .clues = {.screen_colors = std::move(record.clues.screen_colors)}});
}

}  // namespace minpaint::commands
