#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <unordered_set>

#include "commands/run.hpp"

namespace minpaint::commands {

/// The replies to one request: on each board of its input, or for each place of the pack that it generates.
class Batch {
 public:
  enum class Admission : std::uint8_t { as_it_is, made_again, left_out };

  /// `request` must outlive it. `boards` is not called if the command takes none.
  Batch(const Request& request, formats::Splitter boards);

  /// The next board, not yet read or made.
  std::optional<formats::Entry> next();
  /// How many more `generate` is to make.
  std::int64_t left_to_make() const { return count_ - made_; }
  /// Call it once for an entry, on any thread.
  Reply run(formats::Entry& entry, const Context& context) const;
  /// Takes the replies in order. A board that is like an earlier one of its pack is made again, and the
  /// places after one that cannot be filled are left out.
  Admission admit(Reply& reply, const Context& context);

 private:
  Reply make(const Context& context, int repeats) const;

  const Request& request_;
  formats::Splitter boards_;
  std::int64_t count_ = 0;
  std::int64_t made_ = 0;
  std::uint32_t spare_seed_ = 0;
  std::unordered_set<std::string> likenesses_;
  std::optional<int> hopeless_par_;
  std::atomic<bool> is_over_ = false;
};

/// An input that has just one board, or else fails when it is read. All of the input that it needs is read
/// at once.
formats::Splitter only_board(const formats::Splitter& boards);

}  // namespace minpaint::commands
