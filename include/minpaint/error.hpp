#pragma once

#include <stdexcept>

namespace minpaint {

/// A board, move or option that cannot be used. `what()` names the cause and the place.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace minpaint
