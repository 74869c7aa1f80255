#include <unordered_map>

#include "bindings.hpp"
#include "commands/boards.hpp"
#include "commands/screenshots.hpp"
#include "formats/board_builder.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "system/files.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using commands::Boards;
using commands::Request;
using formats::Entry;
using formats::Record;

void make_boards(Boards* own, nb::object read, bool is_typed, const Request& request) {
  const auto fill = [read = std::move(read)](std::span<char> into) {
    const auto bytes = nb::cast<nb::bytes>(read(into.size()));
    return std::string_view(bytes.c_str(), bytes.size()).copy(into.data(), into.size());
  };
  new (own) Boards({.read = fill, .is_typed = is_typed}, request, pillow_codecs().decode);
}

Entry next_entry(Boards& boards) {
  std::optional<Entry> entry = boards.next();
  if (!entry) throw nb::stop_iteration();
  return std::move(*entry);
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

Record read_record(const std::string& json) {
  return formats::record_of(formats::parse_json(json).root(), 0);
}

Record read_pixels(const nb::bytes& rgba, std::int64_t width, std::int64_t height, const Request& request) {
  Image image = image_of(rgba, width, height);
  const WithoutGil unlocked;
  return commands::record_in(std::move(image), request);
}

void refuse_missing_file(const std::string& argument, bool is_text) {
  const std::atomic<bool> never = false;
  const system::ArgumentSource source(argument, is_text, -1, never);
}

}  // namespace

void bind_reading(nb::module_& module) {
  nb::class_<Entry>(module, "Entry")
      .def_ro("size", &Entry::bytes)
      .def(
          "parse", [](Entry& own) { return std::exchange(own.parse, nullptr)(); },
          nb::call_guard<WithoutGil>());
  nb::class_<Boards>(module, "Boards")
      .def("__init__", &make_boards, nb::keep_alive<1, 4>())
      .def_prop_ro("is_picture", &Boards::is_picture)
      .def("__iter__", [](nb::handle self) { return nb::borrow(self); })
      .def("__next__", &next_entry);
  module.def("read_array", &read_array<std::uint8_t>, nb::arg().noconvert());
  module.def("read_array", &read_array<std::int64_t>, nb::arg().noconvert());
  module.def("read_record", &read_record, nb::call_guard<WithoutGil>());
  module.def("read_pixels", &read_pixels);
  module.def("require_picture_size", &require_picture_size);
  module.def("refuse_missing_file", &refuse_missing_file);
}

}  // namespace minpaint::python
