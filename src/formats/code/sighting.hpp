#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/code/literal.hpp"
#include "formats/record.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// Something in brackets, and what the text around it says.
struct Sighting {
  std::shared_ptr<Literal> literal;
  std::size_t line = 0;
  std::vector<std::shared_ptr<Literal>> more_rows;  ///< Of a board with no brackets around the whole.
  Settings settings;
  std::vector<Diagnostic> notes;
  std::optional<Diagnostic> fault;  ///< The literal's, or that of what was said about it.
  std::string stated_answer;
  std::string_view game;
  bool is_example = false;  ///< It is a problem's input, or a known function is called on it.
  bool is_named = false;    ///< Its variable has a name such as "grid".
  bool starts_line = false;

  Value value() const { return literal->tree.root(); }
  /// A list of numbers or strings: one row, or the rows as strings.
  bool is_flat() const {
    return !literal->fault && value().is(Kind::list) && (value().size() == 0 || value().begin().is_scalar());
  }
};

struct Scan {
  std::vector<Sighting> sightings;
  std::size_t words = 0;  ///< Outside them.
};

/// Passes over code and prose, and stops at brackets, at a problem's input and output, and at known calls.
Scan scan(std::string_view text, std::size_t first_line);

}  // namespace minpaint::formats
