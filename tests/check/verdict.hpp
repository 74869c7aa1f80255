#pragma once

#include <exception>
#include <string>

#include "check/certificate.hpp"

namespace minpaint::check {

/// Why `check` rejects its evidence; empty if it does not.
template <class Check>
std::string rejection_by(const Check& check) {
  try {
    check();
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

/// The count that `line` proves, or why it is rejected.
inline std::string verdict_on(const std::string& line) {
  std::string count;
  const std::string rejection = rejection_by([&] { count = std::to_string(verify(line)); });
  return count + rejection;
}

}  // namespace minpaint::check
