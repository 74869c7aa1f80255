#include "bindings.hpp"

namespace minpaint::python {
namespace {

// Whatever Pillow raises is the picture's fault, and is shown without a traceback.
template <class Result, class... Arguments>
Result call_pillow(const char* function, const Arguments&... arguments) try {
  return nb::cast<Result>(nb::module_::import_("minpaint._pillow").attr(function)(arguments...));
} catch (const nb::python_error& error) {
  if (!error.matches(PyExc_Exception)) throw;
  throw InputError(nb::str(error.value()).c_str());
}

nb::tuple pixels_of(const Image& image) {
  return nb::make_tuple(nb::bytes(image.rgba.data(), image.rgba.size()), image.width, image.height);
}

Image decode(std::string_view file) {
  const nb::gil_scoped_acquire locked;
  const auto [rgba, width, height] =
      call_pillow<std::tuple<nb::bytes, int, int>>("decode", nb::bytes(file.data(), file.size()));
  const auto* const start = static_cast<const std::uint8_t*>(rgba.data());
  return {width, height, {start, start + rgba.size()}};
}

std::optional<render::Lettering> letter(const std::string& text, double size) {
  const nb::gil_scoped_acquire locked;
  const auto line =
      call_pillow<std::optional<std::pair<std::tuple<int, int, int, int>, nb::bytes>>>("letter", text, size);
  if (!line) return std::nullopt;
  const auto [x, y, width, height] = line->first;
  return render::Lettering{{x, y, width, height},
                           {view_of(line->second).begin(), view_of(line->second).end()}};
}

std::string to_png(const Image& image) {
  const nb::gil_scoped_acquire locked;
  return std::string(view_of(call_pillow<nb::bytes>("to_png", pixels_of(image))));
}

std::string to_gif(const std::vector<render::Drawing>& frames) {
  const nb::gil_scoped_acquire locked;
  nb::list images;
  for (const render::Drawing& frame : frames) images.append(pixels_of(render::rasterized(frame, 1, letter)));
  return std::string(view_of(
      call_pillow<nb::bytes>("to_gif", images, render::kStepMilliseconds, render::kLastStepMilliseconds)));
}

}  // namespace

cli::Codecs pillow_codecs() {
  return {decode, letter, to_png, to_gif};
}

}  // namespace minpaint::python
