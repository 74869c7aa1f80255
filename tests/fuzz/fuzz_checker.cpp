// A libFuzzer target for the checker. Whatever the bytes, it must reject them, or verify a count that the
// solver finds too.
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "check/certificate.hpp"
#include "formats/position.hpp"
#include "formats/reader.hpp"

namespace minpaint {
namespace {

void compare_with_solver(const std::string& line, int count) try {
  const std::string board = nlohmann::json::parse(line)["board"].dump();
  const formats::Record record = formats::read_records(board, {.match_case = true}).at(0);
  const FloodResult result = flood(record.board, formats::flood_options(record), {.seconds = 1});
  if (result.lower_bound > count || result.count() < count) std::abort();
} catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the reader is stricter about names.
}

}  // namespace
}  // namespace minpaint

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string line(data, data + size);
  int count = 0;
  try {
    count = minpaint::check::verify(line);
  } catch (const std::exception&) {
    return 0;
  }
  minpaint::compare_with_solver(line, count);
  return 0;
}
