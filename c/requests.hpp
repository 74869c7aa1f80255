#pragma once

#include <exception>
#include <optional>
#include <string>

#include "c/call.hpp"
#include "commands/batch.hpp"

// The replies of docs/embedding.md.
namespace minpaint::c {

/// The replies to a call, which must outlive this.
class Replies {
 public:
  /// Throws `InputError` for a request that is wrong as a whole.
  explicit Replies(const Call& call);
  Replies(const Replies&) = delete;
  Replies& operator=(const Replies&) = delete;

  const commands::Request& request() const { return request_; }
  commands::Batch& batch() { return batch_; }
  /// Whether it is a batch or a pack, and not just one board.
  bool is_list() const { return is_list_; }
  /// There is at least one, and none after an interrupt.
  std::optional<commands::Reply> next();

 private:
  const Call& call_;
  commands::Request request_;
  bool is_list_;
  commands::Batch batch_;
  std::size_t count_ = 0;
};

std::string reply_json(const commands::Reply& reply, const Spelling& spelling);
std::string diagnostic_json(const Diagnostic& diagnostic, std::string_view usual_code,
                            const Spelling& spelling);
/// All of the replies. Throws as `Replies` does.
std::string answer_request(const Call& call);
std::string error_reply(const std::exception& error, const Spelling& spelling);

}  // namespace minpaint::c
