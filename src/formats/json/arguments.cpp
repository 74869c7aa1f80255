// In bucketFill(grid, "R") == 3, and in the test case (grid, "R", 3), "R" is the target and 3 the answer.
#include <utility>

#include "formats/json/levels.hpp"
#include "formats/json/values.hpp"
#include "text/escape.hpp"

namespace minpaint::formats {
namespace {

std::vector<Meaning> parameters_of(std::string_view call, const std::vector<Keys::Entry>& given) {
  using enum Meaning;
  const bool has_place = given.size() >= 3 && is_count(given[0].value) && is_count(given[1].value);
  if (has_place && (call == "bucketfill" || call == "floodfill")) return {start_row, start_col, fill};
  if (call == "shiftgrid") return {k};
  if (call == "bucketfill" || (call.empty() && given[0].value.is(Kind::string))) return {target};
  return {};
}

}  // namespace

void name_arguments(Level& level, std::string_view call) {
  if (call == "minimumoperationstowritey") level.game = "letter-y";
  std::vector<Keys::Entry> given;
  for (const Keys::Entry& argument : std::exchange(level.arguments, {})) {
    const Value first = argument.value.begin();
    is_pair_of_counts(argument.value) ? void(given.insert(given.end(), {{{}, first}, {{}, first.end()}}))
                                      : given.push_back(argument);
  }
  if (given.empty()) return;
  // A test case with just one number after its grid gives only the answer.
  const bool is_call = level.standing == Level::Standing::example;
  const bool is_only_answer = !is_call && given.size() == 1 && !given[0].value.is(Kind::string);
  const std::vector<Meaning> wanted = is_only_answer ? std::vector<Meaning>() : parameters_of(call, given);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    given[i].meaning = wanted[i];
    level.keys.set(given[i]);
  }
  if (call == "bucketfill" && wanted.size() == 1) level.game = "bucket-fill";
  if (given.size() == wanted.size()) return;
  const Value extra = given[wanted.size()].value;
  if (is_call || given.size() > wanted.size() + 1) {
    level.unread = extra;
  } else if (call.empty() && wanted.empty()) {
    level.notes.push_back(
        coded("set-aside", quote(extra.json()) + " after the grid was not used", level.line));
  } else {
    level.keys.set({Meaning::answer, extra});
  }
}

}  // namespace minpaint::formats
