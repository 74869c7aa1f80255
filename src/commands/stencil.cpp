// The command `stencil`.
#include "render/terminal/stencil.hpp"

#include "commands/request.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;

std::string zone_json(const ZoneResult& zone) {
  JsonObject object;
  object.string("name", zone.name).integer("cells", zone.cells).raw("color", formats::color_json(zone.color));
  return object.integer("count", zone.count).close();
}

class Stenciled : public Result {
 public:
  Stenciled(Record&& record, StencilOptions options, StencilResult solved)
      : Result(std::move(record)), options_(std::move(options)), solved_(std::move(solved)) {}

  Status status() const override { return solved_.status; }
  std::string answer_json() const override {
    return status() == Status::optimal ? std::to_string(solved_.count) : "";
  }

 protected:
  render::Caption own_caption() const override {
    return render::stencil_caption(record().board, options_, solved_);
  }

  void add_keys(JsonObject& object) const override {
    add_verdict(object, solved_, solved_.count);
    object.decimal("seconds", solved_.seconds, 6);
    if (has_answer()) object.raw("zones", json_list(solved_.zones, zone_json));
    if (has_answer() && !options_.count_only)
      object.raw("edits", formats::moves_json(record(), solved_.edits));
  }

  std::string details(const render::TerminalStyle& style) const override {
    return render::stencil_text(record().board, options_, solved_, style);
  }

  std::string remark() const override {
    if (!has_answer()) return status() == Status::infeasible ? "impossible" : "";
    return (status() == Status::optimal ? "" : "at most ") + counted(solved_.count, "edit");
  }

  std::vector<render::Step> steps() const override {
    if (std::ssize(solved_.edits) != solved_.count)
      fail("the picture shows the edits, which {} leaves out", option("count_only"));
    return render::stencil_steps(record().board, solved_.edits);
  }

 private:
  StencilOptions options_;
  StencilResult solved_;
};

}  // namespace

ResultPointer run_stencil(Record&& record, const Request& request, const Context& context) {
  StencilOptions options = formats::stencil_options(record);
  options.count_only = request.has("count_only") || (request.has("csv") && !request.has("output"));
  StencilResult solved = stencil(record.board, options, context.limits_left());
  solved.seconds = context.seconds_spent();
  return std::make_unique<Stenciled>(std::move(record), std::move(options), std::move(solved));
}

ResultPointer recall_stencil(Record&& record, formats::Value saved) {
  StencilOptions options = formats::stencil_options(record);
  StencilResult solved;
  formats::for_each_member(saved, [&](std::string_view key, formats::Value value) {
    recall_verdict(solved, key, value);
    if (key == "count") solved.count = formats::count_of(value, key);
    if (key == "edits") solved.edits = formats::moves_of(record, formats::clicks_of(value));
  });
  return std::make_unique<Stenciled>(std::move(record), std::move(options), std::move(solved));
}

}  // namespace minpaint::commands
