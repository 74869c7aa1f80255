#include "flood/engine/set_table.hpp"

namespace minpaint::search {

SetTable SetTable::joined(Context& context, std::vector<SetTable> parts) {
  if (parts.empty()) return {context.budget, 0};
  if (parts.size() == 1) return std::move(parts.front());
  std::vector<std::size_t> start{0};
  for (const SetTable& part : parts) start.push_back(start.back() + part.size());
  SetTable all(context.budget, parts.front().words_, parts.front().guard_words_);
  all.resize(start.back());
  context.workers.for_each(parts.size(), [&](std::size_t i) {
    context.budget.check();
    const SetTable part = std::move(parts[i]);
    std::copy_n(part.set(0), part.cells_.size(), all.set(start[i]));
  });
  return all;
}

bool SetTable::keep_lowest_tags(std::size_t count) {
  if (size_ <= count) return false;
  Buffer<Word> tags(cells_.budget(), size_);
  for (std::size_t row = 0; row < size_; ++row) tags[row] = tag(row);
  std::nth_element(tags.begin(), tags.begin() + count, tags.end());
  const Word cut = tags[count];
  auto ties = std::count(tags.begin(), tags.begin() + count, cut);
  keep_if([&](std::size_t row) { return tag(row) < cut || (tag(row) == cut && ties-- > 0); });
  return true;
}

}  // namespace minpaint::search
