#include "call.hpp"

#include <algorithm>

#include "commands/screenshots.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/json/values.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

namespace minpaint::web {
namespace {

using formats::Entry;
using formats::Record;

constexpr std::size_t kMostExactDigits = 15;

// JavaScript would round a longer number, and so might take two colors for one.
Record kept_exact(Record record) {
  const auto keep = [](Color& color) {
    color.is_number = color.is_number && color.name.size() <= kMostExactDigits;
  };
  std::vector<Color> palette = record.board.palette();
  std::ranges::for_each(palette, keep);
  record.board = record.board.repainted(std::move(palette), record.board.cells());
  if (record.settings.target) keep(*record.settings.target);
  return record;
}

formats::Splitter just(commands::BoardSource board) {
  return [entry = std::optional(Entry{std::move(board)})]() mutable {
    return std::exchange(entry, std::nullopt);
  };
}

Image refuse_file(std::string_view /*bytes*/) {
  fail("this is a picture's file: decode it, and give its pixels as ImageData has them");
}

std::string part_json(const Diagnostic::Part& part) {
  return JsonObject()
      .string("words", part.words)
      .string("option", part.option)
      .string("value", part.value)
      .close();
}

}  // namespace

Call::Call(std::string_view json, std::string_view bytes)
    : arguments_(formats::parse_json(json)), bytes_(bytes) {}

std::optional<formats::Value> Call::find(std::string_view key) const {
  return formats::find_member(arguments_.root(), key);
}

formats::Value Call::at(std::string_view key) const {
  const std::optional<formats::Value> value = find(key);
  if (!value) fail("there is no {}", key == "record" ? "board" : key);
  return *value;
}

int Call::count(std::string_view key) const {
  return formats::count_of(at(key), key);
}

commands::Request Call::request() const {
  commands::Request request(commands::command_named(at("command").text()));
  if (const auto options = find("options")) request.give(*options);
  return request;
}

formats::Splitter Call::boards(const commands::Request& request) const {
  if (find("width"))
    return just([&] {
      return commands::record_in({count("width"), count("height"), {bytes_.begin(), bytes_.end()}}, request);
    });
  const std::optional<formats::Value> is_typed = find("is_typed");
  if (!is_typed) return just([this] { return record(); });
  formats::Source source = formats::source_of(bytes_);
  source.is_typed = formats::flag_of(*is_typed, "is_typed");
  return [boards = std::make_shared<commands::Boards>(std::move(source), request, refuse_file)] {
    std::optional<Entry> entry = boards->next();
    if (entry) entry->parse = [parse = std::move(entry->parse)] { return kept_exact(parse()); };
    return entry;
  };
}

Record Call::record() const {
  return formats::record_of(at("record"), 0);
}

std::string diagnostic_json(const Diagnostic& diagnostic) {
  const auto spell = [](std::string_view name, std::string_view value) {
    return commands::spell_as_keyword(name, value, ": ", "true");
  };
  JsonObject object;
  commands::add_diagnostic(object.string("message", diagnostic.spelled(spell)), diagnostic);
  return object.raw("parts", json_list(diagnostic.parts(), part_json)).close();
}

const commands::Result& result_of(const commands::Reply& reply) {
  if (!reply.failure) return *reply.result;
  if (reply.stopped || reply.is_out_of_memory) throw std::runtime_error(reply.failure->message);
  throw Refusal(*reply.failure);
}

}  // namespace minpaint::web
