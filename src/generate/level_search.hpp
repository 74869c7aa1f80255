#pragma once

#include "generate/job.hpp"

namespace minpaint::design {

/// A level in a style, which meets the options.
Level search_for_level(const Job& job);

}  // namespace minpaint::design
