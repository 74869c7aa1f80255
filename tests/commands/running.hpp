#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <utility>

#include "commands/run.hpp"
#include "formats/reading.hpp"
#include "minpaint/generate.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

using Typed = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline Reply reply_to(std::string_view command, const BoardSource& board, Typed options = {},
                      Context context = {}) {
  Request request(command_named(command));
  for (const auto& [name, text] : options) request.type(name, text);
  return run(request, board, std::move(context));
}

inline Reply reply_to(std::string_view command, std::string_view input, Typed options = {},
                      Context context = {}) {
  return reply_to(
      command, [&](const Limits&) { return formats::read_records(input).front(); }, options,
      std::move(context));
}

/// The record with the options in force.
inline formats::Record with(std::string_view input, Typed options, std::string_view command = "flood") {
  const Reply reply = reply_to(command, input, options);
  if (reply.failure) throw Refusal(*reply.failure);
  return reply.result->record();
}

inline Board dealt(int rows, int cols, int colors = 6) {
  std::optional<Board> board = generate({.rows = rows, .cols = cols, .colors = colors, .seed = 1}).board;
  if (!board) fail("no board was made");
  return std::move(*board);
}

inline std::string notes_of(const Reply& reply) {
  std::string text;
  for (const Diagnostic& note : reply.notes) text += note.spelled(spell_as_flag) + "\n";
  return text;
}

inline std::string json_of(std::string_view command, std::string_view input, Typed options = {}) {
  return reply_to(command, input, options).json(spell_as_flag);
}

}  // namespace minpaint::commands
