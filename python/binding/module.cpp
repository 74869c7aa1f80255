#include "bindings.hpp"
#include "formats/json/writer.hpp"
#include "request.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using formats::Record;

// A saved game's limit and its moves played, which a record's JSON would turn into `meta`.
using State = std::pair<std::string, std::optional<std::pair<int, int>>>;

State state_of(Record record) {
  const std::optional<formats::MoveLimit> move_limit = std::exchange(record.move_limit, std::nullopt);
  State state = {formats::record_json(record), std::nullopt};
  if (move_limit) state.second = {move_limit->limit, move_limit->played};
  return state;
}

void restore(Record& record, const State& state) {
  new (&record) Record(std::move(formats::read_records(state.first).front()));
  if (state.second) record.move_limit = {state.second->first, state.second->second};
}

void bind_record(nb::module_& module) {
  nb::class_<Record>(module, "Record")
      .def_prop_ro("shape",
                   [](const Record& record) { return std::pair(record.board.rows(), record.board.cols()); })
      .def_prop_ro("is_graph", [](const Record& record) { return record.board.tiling() == Tiling::graph; })
      .def("json", &formats::record_json, nb::call_guard<WithoutGil>())
      .def("settings_json", &formats::settings_json)
      .def("take_notes", [](Record& record) { return std::exchange(record.notes, {}); })
      .def("error_line",
           [](const Record& record, std::size_t index, const std::string& message) {
             return formats::error_json(index, record.label, message);
           })
      .def("__getstate__", &state_of)
      .def("__setstate__", &restore);
}

void make_request(Request* request, cli::TypedOptions options, const std::string& settings,
                  const std::optional<nb::bytes>& mask) {
  std::optional<std::string_view> text;
  if (mask) text.emplace(mask->c_str(), mask->size());
  new (request) Request(std::move(options), settings, text);
}

void bind_request(nb::module_& module) {
  nb::class_<Request>(module, "Request")
      .def("__init__", &make_request, nb::arg(), nb::arg(), nb::arg().none())
      .def("applied_to", &Request::applied_to, nb::arg(), nb::kw_only(), nb::arg("is_flood"),
           nb::arg("is_picture"))
      .def("share", [](const Request& request) {
        const Limits limits = request.limits(0, true);
        return std::pair(limits.threads, limits.memory_bytes);
      });
}

}  // namespace
}  // namespace minpaint::python

NB_MODULE(_core, module) {
  using namespace minpaint::python;
  nb::set_leak_warnings(false);  // A daemon thread may hold a board to the very end.
  module.attr("version") = MINPAINT_VERSION;
  const nb::exception<minpaint::InputError> error(module, "InputError", PyExc_ValueError);
  error.attr("__module__") = "minpaint";
  error.attr("__doc__") = "A board, move or option that cannot be used.";
  bind_record(module);
  bind_request(module);
  bind_reading(module);
  bind_solving(module);
  bind_drawing(module);
}
