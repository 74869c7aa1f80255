// The C interface's requests and replies, with Python's own sources of boards and its signals.
#include <future>
#include <mutex>

#include "bindings.hpp"
#include "c/requests.hpp"
#include "cli/saved_files.hpp"

namespace minpaint::python {
namespace {

using commands::Reply;
using commands::spell_as_flag;
using formats::Record;

class Door {
 public:
  Door(std::string_view json, const nb::object& source, const std::map<std::string, nb::bytes>& files)
      : source_(source),
        call_(json, nb::isinstance<nb::bytes>(source) ? view_of(nb::borrow<nb::bytes>(source)) : ""),
        replies_(lend(files)) {}

  std::optional<std::pair<std::string, std::optional<Record>>> next(nb::handle watcher) {
    const std::optional<Reply> reply = solve(watcher);
    if (!reply) return std::nullopt;
    const WithoutGil unlocked;
    std::optional<Record> board;
    if (reply->result) {
      // A board that is kept is no longer a new screenshot, or a pasted test.
      board.emplace(reply->result->board_made()).clues.photo.reset();
      board->clues.stated_answer.clear();
    }
    return std::pair(c::reply_json(*reply, call_.spelling), std::move(board));
  }

  std::pair<std::string, std::string> next_line(nb::handle watcher) {
    const Reply reply = solve(watcher).value_or(Reply());
    return {reply.json(spell_as_flag), reply.result ? reply.result->certificate : ""};
  }

  std::optional<std::tuple<std::size_t, std::variant<std::string, Record>, bool>> cut(cli::SavedFiles& files,
                                                                                      std::size_t index) {
    std::optional<formats::Entry> entry = replies_.batch().next();
    if (!entry) return std::nullopt;
    if (const auto kept = files.take(*entry, index)) return {{0, kept->result.line, true}};
    std::variant<std::string, Record> board;
    const Reply posed =
        commands::pose(replies_.request(), [&] { return board.emplace<Record>(entry->parse()); }, index);
    if (posed.failure) board = posed.json(spell_as_flag);
    return {{entry->bytes, std::move(board), false}};
  }

  c::Replies& replies() { return replies_; }

 private:
  const c::Call& lend(const std::map<std::string, nb::bytes>& files) {
    call_.interrupt = &interrupt_;
    call_.spelling = spell_as_python;
    call_.decode = pillow_codecs().decode;
    call_.has_long_numbers = true;
    for (const auto& [name, content] : files) call_.files[name] = view_of(content);
    if (nb::isinstance<Record>(source_)) call_.record = nb::cast<const Record*>(source_);
    if (PyCallable_Check(source_.ptr()) == 0) return call_;
    call_.source = {[this](std::span<char> into) {
      const nb::gil_scoped_acquire locked;
      return view_of(nb::cast<nb::bytes>(source_(into.size()))).copy(into.data(), into.size());
    }};
    return call_;
  }

  // The solve has a thread of its own, while this one runs signal handlers and the watcher.
  std::optional<Reply> solve(nb::handle watcher) {
    std::mutex mutex;
    std::string latest;
    const auto swap_latest = [&](std::string partial) {
      const std::scoped_lock lock(mutex);
      return std::exchange(latest, std::move(partial));
    };
    call_.watch = watcher.is_none() ? decltype(call_.watch)() : swap_latest;
    const bool is_quick = !replies_.request().has("time_limit");
    std::future solving =
        std::async(is_quick ? std::launch::deferred : std::launch::async, [&] { return replies_.next(); });
    const auto is_running = [&] {
      const WithoutGil unlocked;
      return solving.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout;
    };
    try {
      while (is_running()) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        if (!watcher.is_none() && !interrupt_) interrupt_ = nb::cast<bool>(watcher(swap_latest("")));
      }
    } catch (const std::exception&) {
      interrupt_ = true;
      while (is_running()) continue;
      throw;
    }
    const WithoutGil unlocked;
    return solving.get();
  }

  nb::object source_;
  std::atomic<bool> interrupt_ = false;
  c::Call call_;
  c::Replies replies_;
};

void open_files(cli::SavedFiles* files, Door& door, const nb::bytes& results, const nb::bytes& certificates,
                bool is_vouched) {
  const commands::Request& request = door.replies().request();
  new (files) cli::SavedFiles(
      request, std::string(view_of(results)),
      request.has("certificate") ? std::optional<std::string>(view_of(certificates)) : std::nullopt,
      {is_vouched, request.get<std::uint64_t>("memory_limit").value_or(0)});
}

}  // namespace

void bind_door(nb::module_& module) {
  nb::class_<Door>(module, "Door")
      .def(nb::init<std::string_view, const nb::object&, const std::map<std::string, nb::bytes>&>(),
           nb::arg(), nb::arg().none(), nb::arg())
      .def("next", &Door::next, nb::arg().none())
      .def("next_line", &Door::next_line)
      .def("cut", &Door::cut)
      .def("skip", [](Door& door) { return door.replies().batch().next().has_value(); });
  nb::class_<cli::SavedFiles>(module, "SavedFiles")
      .def("__init__", &open_files, nb::keep_alive<1, 2>())
      .def("add_certificate", &cli::SavedFiles::add_certificate)
      .def("add_result", &cli::SavedFiles::add_result)
      .def("expect_no_more", &cli::SavedFiles::expect_no_more)
      .def("finish", &cli::SavedFiles::finish);
}

}  // namespace minpaint::python
