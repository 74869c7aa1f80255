#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

namespace minpaint {

/// By rising key; equal ones keep their order. Clang finds `std::stable_sort` deprecated in libstdc++ 12.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, Key key) {
  std::vector<std::pair<std::decay_t<std::invoke_result_t<Key, const Item&>>, std::size_t>> order;
  order.reserve(items.size());
  for (const Item& item : items) order.emplace_back(std::invoke(key, item), order.size());
  std::sort(order.begin(), order.end());
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& entry : order) sorted.push_back(std::move(items[entry.second]));
  items = std::move(sorted);
}

}  // namespace minpaint
