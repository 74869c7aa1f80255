#pragma once

#include <nanobind/nanobind.h>

#include <functional>

#include "commands/table.hpp"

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

/// Runs `solve`, which uses `context`, on a thread of its own. Ten times a second this thread runs Python's
/// signal handlers and calls `watcher(new_reports, seconds)`, unless that is None. The solve is interrupted
/// if the watcher returns true, or if either raises.
void run_watched(commands::Context& context, nanobind::handle watcher, const std::function<void()>& solve);

}  // namespace minpaint::python
