#pragma once

#include <string>
#include <unordered_set>

#include "commands/run.hpp"

namespace minpaint::commands {

/// Keeps the boards of one `generate` request unlike each other. It takes them in the order of their places.
class Pack {
 public:
  /// Takes a result's `likeness`. False if it has taken that before.
  bool admit(const std::string& likeness) { return likeness.empty() || seen_.insert(likeness).second; }

  /// The first board for this place, from `context.repeats` on, that it admits; or a failure.
  Reply make(const Request& request, Context context) {
    for (;; ++context.repeats) {
      context.since_start = {};
      Reply reply = run(request, {}, context);
      if (reply.failure || admit(reply.result->likeness())) return reply;
    }
  }

 private:
  std::unordered_set<std::string> seen_;
};

}  // namespace minpaint::commands
