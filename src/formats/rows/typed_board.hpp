#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Starts a comment that holds a record's other keys, as JSON.
inline constexpr std::string_view kSettingsMark = "# minpaint {";

/// The lines of one typed board. They are bytes, so that they can become its cells without being copied.
struct Block {
  std::vector<std::uint8_t> bytes;
  std::size_t first_line = 1;

  std::string_view text() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

/// Throws `InputError` if it is no board, or can be read in two ways.
Record typed_record(Block block, const ReadOptions& options);

}  // namespace minpaint::formats
