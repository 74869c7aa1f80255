#include <unordered_map>

#include "bindings.hpp"
#include "c/requests.hpp"
#include "cli/run.hpp"
#include "commands/picture.hpp"
#include "commands/screenshots.hpp"
#include "formats/board_builder.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "render/picture/svg.hpp"
#include "system/files.hpp"

namespace minpaint::python {
namespace {

using formats::Record;

// Pickles hold this, so it must stay as it is. A record's JSON would turn its limit into `meta`.
using State = std::pair<std::string, std::optional<std::pair<int, int>>>;
using Note = std::tuple<std::string, nb::bytes, std::size_t>;
// A command's name, its board and its result.
using Drawable = std::tuple<std::string, Record, std::string>;

State state_of(Record record) {
  const std::optional<formats::MoveLimit> limit = std::exchange(record.move_limit, std::nullopt);
  return {formats::record_json(record),
          limit ? State::second_type({limit->limit, limit->played}) : std::nullopt};
}

void restore(Record& record, const State& state) {
  new (&record) Record(std::move(formats::read_records(state.first).front()));
  if (state.second) record.move_limit = {state.second->first, state.second->second};
}

std::vector<Note> notes_of(const Record& record) {
  std::vector<Note> notes(record.notes.size());
  std::ranges::transform(record.notes, notes.begin(), [](const Diagnostic& note) {
    return Note{note.code, nb::bytes(note.message.data(), note.message.size()), note.line};
  });
  return notes;
}

template <class Number>
Record read_array(const nb::ndarray<const Number, nb::ndim<2>, nb::c_contig, nb::device::cpu>& array) {
  const WithoutGil unlocked;
  formats::BoardBuilder builder(array.size());
  std::unordered_map<Number, ColorId> ids;
  for (const Number number : std::span(array.data(), array.size())) {
    const auto [known, is_new] = ids.try_emplace(number);
    if (is_new) known->second = builder.id_of(std::to_string(number), true);
    builder.add(known->second);
  }
  return {std::move(builder).take(array.shape(0), Tiling::square)};
}

std::string draw(const std::vector<Drawable>& results, bool is_contact_sheet, bool has_labels) {
  render::ContactSheet sheet;
  std::optional<render::Drawing> drawing;
  for (const auto& [command, record, result] : results) {
    const commands::Picture picture(commands::command_named(command), record, result);
    is_contact_sheet ? sheet.add(picture.tile(sheet.size())) : void(drawing = picture.sheet());
  }
  if (!drawing) drawing = sheet.draw();
  if (!has_labels) render::remove_symbols(*drawing);
  return render::to_svg(*drawing);
}

std::vector<std::tuple<std::string_view, std::string_view, std::string>> options_of(
    std::string_view command) {
  std::vector<std::tuple<std::string_view, std::string_view, std::string>> rows;
  for (const commands::Option* known : commands::options_of(command)) {
    if (!known->is_for_terminal) rows.emplace_back(known->name, known->placeholder, known->full_help());
  }
  return rows;
}

int command_line(const std::vector<nb::bytes>& arguments) {
  std::vector<std::string> words(arguments.size());
  std::ranges::transform(arguments, words.begin(), view_of);
  const WithoutGil unlocked;
  return cli::run_as_process(words, pillow_codecs());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) try {
  std::rethrow_exception(thrown);
} catch (const InputError& error) {
  const nb::object raised =
      nb::module_::import_("minpaint._notes")
          .attr("error_in")(c::error_reply(error, spell_as_python),
                            printable(diagnostic_of(error).spelled(commands::spell_as_flag)));
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

}  // namespace

std::string spell_as_python(std::string_view name, std::string_view value) {
  return commands::spell_as_keyword(name, value, "=", "True");
}

}  // namespace minpaint::python

NB_MODULE(_core, module) {
  using namespace minpaint;
  using namespace minpaint::python;
  const nb::call_guard<WithoutGil> unlocked;
  nb::set_leak_warnings(false);  // A daemon thread may hold a board to the very end.
  nb::register_exception_translator(translate);
  module.attr("version") = MINPAINT_VERSION;
  nb::class_<Record>(module, "Record")
      .def_prop_ro("shape",
                   [](const Record& own) {
                     return std::tuple(own.board.rows(), own.board.cols(),
                                       formats::name_of(own.board.tiling()));
                   })
      .def("json", &formats::record_json, unlocked)
      .def("settings_json", &formats::settings_json)
      .def("after_moves", &formats::after_moves, unlocked)
      .def("looks",
           [](const Record& own) {
             std::map<std::string, std::string> fills;
             for (const auto& [name, fill] : own.clues.screen_colors) fills[name] = to_hex(fill);
             return std::pair(fills, own.clues.color_names);
           })
      .def("set_looks",
           [](Record& own, std::string_view colors, std::map<std::string, std::string> names) {
             own.clues.screen_colors = commands::screen_colors_in(formats::parse_json(colors).root());
             own.clues.color_names = std::move(names);
           })
      .def("notes", &notes_of)
      .def("add_note",
           [](Record& own, std::string_view code, const nb::bytes& message, std::size_t line) {
             own.notes.push_back(coded(code, std::string(view_of(message)), line));
           })
      .def("__getstate__", &state_of)
      .def("__setstate__", &restore);
  bind_door(module);
  module.def("read_array", &read_array<std::uint8_t>, nb::arg().noconvert());
  module.def("read_array", &read_array<std::int64_t>, nb::arg().noconvert());
  module.def("require_picture_size", &require_picture_size);
  module.def("looks_like_path", &system::looks_like_path);
  module.def("require_separate", [](const std::map<std::string, nb::bytes>& written, const std::string& role,
                                    const nb::bytes& read) {
    std::vector<system::NamedFile> files;
    files.reserve(written.size());
    for (const auto& [name, file] : written) files.push_back({option(name), std::string(view_of(file))});
    system::require_separate(files, {{role, std::string(view_of(read))}});
  });
  module.def("draw", &draw, unlocked);
  module.def("options_of", &options_of);
  module.def("command_line", &command_line);
}
