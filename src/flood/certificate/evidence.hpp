#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "flood/certificate/json_text.hpp"
#include "flood/certificate/needed_list.hpp"
#include "flood/engine/context.hpp"
#include "flood/problem.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// A lower bound that the solver has proved for one island.
struct Claim {
  std::size_t island;  ///< Its number on the board.
  const RegionGraph* graph;
  Goal goal;
  int bound;
  /// If a search under one origin proved the bound: lists the sets that did.
  std::function<void(NeededList&)> list_needed = nullptr;
};

/// What the checker can be shown of a claim, which is at first nothing. A method that throws `Stopped` at a
/// limit, the checker's included, leaves what was shown before. A false claim is a `std::logic_error`.
class Evidence {
 public:
  struct Kind {
    std::string_view key;
    int version;  ///< Of the format that brought it.
    Proof proof;
  };

  /// `claim` must outlive this.
  Evidence(Context& context, const Claim& claim)
      : context_(context), claim_(claim), bound_(claim.graph->colors - 1) {}

  /// Shows as much as distances do.
  void measure();
  /// Shows the whole claim.
  void complete() { show(claim_.bound); }
  /// Shows more of the claim, by the least step that is worth its time.
  void raise();

  /// By how many moves it falls short of the claim.
  int shortfall() const { return claim_.bound - bound_; }
  bool empty() const { return !text_; }
  const Kind& kind() const { return kind_; }
  /// Moves the claim, as far as it is shown, to the end of `line`.
  void write_to(JsonText& line) { line.take(*text_); }

 private:
  bool is_of_row() const;
  void show_far(const std::vector<int>& regions, int bound);
  void show(int bound);
  template <class PutItems>
  void offer(const Kind& kind, PutItems put_items);

  Context& context_;
  const Claim& claim_;
  int bound_;
  Kind kind_{"", 1, Proof::colors};
  std::unique_ptr<JsonText> text_;
};

}  // namespace minpaint::search
