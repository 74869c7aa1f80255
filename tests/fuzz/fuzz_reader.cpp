// A libFuzzer target for the readers. Whatever the bytes, a reader must give records or a one-line refusal;
// must give the same however the bytes are cut into reads; and what is written from a record must read back.
// MINPAINT_FUZZ names the reader: auto (the default), json, code, tatham, rows, or options.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "formats/json/writer.hpp"
#include "formats/move_text.hpp"
#include "formats/reader.hpp"
#include "formats/rows/writer.hpp"
#include "formats/typed_values.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

template <class Work>
std::string result_or_refusal(const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    require(printable(error.what()) == error.what());
    return error.what();
  }
}

void check_round_trips(const Record& record) {
  for (const std::string& text : {record_json(record), record_text(record)}) {
    const std::vector<Record> again = read_records(text);
    require(again.size() == 1 && again[0].board.rows() == record.board.rows() &&
            again[0].board.cols() == record.board.cols() && settings_json(again[0]) == settings_json(record));
  }
}

std::string read_all(Source source, const ReadOptions& options, bool checks_round_trips) {
  Reader reader(std::move(source), options);
  std::string all;
  while (const std::optional<Entry> entry = reader.next()) {
    std::optional<Record> record;
    all += result_or_refusal([&] { return record_json(record.emplace(entry->parse())); });
    if (record && checks_round_trips) check_round_trips(*record);
  }
  return all;
}

// The last byte picks the options, so that a file of boards is a good seed.
void fuzz_reader(std::string_view bytes, Format format) {
  const unsigned choice = bytes.empty() ? '\n' : static_cast<unsigned char>(bytes.back());
  ReadOptions options = {.format = format};
  if (choice >= 0x80) {
    bytes.remove_suffix(1);
    if ((choice & 0x40) != 0)
      options.size = {static_cast<int>(1 + (choice & 3)), static_cast<int>(1 + (choice >> 2 & 3))};
    if (format == Format::rows)
      options.format = static_cast<Format>(static_cast<unsigned>(format) + (choice >> 4 & 3));
    options.match_case = (choice & 1) != 0;
  }
  const std::string whole = read_all(source_of(bytes), options, true);
  // Bytes that are not UTF-8 text are judged a read at a time.
  if (!is_utf8(bytes) || bytes.find('\0') != std::string_view::npos) return;
  const Source trickle = {
      [source = source_of(bytes)](std::span<char> into) { return source.read(into.first(3)); }};
  require(read_all(trickle, options, false) == whole);
}

void fuzz_options(std::string_view text) {
  const auto attempt = [&](const auto& parse) {
    result_or_refusal([&] { return parse(text, "it"), std::string(); });
  };
  attempt(parse_seconds);
  attempt(parse_bytes);
  attempt(parse_size);
  attempt(parse_origin);
  attempt(parse_colors);
  attempt([](std::string_view moves, std::string_view) { return read_moves(source_of(moves)); });
}

}  // namespace
}  // namespace minpaint::formats

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace minpaint::formats;
  static const char* const chosen = std::getenv("MINPAINT_FUZZ");
  const std::string_view reader = chosen == nullptr ? "auto" : chosen;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  reader == "options" ? fuzz_options(bytes) : fuzz_reader(bytes, parse_name<Format>(reader, "MINPAINT_FUZZ"));
  return 0;
}
