#pragma once

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Whether the input starts with a JSON object, or a list of them. It looks at as little as it can.
bool starts_with_records(Input& input);

/// JSON records: one, one a line, or a list of them. A bare grid may stand for a record.
Splitter json_splitter(Input& input, const ReadOptions& options);

}  // namespace minpaint::formats
