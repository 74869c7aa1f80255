#pragma once

#include <string>

#include "graphics/lattice.hpp"
#include "request.hpp"
#include "text/json.hpp"

namespace minpaint::web {

inline std::string polygon_json(const Polygon& polygon) {
  return json_list(polygon, [](Point point) { return fmt::format("[{:.3f},{:.3f}]", point.x, point.y); });
}

}  // namespace minpaint::web
