#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/record.hpp"

namespace minpaint::commands {

class Request;
class Result;
using ResultPointer = std::unique_ptr<Result>;

/// A row of the table of commands. Its options are in options.cpp.
struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<std::string_view> examples;
  /// "flood" or "stencil", if it claims an optimum of that problem.
  std::string_view solves;
  /// The keys of its JSON that a spreadsheet gets, between spaces.
  std::string_view columns;
  /// If a batch's text is a table, the line over it.
  std::string_view table_heading;
  /// Its result on a board that has the request's options in force, yet to be solved. Throws `InputError`.
  ResultPointer (*pose)(formats::Record&& record, const Request& request) = nullptr;

  bool takes_board() const { return name != "generate"; }
};

const std::vector<Command>& all_commands();
/// Throws `InputError` if there is none.
const Command& command_named(std::string_view name);

// flood.cpp
ResultPointer pose_flood(formats::Record&& record, const Request& request);
ResultPointer pose_replay(formats::Record&& record, const Request& request);
// rating.cpp
ResultPointer pose_review(formats::Record&& record, const Request& request);
ResultPointer pose_rate(formats::Record&& record, const Request& request);
// stencil.cpp
ResultPointer pose_stencil(formats::Record&& record, const Request& request);
// grids.cpp
ResultPointer pose_board(formats::Record&& record, const Request& request);
ResultPointer pose_pairs(formats::Record&& record, const Request& request);
ResultPointer pose_shift(formats::Record&& record, const Request& request);

}  // namespace minpaint::commands
