#pragma once

// Every file must see the same casters.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

// The parts of minpaint._core. python/minpaint/_core.pyi lists their names, and says what each does.
namespace minpaint::python {

namespace nb = nanobind;

void bind_reading(nb::module_& module);
void bind_solving(nb::module_& module);
void bind_drawing(nb::module_& module);

}  // namespace minpaint::python
