#pragma once

#include <string_view>

// Input that names itself as something that holds no board to read. Each function throws `InputError`, with
// what to do.
namespace minpaint::formats {

/// By a file's first bytes.
void refuse_foreign_file(std::string_view head);
/// By the first lines of a text.
void refuse_foreign_text(std::string_view head);

/// Whether `head` is the start of `signature`, or starts with it. In a signature, '?' stands for any byte.
bool agrees_with(std::string_view head, std::string_view signature);

}  // namespace minpaint::formats
