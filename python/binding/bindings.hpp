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
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <thread>

#include "cli/codecs.hpp"

// The parts of minpaint._core. python/minpaint/_core.pyi lists their names, and says what each does.
namespace minpaint::python {

namespace nb = nanobind;

void bind_door(nb::module_& module);
std::string spell_as_python(std::string_view name, std::string_view value);
/// They call minpaint._pillow, from any thread. The module holds no image library of its own.
cli::Codecs pillow_codecs();

inline std::string_view view_of(const nb::bytes& bytes) {
  return {bytes.c_str(), bytes.size()};
}

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it, which would abort the process here.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace minpaint::python
