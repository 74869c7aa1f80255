#include "bindings.hpp"

namespace minpaint::python {
namespace {

nb::object pillow(const char* function) {
  return nb::module_::import_("minpaint._pillow").attr(function);
}

nb::tuple pixels_of(const Image& image) {
  return nb::make_tuple(nb::bytes(image.rgba.data(), image.rgba.size()), image.width, image.height);
}

std::string string_of(const nb::object& object) {
  const auto bytes = nb::cast<nb::bytes>(object);
  return {bytes.c_str(), bytes.size()};
}

Image decode(std::string_view file) {
  const nb::gil_scoped_acquire locked;
  const nb::object pixels = pillow("decode")(nb::bytes(file.data(), file.size()));
  return image_of(nb::cast<nb::bytes>(pixels[0]), nb::cast<int>(pixels[1]), nb::cast<int>(pixels[2]));
}

std::optional<render::Lettering> letter(const std::string& text, double size) {
  const nb::gil_scoped_acquire locked;
  const nb::object line = pillow("letter")(text, size);
  if (line.is_none()) return std::nullopt;
  const auto [x, y, width, height] = nb::cast<std::tuple<int, int, int, int>>(line[0]);
  const std::string cover = string_of(line[1]);
  return render::Lettering{{x, y, width, height}, {cover.begin(), cover.end()}};
}

std::string to_png(const Image& image) {
  const nb::gil_scoped_acquire locked;
  return string_of(pillow("to_png")(pixels_of(image)));
}

std::string to_gif(const std::vector<render::Drawing>& frames) {
  const nb::gil_scoped_acquire locked;
  nb::list images;
  for (const render::Drawing& frame : frames) images.append(pixels_of(render::rasterized(frame, 1, letter)));
  return string_of(pillow("to_gif")(images, render::kStepMilliseconds, render::kLastStepMilliseconds));
}

}  // namespace

cli::Codecs pillow_codecs() {
  return {decode, letter, to_png, to_gif};
}

Image image_of(const nb::bytes& rgba, std::int64_t width, std::int64_t height) {
  require_picture_size(width, height);
  const auto* const start = static_cast<const std::uint8_t*>(rgba.data());
  return {static_cast<int>(width), static_cast<int>(height), {start, start + rgba.size()}};
}

}  // namespace minpaint::python
