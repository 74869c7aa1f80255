#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "board/budget.hpp"

namespace minpaint::search {

/// A part of a certificate, which counts against the limits as it grows. The core needs the standard library
/// alone, so no JSON library does this.
class JsonText {
 public:
  explicit JsonText(Budget& budget) : budget_(budget), watch_(budget.watch()) {}
  JsonText(const JsonText&) = delete;
  JsonText& operator=(const JsonText&) = delete;
  ~JsonText() { budget_.refund(charged_); }

  void put(std::string_view text) {
    watch_.step();
    make_room(text.size());
    text_ += text;
  }
  void put(int number) {
    std::array<char, 12> digits{};
    put({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
  }
  template <class First, class Second, class... Others>
  void put(const First& first, const Second& second, const Others&... others) {
    put(first);
    put(second, others...);
  }

  template <class PutItem>
  void put_list(std::size_t count, PutItem put_item) {
    put("[");
    for (std::size_t i = 0; i < count; ++i) {
      if (i > 0) put(",");
      put_item(i);
    }
    put("]");
  }
  void put_numbers(const int* numbers, std::size_t count) {
    put_list(count, [&](std::size_t i) { put(numbers[i]); });
  }

  /// Moves the text of `other` to the end of this one.
  void take(JsonText& other) {
    charged_ += std::exchange(other.charged_, 0);
    put(other.release());
  }
  std::string release() { return std::exchange(text_, {}); }
  /// For the last few words, which must be written even when the time is up.
  void ignore_time() { watch_ = {}; }

 private:
  // The checker's limit, less some room for a name.
  static constexpr std::size_t kLongestLine = (std::size_t{1} << 28) - (1 << 20);
  // The text itself as it grows, and a front end's copy.
  static constexpr std::size_t kCopies = 3;

  void make_room(std::size_t more) {
    const std::size_t size = text_.size() + more;
    if (size > kLongestLine) throw Stopped{Stop::size};
    if (size * kCopies <= charged_) return;
    const std::size_t bytes = (size + size / 16) * kCopies;
    budget_.charge(bytes - charged_);
    charged_ = bytes;
  }

  Budget& budget_;
  Watch watch_;
  std::string text_;
  std::size_t charged_ = 0;
};

}  // namespace minpaint::search
