#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"

namespace minpaint::formats {

/// The lines of one typed board. They are bytes, so that they can become its cells without being copied.
struct Block {
  std::vector<std::uint8_t> bytes;
  std::size_t first_line = 1;
  bool is_among_others = false;

  std::string_view text() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

Record typed_record(Block block, const ReadOptions& options);

}  // namespace minpaint::formats
