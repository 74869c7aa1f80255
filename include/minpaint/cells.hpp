#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "minpaint/color.hpp"

namespace minpaint {

/// Palette positions in row order, stored as narrowly as their values allow.
/// In storage of any width, the largest value stands for a hole.
class Cells {
 public:
  Cells() = default;
  explicit Cells(std::vector<std::uint8_t> bytes) : storage_(std::move(bytes)) {}

  /// Calls `visitor` with the storage: a `std::span` of const 8, 16 or 32-bit unsigned integers.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit([&](const auto& ids) -> decltype(auto) { return visitor(std::span(ids)); }, storage_);
  }

  std::size_t size() const {
    return visit([](auto ids) { return ids.size(); });
  }

  ColorId operator[](std::size_t index) const {
    return visit([index]<class Id>(std::span<const Id> ids) -> ColorId {
      return ids[index] == std::numeric_limits<Id>::max() ? kHole : ids[index];
    });
  }

  void reserve(std::size_t count);
  void push_back(ColorId id);

 private:
  void widen_for(ColorId id);

  std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>> storage_;
};

}  // namespace minpaint
