#include "bindings.hpp"
#include "commands/run.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "render/picture/paints.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using formats::Record;
using HexColors = std::map<std::string, std::string>;

// A saved game's limit and its moves played are kept apart, since a record's JSON would turn them into
// `meta`. Pickles hold this, so it must stay as it is.
using State = std::pair<std::string, std::optional<std::pair<int, int>>>;

State state_of(Record record) {
  const std::optional<formats::MoveLimit> limit = std::exchange(record.move_limit, std::nullopt);
  State state = {formats::record_json(record), std::nullopt};
  if (limit) state.second = {limit->limit, limit->played};
  return state;
}

void restore(Record& record, const State& state) {
  new (&record) Record(std::move(formats::read_records(state.first).front()));
  if (state.second) record.move_limit = {state.second->first, state.second->second};
}

HexColors screen_colors_of(const Record& record) {
  HexColors colors;
  for (const auto& [name, color] : record.clues.screen_colors) colors[name] = to_hex(color);
  return colors;
}

void set_screen_colors(Record& record, const HexColors& colors) {
  for (const auto& [name, hex] : colors) record.clues.screen_colors[name] = render::fills_for({hex}).front();
}

void bind_record(nb::module_& module) {
  const nb::call_guard<WithoutGil> unlocked;
  nb::class_<Record>(module, "Record")
      .def_prop_ro("shape",
                   [](const Record& record) { return std::pair(record.board.rows(), record.board.cols()); })
      .def_prop_ro("tiling", [](const Record& record) { return formats::name_of(record.board.tiling()); })
      .def_prop_rw("screen_colors", &screen_colors_of, &set_screen_colors)
      .def_prop_rw(
          "color_names", [](const Record& record) { return record.clues.color_names; },
          [](Record& record, const std::map<std::string, std::string>& names) {
            record.clues.color_names = names;
          })
      .def("json", &formats::record_json, unlocked)
      .def("settings_json", &formats::settings_json)
      .def("after_moves", &formats::after_moves, unlocked)
      .def("take_notes", [](Record& record) { return std::exchange(record.notes, {}); })
      .def("error_line",
           [](const Record& record, std::size_t index, const std::string& message) {
             return commands::Reply{.failure = message, .identity = record.identity, .index = index}.json(
                 commands::spell_as_flag);
           })
      .def("__getstate__", &state_of)
      .def("__setstate__", &restore);
}

template <class Value>
std::optional<Value> unless_blank(const Value& value) {
  return value == Value{} ? std::nullopt : std::optional(value);
}

void bind_diagnostic(nb::module_& module) {
  nb::class_<Diagnostic>(module, "Diagnostic")
      .def_prop_ro("line", [](const Diagnostic& own) { return unless_blank(own.line); })
      .def_prop_ro("option", [](const Diagnostic& own) { return unless_blank(own.option); })
      .def_prop_ro("value", [](const Diagnostic& own) { return unless_blank(own.value); })
      .def_prop_ro("with_keywords",
                   [](const Diagnostic& own) { return printable(own.spelled(spell_as_python)); })
      .def_prop_ro("with_flags",
                   [](const Diagnostic& own) { return printable(own.spelled(commands::spell_as_flag)); });
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const nb::object raised =
        nb::module_::import_("minpaint._notes").attr("InputError").attr("of")(diagnostic_of(error));
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
  }
}

}  // namespace

std::string spell_as_python(std::string_view name, std::string_view value) {
  return commands::spell_as_keyword(name, value, "=", "True");
}

}  // namespace minpaint::python

NB_MODULE(_core, module) {
  using namespace minpaint::python;
  nb::set_leak_warnings(false);  // A daemon thread may hold a board to the very end.
  module.attr("version") = MINPAINT_VERSION;
  nb::register_exception_translator(translate);
  bind_diagnostic(module);
  bind_record(module);
  bind_commands(module);
  bind_reading(module);
}
