// In bucketFill(grid, "R") == 3, and in the test case (grid, "R", 3), "R" is the target and 3 the answer.
#include "formats/code/arguments.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

std::vector<Meaning> parameters_of(std::string_view call, const std::vector<Value>& given) {
  using enum Meaning;
  const bool fills = call == "bucketfill" || call == "floodfill";
  const bool has_place = given.size() >= 3 && given[0].is(Kind::number) && given[1].is(Kind::number);
  if (fills && has_place) return {start_row, start_col, fill};
  if (call == "shiftgrid") return {k};
  return call == "bucketfill" || (call.empty() && given.front().is(Kind::string)) ? std::vector{target}
                                                                                  : std::vector<Meaning>();
}

}  // namespace

std::string_view known_call(std::string_view word) {
  constexpr std::array<std::string_view, 5> kCalls = {"bucketfill", "floodfill", "shiftgrid", "equalpairs",
                                                      "minimumoperationstowritey"};
  if (word.size() < 9) return "";
  const std::string name = plain_name(word);
  for (const std::string_view call : kCalls) {
    if (call == name) return call;
  }
  return "";
}

void name_arguments(Level& level, std::string_view call) {
  const bool is_call = level.standing == Level::Standing::example;
  if (call == "minimumoperationstowritey") level.game = "letter-y";
  std::vector<Value> given;
  for (const Value argument : std::exchange(level.arguments, {})) {
    const bool is_place = argument.is(Kind::list) && argument.size() == 2 && argument.begin().is_scalar();
    is_place ? void(given.insert(given.end(), {argument.begin(), argument.begin().end()}))
             : given.push_back(argument);
  }
  if (given.empty()) return;
  // A test case with just one number after its grid gives only the answer.
  const bool is_only_answer = !is_call && given.size() == 1 && !given.front().is(Kind::string);
  const std::vector<Meaning> wanted = is_only_answer ? std::vector<Meaning>() : parameters_of(call, given);
  for (std::size_t i = 0; i < wanted.size(); ++i) level.keys.set({wanted[i], "", given[i]});
  if (call == "bucketfill" && wanted.size() == 1) level.game = "bucket-fill";
  if (given.size() == wanted.size()) return;
  const Value extra = given[wanted.size()];
  if (is_call || given.size() > wanted.size() + 1) {
    level.unread = extra.is_scalar() ? extra.text() : "[";
  } else if (call.empty() && wanted.empty()) {
    level.notes.push_back(
        coded("set-aside", quote(extra.json()) + " after the grid was not used", level.line));
  } else {
    level.keys.set({Meaning::answer, "", extra});
  }
}

bool skip_to_expectation(CodeCursor& cursor) {
  static const std::vector<std::string_view> kConnectors = split(
      "===|==|=>|->|→|//|#|.toBe(|.toEqual(|.to.equal(|should "
      "return|returns|Expected:|expected:|Output:|应该返回|应返回",
      "|");
  for (bool is_connected = false;; is_connected = true) {
    while (!cursor.at_end() && is_one_of(cursor.peek(), " \t`);")) cursor.skip(1);
    const auto connector = std::ranges::find_if(
        kConnectors, [&](std::string_view each) { return cursor.rest().starts_with(each); });
    if (connector == kConnectors.end()) return is_connected && cursor.peek() != '\n';
    cursor.skip(connector->size());
  }
}

}  // namespace minpaint::formats
