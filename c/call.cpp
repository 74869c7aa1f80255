#include "c/call.hpp"

#include <algorithm>

#include "commands/screenshots.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::c {
namespace {

using formats::Entry;
using formats::Record;

constexpr std::size_t kMostExactDigits = 15;

// Many readers of JSON would round a longer number, and so might take two colors for one.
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

formats::Splitter each_of(std::vector<Entry> entries) {
  return [entries = std::move(entries), next = std::size_t{0}]() mutable {
    return next < entries.size() ? std::optional(std::move(entries[next++])) : std::nullopt;
  };
}

formats::Splitter just(std::function<Record()> board, std::size_t bytes = 0) {
  return each_of({{std::move(board), bytes}});
}

Image refuse_file(std::string_view /*bytes*/) {
  fail("this is a picture's file: decode it, and give its pixels in RGBA order, as ImageData has them");
}

}  // namespace

std::string spell_as_key(std::string_view name, std::string_view value) {
  return commands::spell_as_keyword(name, value, ": ", "true");
}

Call::Call(std::string_view json, std::string_view bytes)
    : spelling(spell_as_key), decode(refuse_file), arguments_(formats::parse_json(json)), bytes_(bytes) {
  if (!arguments_.root().is(formats::Kind::object)) fail("a request must be a JSON object");
}

std::optional<formats::Value> Call::find(std::string_view key) const {
  return formats::find_member(arguments_.root(), key);
}

formats::Value Call::at(std::string_view key) const {
  const std::optional<formats::Value> value = find(key);
  if (!value) fail("there is no {}", key);
  return *value;
}

int Call::count(std::string_view key) const {
  return formats::count_of(at(key), key);
}

bool Call::flag(std::string_view key) const {
  const std::optional<formats::Value> value = find(key);
  return value && formats::flag_of(*value, key);
}

void Call::allow_only(std::string_view keys) const {
  formats::for_each_member(arguments_.root(), [&](std::string_view key, formats::Value /*value*/) {
    if (std::ranges::count(split(keys, " "), key) == 0)
      fail_as("usage", "a request has no key {}; it may have {}", quote(key), joined(split(keys, " "), ", "));
  });
}

commands::Request Call::request() const {
  commands::Request request(commands::command_named(at("command").text()));
  const std::optional<formats::Value> options = find("options");
  if (options && !options->is(formats::Kind::object)) fail("the options must be a JSON object");
  if (options) request.give(*options);
  for (const auto& [name, content] : files) request.load(name, formats::source_of(content), decode);
  return request;
}

formats::Splitter Call::boards(const commands::Request& request) const {
  if (record != nullptr) return just([this] { return *record; }, record->board.cells().size());
  if (find("width"))
    return just([&] {
      return commands::record_in({count("width"), count("height"), {bytes_.begin(), bytes_.end()}}, request);
    });
  const std::optional<formats::Value> board = find("board");
  if (board && !board->is(formats::Kind::string))
    return each_of(formats::entries_of(formats::levels_in(*board, 0), nullptr, 0, request.reading()));
  if (!board && !source && bytes_.empty() && !find("is_typed")) fail("there is no board");
  formats::Source text = source.value_or(formats::source_of(board ? board->text() : bytes_));
  text.is_typed = board || flag("is_typed");
  return [this, boards = std::make_shared<commands::Boards>(std::move(text), request, decode)] {
    std::optional<Entry> entry = boards->next();
    if (entry && !has_long_numbers)
      entry->parse = [parse = std::move(entry->parse)] { return kept_exact(parse()); };
    return entry;
  };
}

}  // namespace minpaint::c
