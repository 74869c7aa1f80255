#pragma once

#include <nanobind/nanobind.h>

#include <functional>

#include "minpaint/limits.hpp"

namespace minpaint::python {

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_;
};

/// Runs `solve` on a thread of its own. Ten times a second this thread runs Python's signal handlers and
/// calls `watcher(count, lower_bound, states, memory_bytes, seconds)`, unless that is None. The solve is
/// interrupted if the watcher returns true, or if either raises.
void run_watched(Limits limits, nanobind::handle watcher, const std::function<void(const Limits&)>& solve);

}  // namespace minpaint::python
