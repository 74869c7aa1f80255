#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace minpaint {

/// Throws `InputError`, starting with `subject`, unless the C library knows the encoding `name`.
void require_encoding(const std::string& name, std::string_view subject);

/// Turns a stream of bytes into UTF-8, from the encoding that a byte order mark states, or else `encoding`.
/// With neither it is UTF-8.
class Decoder {
 public:
  explicit Decoder(std::string encoding) : encoding_(std::move(encoding)) {}

  /// Removes what it can decode from `bytes`, and returns the text, which lasts as long as they do and until
  /// the next call. The first call needs four bytes, if there are so many. Throws `InputError`.
  std::string_view take(std::string_view& bytes, bool is_last);

 private:
  void start(std::string_view& bytes);

  std::string encoding_;
  std::shared_ptr<void> converter_;  // Unless the bytes are taken for UTF-8.
  std::string text_;
  bool started_ = false;
};

}  // namespace minpaint
