#pragma once

#include <string>

namespace minpaint::check {

/// The fewest moves that solve the board of the certificate on `line`. If it does not prove that, throws a
/// `std::exception` that says why.
int verify(const std::string& line);

}  // namespace minpaint::check
