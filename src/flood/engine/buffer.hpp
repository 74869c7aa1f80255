#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <limits>
#include <new>
#include <type_traits>
#include <utility>

#include "board/budget.hpp"

namespace minpaint::search {

/// An array that counts against the memory limit. Unlike `std::vector`, it leaves new items unset:
/// the tables are large, and are written once anyway.
template <class T>
class Buffer {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit Buffer(Budget& budget, std::size_t size = 0) : budget_(&budget) {
    if (size > 0) reallocate(size);
    size_ = size;
  }
  Buffer(Budget& budget, std::size_t size, const T& value) : Buffer(budget, size) {
    std::fill_n(items_, size, value);
  }
  Buffer(Buffer&& other) noexcept : budget_(other.budget_) { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer(std::move(other)).swap(*this);
    return *this;
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (items_ != nullptr) budget_->deallocate(items_, capacity_ * sizeof(T));
  }

  std::size_t size() const { return size_; }
  T* data() { return items_; }
  const T* data() const { return items_; }
  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  T& operator[](std::size_t i) { return items_[i]; }
  const T& operator[](std::size_t i) const { return items_[i]; }
  Budget& budget() const { return *budget_; }

  void resize(std::size_t size) {
    // An array that grows from nothing skips the first few steps.
    constexpr std::size_t kLeastBytes = 512;
    if (size > capacity_) reallocate(std::max({size, 2 * capacity_, kLeastBytes / sizeof(T)}));
    size_ = size;
  }
  void push_back(const T& item) {
    resize(size_ + 1);
    items_[size_ - 1] = item;
  }
  void assign(const Buffer& other) {
    resize(other.size_);
    std::copy_n(other.items_, size_, items_);
  }
  void shrink_to_fit() {
    if (size_ < capacity_) reallocate(size_);
  }

 private:
  [[gnu::noinline]] void reallocate(std::size_t capacity) {
    if (capacity > std::numeric_limits<std::size_t>::max() / 2 / sizeof(T)) throw std::bad_alloc();
    Buffer moved(*budget_);
    if (capacity > 0) moved.items_ = static_cast<T*>(budget_->allocate(capacity * sizeof(T)));
    moved.capacity_ = capacity;
    moved.size_ = size_;
    std::copy_n(items_, size_, moved.items_);
    swap(moved);
  }

  void swap(Buffer& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  Budget* budget_;
  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace minpaint::search
