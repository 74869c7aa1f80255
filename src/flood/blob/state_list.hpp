#pragma once

#include <cstddef>

#include "flood/blob/derivation.hpp"

namespace minpaint::search {

/// The blobs and groups that a search keeps, as a certificate lists them (docs/certificates.md).
class StateList {
 public:
  StateList(Budget& budget, int colors)
      : numbers(budget), colors_(colors), of_blob_(budget), of_group_(budget), alone_(budget) {}

  /// Each kind must come in the order of its own numbers.
  void add(bool is_group, const DerivationStep& step, int side_budget) {
    require_numbers(numbers.size() / 4 + 1);
    const int place = static_cast<int>(numbers.size() / 4);
    numbers.push_back(is_group ? 1 : 0);
    if (step.color == kNone) {
      append(kNone, step.blob);
    } else if (step.group == kNone) {
      append(of_blob_[step.blob], step.color);
      if (is_group) alone(step) = place;
    } else {
      append(of_group_[step.group], alone(step));
    }
    numbers.push_back(side_budget);
    (is_group ? of_group_ : of_blob_).push_back(place);
    alone_.resize(of_blob_.size() * colors_);
  }

  Buffer<int> numbers;

 private:
  void append(int from, int by) {
    numbers.push_back(from);
    numbers.push_back(by);
  }
  int& alone(const DerivationStep& step) {
    return alone_[static_cast<std::size_t>(step.blob) * colors_ + step.color];
  }

  int colors_;
  Buffer<int> of_blob_;  // Places in the list.
  Buffer<int> of_group_;
  Buffer<int> alone_;  // By blob and color: the place of the group that has just that operand.
};

}  // namespace minpaint::search
