#include <random>

#include "bindings.hpp"
#include "cli/results_file.hpp"
#include "cli/run.hpp"
#include "commands/pack.hpp"
#include "formats/json/parser.hpp"
#include "render/picture/svg.hpp"
#include "system/machine.hpp"
#include "text/diagnostic.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using commands::Reply;
using commands::Request;
using formats::Record;

system::MemoryPlan plan_of(const Request& request) {
  return system::plan_for(request.get<std::uint64_t>("memory_limit"), request.integer("threads"));
}

void bind_request(nb::module_& module) {
  nb::class_<Request>(module, "Request")
      .def("__init__", [](Request* own,
                          std::string_view command) { new (own) Request(commands::command_named(command)); })
      .def("give", [](Request& own, std::string_view json) { own.give(formats::parse_json(json).root()); })
      .def("type", &Request::type)
      .def("load",
           [](Request& own, std::string_view name, const nb::bytes& file) {
             own.load(name, formats::source_of({file.c_str(), file.size()}), pillow_codecs().decode);
           })
      .def("share", [](const Request& own) { return std::pair(1, plan_of(own).solver_bytes(1, 0)); });
}

// A board that is kept is no longer a new screenshot.
Record board_of(const Reply& reply) {
  if (reply.is_out_of_memory) throw std::bad_alloc();
  if (!reply.failure) {
    Record record = reply.result->record();
    record.clues.photo.reset();
    record.clues.stated_answer.clear();
    return record;
  }
  if (!reply.stopped) throw Refusal(*reply.failure);
  PyErr_SetString(reply.stopped == Stop::memory ? PyExc_MemoryError : PyExc_TimeoutError,
                  reply.failure->message.c_str());
  throw nb::python_error();
}

void bind_reply(nb::module_& module) {
  nb::class_<Reply>(module, "Reply")
      .def_prop_ro("notes", [](const Reply& own) { return own.notes; })
      .def(
          "json", [](const Reply& own) { return own.json(commands::spell_as_flag); },
          nb::call_guard<WithoutGil>())
      .def("certificate", [](const Reply& own) { return own.result ? own.result->certificate() : ""; })
      .def("board", &board_of);
}

Reply run(const Request& request, const Record* record, nb::handle watcher, std::size_t index, bool shares,
          commands::Pack* pack) {
  const auto board = [&] { return *record; };
  commands::Context context = {.index = index};
  if (record == nullptr) context.spare_seed = std::random_device()();
  if (!request.has("time_limit")) {  // It is too quick to need a watch.
    const WithoutGil unlocked;
    return commands::run(request, board, context);
  }
  const system::MemoryPlan plan = plan_of(request);
  context.limits.threads = shares ? 1 : plan.threads();
  context.limits.memory_bytes =
      plan.solver_bytes(context.limits.threads, record == nullptr ? 0 : record->board.cells().size());
  Reply reply;
  run_watched(context, watcher, [&] {
    reply = pack != nullptr ? pack->make(request, context) : commands::run(request, board, context);
  });
  return reply;
}

Reply run_later(const Request& request, formats::Entry& entry, std::size_t index) {
  return commands::run_later(request, std::exchange(entry.parse, nullptr), index);
}

// A command's name, its board and its result.
using Saved = std::tuple<std::string, Record, std::string>;

commands::ResultPointer recalled(const Saved& saved) {
  const auto& [command, record, result] = saved;
  return commands::recall(commands::command_named(command), record, formats::parse_json(result).root());
}

std::string svg_of(render::Drawing drawing, bool has_labels) {
  if (!has_labels) render::remove_symbols(drawing);
  return render::to_svg(drawing);
}

std::string draw(const Saved& saved, bool has_labels) {
  return svg_of(recalled(saved)->sheet(), has_labels);
}

std::string draw_contact_sheet(const std::vector<Saved>& results, bool has_labels) {
  render::ContactSheet sheet;
  for (const Saved& saved : results) sheet.add(recalled(saved)->tile(sheet.size()));
  return svg_of(sheet.draw(), has_labels);
}

void bind_results_file(nb::module_& module) {
  using cli::ResultsFile;
  nb::class_<ResultsFile>(module, "ResultsFile")
      .def("__init__",
           [](ResultsFile* own, const nb::bytes& name) {
             new (own) ResultsFile({name.c_str(), name.size()}, commands::command_named("flood"));
           })
      .def("has_more", &ResultsFile::has_more)
      .def(
          "take",
          [](ResultsFile& own, const Record* board) {
            const std::optional<commands::SavedResult> saved = own.take(board);
            return saved ? std::optional(saved->line) : std::nullopt;
          },
          nb::arg().none())
      .def("refuse_line", &ResultsFile::refuse_line)
      .def("add", &ResultsFile::add);
}

std::vector<std::tuple<std::string_view, std::string_view, std::string>> options_of(
    std::string_view command) {
  std::vector<std::tuple<std::string_view, std::string_view, std::string>> rows;
  for (const commands::Option* known : commands::options_of(command)) {
    if (!known->is_for_terminal) rows.emplace_back(known->name, known->placeholder, known->full_help());
  }
  return rows;
}

// What Pillow raises is shown as any other error is, without a traceback.
template <class Function>
auto plainly(const Function& function) {
  return [function](const auto&... arguments) {
    try {
      return function(arguments...);
    } catch (const nb::python_error& error) {
      const nb::gil_scoped_acquire locked;
      throw InputError(nb::str(error.value()).c_str());
    }
  };
}

int command_line(const std::vector<nb::bytes>& arguments) {
  std::vector<std::string> words;
  words.reserve(arguments.size());
  for (const nb::bytes& word : arguments) words.emplace_back(word.c_str(), word.size());
  const auto [decode, font, to_png, to_gif] = pillow_codecs();
  const WithoutGil unlocked;
  return cli::run_as_process(words, {plainly(decode), plainly(font), plainly(to_png), plainly(to_gif)});
}

}  // namespace

void bind_commands(nb::module_& module) {
  const nb::call_guard<WithoutGil> unlocked;
  bind_request(module);
  bind_reply(module);
  bind_results_file(module);
  nb::class_<commands::Pack>(module, "Pack").def(nb::init<>());
  module.def("run", &run, nb::arg(), nb::arg().none(), nb::arg().none(), nb::kw_only(), nb::arg("index") = 0,
             nb::arg("shares") = false, nb::arg("pack").none() = nb::none());
  module.def("run_later", &run_later, unlocked);
  module.def("draw", &draw, unlocked);
  module.def("draw_contact_sheet", &draw_contact_sheet, unlocked);
  module.def("options_of", &options_of);
  module.def("command_line", &command_line);
}

}  // namespace minpaint::python
