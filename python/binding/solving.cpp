#include "bindings.hpp"
#include "formats/json/writer.hpp"
#include "formats/task.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/shift.hpp"
#include "render/terminal_words.hpp"
#include "request.hpp"
#include "text/diagnostic.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using formats::Record;

std::string flood_line(const Record& record, const Request& request, nb::handle watcher, std::size_t index,
                       bool shares) {
  std::string line;
  run_watched(request.limits(record.board.cells().size(), shares), watcher, [&](const Limits& limits) {
    const formats::Position position = formats::position_after_moves(record);
    line = formats::flood_json(index, record, flood(position.board, position.options, limits));
  });
  return line;
}

std::string stencil_line(const Record& record, const Request& request, nb::handle watcher) {
  std::string line;
  run_watched(request.limits(record.board.cells().size(), false), watcher, [&](const Limits& limits) {
    StencilOptions options = formats::stencil_options(record);
    options.count_only = request.count_only();
    line = formats::stencil_json(0, record, stencil(record.board, options, limits), !options.count_only);
  });
  return line;
}

std::string replay_line(const Record& record) {
  if (!record.settings.moves) fail("replay needs --moves, or \"moves\" in the record");
  return formats::replay_json(
      0, record, replay(record.board, formats::moves_of(record), formats::flood_options(record)));
}

Record shifted(const Record& record) {
  if (!record.settings.k) fail("shift needs --by, or \"k\" in the record");
  return {.board = shift(record.board, *record.settings.k), .label = record.label};
}

Record generated(const Request& request) {
  const GenerateOptions options = request.generate_options();
  GenerateResult result;
  run_watched(request.limits(static_cast<std::size_t>(options.rows) * options.cols, false), nb::none(),
              [&](const Limits& limits) { result = generate(options, limits); });
  if (result.board) return formats::generated_record(options, std::move(*result.board));
  const Stop stopped = result.stopped.value_or(Stop::time);
  const std::string message =
      fmt::format("found no board of par {} before {}, in {} tried", options.par.value_or(0),
                  render::stop_text(stopped), result.boards_tried);
  PyErr_SetString(stopped == Stop::memory ? PyExc_MemoryError : PyExc_TimeoutError, message.c_str());
  throw nb::python_error();
}

}  // namespace

void bind_solving(nb::module_& module) {
  const nb::call_guard<WithoutGil> unlocked;
  module.def("flood", &flood_line, nb::arg(), nb::arg(), nb::arg().none(), nb::kw_only(),
             nb::arg("index") = 0, nb::arg("shares") = false);
  module.def("stencil", &stencil_line, nb::arg(), nb::arg(), nb::arg().none());
  module.def("replay", &replay_line, unlocked);
  module.def("after_moves", &formats::after_moves, unlocked);
  module.def("pairs", [](const Record& record) { return pairs(record.board); }, unlocked);
  module.def("shift", &shifted, unlocked);
  module.def("generate", &generated);
}

}  // namespace minpaint::python
