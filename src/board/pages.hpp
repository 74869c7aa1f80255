#pragma once

#include <cstddef>

namespace minpaint {

/// Memory for a table, aligned for any vector; null if there is none.
void* take_pages(std::size_t bytes) noexcept;
void return_pages(void* memory, std::size_t bytes) noexcept;

}  // namespace minpaint
