#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace minpaint::check {

inline constexpr int kLatestVersion = 2;

using Verdict = nlohmann::ordered_json;

/// What the certificate in `text` proves, or why it is rejected (docs/certificates.md). `place` stands for
/// its index if it has none. With `records`, it must be about the one of that index.
Verdict verify(const std::string& text, std::size_t place = 0,
               const std::vector<std::string>* records = nullptr);

}  // namespace minpaint::check
