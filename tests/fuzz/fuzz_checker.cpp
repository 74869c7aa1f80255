// A libFuzzer target for the checker. Whatever the bytes, it must reject them, or verify only what the
// solver finds too.
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "check/certificate.hpp"
#include "formats/position.hpp"
#include "formats/reader.hpp"

namespace minpaint {
namespace {

void compare_with_solver(const std::string& line, const check::Verdict& verdict) try {
  const std::string board = nlohmann::json::parse(line)["board"].dump();
  const formats::Record record = formats::read_records(board, {.match_case = true}).at(0);
  const FloodResult result = flood(record.board, formats::flood_options(record), {.seconds = 1});
  const bool has_answer = result.status == Status::optimal || result.status == Status::feasible;
  if (has_answer && result.count() < verdict.value("lower_bound", INT_MAX)) std::abort();
  if (verdict.contains("count") &&
      (result.status == Status::infeasible || result.lower_bound > verdict["count"]))
    std::abort();
} catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the reader is stricter about names.
}

}  // namespace
}  // namespace minpaint

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string line(data, data + size);
  const minpaint::check::Verdict verdict = minpaint::check::verify(line);
  if (verdict["verified"] == true) minpaint::compare_with_solver(line, verdict);
  return 0;
}
