#pragma once

#include "board.hpp"

namespace minpaint::check {

/// The position that a record asks about: its board after its `moves`, under its rule. The record is as
/// `minpaint read --json` prints it.
Board position_of(Json record);

}  // namespace minpaint::check
