#pragma once

#include "formats/record.hpp"

namespace minpaint::formats {

/// Text that reads back as the same record: rows to correct by hand, under a "# minpaint {...}" line if there
/// is more to say than the cells. A record that rows cannot hold, such as a graph, is written as JSON.
/// `in_batch` keeps a board of one row from being taken for a part of its neighbor.
std::string record_text(const Record& record, bool in_batch = false);

}  // namespace minpaint::formats
