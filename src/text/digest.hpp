#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace minpaint {

/// 128 bits that tell inputs apart, unless someone crafts two to agree. It is the same on every platform.
class Digest {
 public:
  Digest& add(std::int64_t first, std::int64_t second) {
    low_ = std::rotl(low_ ^ mixed(first), 23) * 5 + high_;
    high_ = std::rotl(high_ ^ mixed(second), 41) * 9 + low_;
    return *this;
  }

  /// With its length, so that "ab", "c" differs from "a", "bc".
  Digest& add(std::string_view bytes) {
    static_assert(std::endian::native == std::endian::little);
    add(std::ssize(bytes), -1);
    std::array<std::int64_t, 2> words{};
    for (; bytes.size() >= sizeof words; bytes.remove_prefix(sizeof words)) {
      std::memcpy(words.data(), bytes.data(), sizeof words);
      add(words[0], words[1]);
    }
    words = {};
    std::ranges::copy(bytes, reinterpret_cast<char*>(words.data()));
    return add(words[0], words[1]);
  }

  std::string hex() const { return fmt::format("{:016x}{:016x}", mixed(low_ + high_), mixed(high_)); }

 private:
  // One to one, and each bit that goes in changes about half of those that come out.
  static std::uint64_t mixed(std::uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
  }

  std::uint64_t low_ = 0x243F6A8885A308D3;
  std::uint64_t high_ = 0x13198A2E03707344;
};

}  // namespace minpaint
