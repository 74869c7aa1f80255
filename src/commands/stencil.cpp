// The command `stencil`.
#include "render/terminal/stencil.hpp"

#include "commands/problem.hpp"
#include "commands/result.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"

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
  Stenciled(Record&& given, const Request& request)
      : Result(std::move(given), request), options_(formats::stencil_options(record())) {
    options_.count_only = request.has("count_only") || (request.has("csv") && !request.has("output"));
  }

  std::optional<Progress> solve(const Limits& limits, std::vector<Diagnostic>& /*notes*/) override {
    solved_ = stencil(record().board, options_, limits);
    return {};
  }
  void follow(const Progress& progress) override { solved_ = (*progress.stencil)(); }

  Status status() const override { return solved_.status; }
  std::optional<Stop> limit_reached() const override { return solved_.stopped; }
  std::string answer_json() const override {
    return status() == Status::optimal ? std::to_string(solved_.count) : "";
  }

  void add_keys(JsonObject& object) const override {
    add_verdict(object, solved_, solved_.count);
    if (has_answer()) object.raw("zones", json_list(solved_.zones, zone_json));
    if (has_answer() && !options_.count_only)
      object.raw("edits", formats::moves_json(record(), solved_.edits));
  }

 protected:
  render::Caption own_caption() const override {
    render::Caption caption = render::stencil_caption(record().board, options_, solved_);
    if (status() == Status::infeasible) caption.remark = "impossible";
    if (has_answer())
      caption.remark = (status() == Status::optimal ? "" : "at most ") + counted(solved_.count, "edit");
    if (const auto stated = stated_par(record()); stated && has_answer())
      caption.remark = render::par_text(solved_.lower_bound, solved_.count, stated);
    return caption;
  }

  std::string details(const render::TerminalStyle& style) const override {
    return render::stencil_text(record().board, options_, solved_, style);
  }

 private:
  StencilOptions options_;
  StencilResult solved_;
};

}  // namespace

ResultPointer pose_stencil(Record&& record, const Request& request) {
  return std::make_unique<Stenciled>(std::move(record), request);
}

}  // namespace minpaint::commands
