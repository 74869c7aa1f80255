#include "minpaint/cells.hpp"

namespace minpaint {
namespace {

template <class Id>
std::vector<Id> widened(const Cells& cells) {
  std::vector<Id> wide(cells.size());
  // Truncating kHole gives the largest value of each width.
  for (std::size_t i = 0; i < wide.size(); ++i) wide[i] = static_cast<Id>(cells[i]);
  return wide;
}

}  // namespace

void Cells::reserve(std::size_t count) {
  std::visit([count](auto& ids) { ids.reserve(count); }, storage_);
}

void Cells::push_back(ColorId id) {
  if (id != kHole) widen_for(id);
  std::visit([id]<class Id>(std::vector<Id>& ids) { ids.push_back(static_cast<Id>(id)); }, storage_);
}

void Cells::widen_for(ColorId id) {
  if (id >= std::numeric_limits<std::uint16_t>::max()) {
    if (!std::holds_alternative<std::vector<std::uint32_t>>(storage_))
      storage_ = widened<std::uint32_t>(*this);
  } else if (id >= std::numeric_limits<std::uint8_t>::max()) {
    if (std::holds_alternative<std::vector<std::uint8_t>>(storage_)) storage_ = widened<std::uint16_t>(*this);
  }
}

}  // namespace minpaint
