#pragma once

// Every file must see the same casters.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "cli/codecs.hpp"

// The parts of minpaint._core. python/minpaint/_core.pyi lists their names, and says what each does.
namespace minpaint::python {

namespace nb = nanobind;

void bind_reading(nb::module_& module);
void bind_commands(nb::module_& module);

/// A `Spelling`.
std::string spell_as_python(std::string_view name, std::string_view value);

/// They call minpaint._pillow, from any thread. The module holds no image library of its own.
cli::Codecs pillow_codecs();
/// From RGBA bytes. Throws `InputError`.
Image image_of(const nb::bytes& rgba, std::int64_t width, std::int64_t height);

}  // namespace minpaint::python
