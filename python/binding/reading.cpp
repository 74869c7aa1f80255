#include <algorithm>
#include <unordered_map>

#include "bindings.hpp"
#include "cli/files.hpp"
#include "cli/screenshot_input.hpp"
#include "formats/board_builder.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/json/writer.hpp"
#include "request.hpp"
#include "text/diagnostic.hpp"
#include "watch.hpp"

namespace minpaint::python {
namespace {

using formats::Record;

// One board's text. It keeps the label of a record that turns out to be bad.
class Entry {
 public:
  explicit Entry(formats::Entry entry) : entry_(std::move(entry)) {}

  std::size_t size() const { return entry_.bytes; }

  Record parse() {
    try {
      return std::exchange(entry_.parse, nullptr)();
    } catch (const formats::RecordError& error) {
      label_ = error.label();
      throw;
    }
  }

  std::string error_line(std::size_t index, const std::string& message) const {
    return formats::error_json(index, label_, message);
  }

 private:
  formats::Entry entry_;
  formats::Label label_;
};

// Cuts a Python file into boards, or takes it whole if it is a picture.
class Reader {
 public:
  Reader(nb::object read, const Request& request) {
    formats::Source source = {[read = std::move(read)](std::span<char> into) {
      const auto bytes = nb::cast<nb::bytes>(read(into.size()));
      return std::string_view(bytes.c_str(), bytes.size()).copy(into.data(), into.size());
    }};
    picture_ = cli::take_picture(source);
    if (picture_) return;
    if (request.hints().crop || request.hints().colors)
      fail("--crop and --colors are for pictures, but the input is text");
    text_ = std::make_shared<formats::Reader>(std::move(source), request.reading());
  }

  nb::object picture() const { return picture_ ? nb::bytes(picture_->data(), picture_->size()) : nb::none(); }

  Entry next() {
    std::optional<formats::Entry> entry = text_ ? text_->next() : std::nullopt;
    if (!entry) throw nb::stop_iteration();
    return Entry(std::move(*entry));
  }

 private:
  std::optional<std::string> picture_;
  std::shared_ptr<formats::Reader> text_;
};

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
  return formats::record_of(formats::parse_json(json).root(), 1);
}

Record read_pixels(const nb::bytes& pixels, std::int64_t width, std::int64_t height, std::size_t channels,
                   const Request& request) {
  const std::string_view bytes(pixels.c_str(), pixels.size());
  const WithoutGil unlocked;
  Image image = Image::filled(width, height);
  const std::size_t count = image.rgba.size() / 4;
  if (channels > 4 || bytes.size() != count * channels) fail("the pixels do not fill the picture");
  for (std::size_t i = 0; i < count; ++i) std::copy_n(&bytes[i * channels], channels, &image.rgba[i * 4]);
  return cli::record_of(screenshot::read_board(image, request.hints()));
}

void refuse_missing_file(const std::string& argument, bool is_text) {
  const std::atomic<bool> never = false;
  const cli::ArgumentSource source(argument, is_text, -1, never);
}

}  // namespace

void bind_reading(nb::module_& module) {
  nb::class_<Entry>(module, "Entry")
      .def_prop_ro("size", &Entry::size)
      .def("parse", &Entry::parse, nb::call_guard<WithoutGil>())
      .def("error_line", &Entry::error_line);
  nb::class_<Reader>(module, "Reader")
      .def(nb::init<nb::object, const Request&>())
      .def_prop_ro("picture", &Reader::picture)
      .def("__iter__", [](nb::handle self) { return nb::borrow(self); })
      .def("__next__", &Reader::next);
  module.def("read_array", &read_array<std::uint8_t>, nb::arg().noconvert());
  module.def("read_array", &read_array<std::int64_t>, nb::arg().noconvert());
  module.def("read_record", &read_record, nb::call_guard<WithoutGil>());
  module.def("read_pixels", &read_pixels);
  module.def("require_picture_size", &require_picture_size);
  module.def("refuse_missing_file", &refuse_missing_file);
}

}  // namespace minpaint::python
