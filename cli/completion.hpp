#pragma once

#include <string>
#include <string_view>

namespace minpaint::cli {

/// For "bash", "zsh" or "fish"; anything else throws `InputError`.
std::string completion_script(std::string_view shell);

}  // namespace minpaint::cli
