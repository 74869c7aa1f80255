// The digest changes with all that can change an answer, and with nothing else.
#include "commands/problem.hpp"

#include <map>
#include <random>

#include "commands/running.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using Keys = std::map<std::string, std::string>;

std::string digest_of(std::string_view command, const Keys& keys, Typed options = {}) {
  JsonObject record;
  for (const auto& [key, value] : keys) record.raw(key, value);
  Request request(command_named(command));
  for (const auto& [name, text] : options) request.type(name, text);
  const Reply posed = pose(request, [&] { return formats::read_records(record.close()).front(); }, 0);
  if (posed.failure) throw Refusal(*posed.failure);
  return problem_digest(request.command(), posed.result->record());
}

std::string grid_json(const std::string& cells, std::size_t cols) {
  return json_list_to(cells.size() / cols,
                      [&](std::size_t row) { return json_string(cells.substr(row * cols, cols)); });
}

void expect_all_differ(std::string_view command, const Keys& base, const std::vector<Keys>& changes) {
  std::map<std::string, Keys> seen = {{digest_of(command, base), {}}};
  for (const Keys& change : changes) {
    Keys changed = change;
    changed.insert(base.begin(), base.end());
    const auto [earlier, is_new] = seen.emplace(digest_of(command, changed), change);
    EXPECT_TRUE(is_new) << testing::PrintToString(std::tuple(base, change, earlier->second));
  }
}

TEST(Problem, ChangesWithEachCellAndSettingButNotWithNamesOrLimits) {
  std::mt19937 random(7);
  for (int trial = 0; trial < 60; ++trial) {
    const std::size_t cols = 2 + random() % 4;
    std::string cells(cols * (cols + 1), 'R');
    for (char& cell : cells) cell = "RGB"[random() % 3];
    const Keys base = {{"grid", grid_json(cells, cols)}};
    std::vector<Keys> boards = {
        {{"grid", grid_json(cells, cols + 1)}}, {{"tiling", R"("hex")"}}, {{"tiling", R"("triangle")"}}};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      for (const char other : std::string_view("RGBY.")) {
        if (other != cells[cell])
          boards.push_back({{"grid", grid_json(std::string(cells).replace(cell, 1, 1, other), cols)}});
      }
    }
    std::vector<Keys> floods = {{{"target", R"("R")"}},
                                {{"target", R"("G")"}},
                                {{"target", R"("R")"}, {"only_target", "true"}},
                                {{"origin", "[0,0]"}},
                                {{"origin", "[0,1]"}},
                                {{"origin", "[1,0]"}},
                                {{"origin", R"("best")"}},
                                {{"max_moves", "0"}},
                                {{"max_moves", "3"}},
                                {{"moves", R"("0,0=Y")"}},
                                {{"moves", R"("0,1=Y")"}},
                                {{"moves", R"("0,0=Z")"}},
                                {{"moves", R"("0,0=Y 0,0=Z")"}}};
    std::vector<Keys> stencils = {{{"shape", R"("columns")"}},
                                  {{"shape", R"("checker")"}},
                                  {{"differ", R"("touching")"}},
                                  {{"palette", R"(["R","G"])"}},
                                  {{"palette", R"(["R","B"])"}}};
    floods.insert(floods.end(), boards.begin(), boards.end());
    stencils.insert(stencils.end(), boards.begin(), boards.end());
    expect_all_differ("flood", base, floods);
    expect_all_differ("stencil", {*base.begin(), {"shape", R"("rows")"}}, stencils);

    const Keys labeled = {
        *base.begin(), {"name", json_string(std::to_string(random()))}, {"meta", R"({"par":3})"}};
    EXPECT_EQ(digest_of("flood", labeled,
                        {{"time_limit", "2"}, {"memory_limit", "99M"}, {"threads", "3"}, {"brief", ""}}),
              digest_of("flood", base));
    EXPECT_EQ(digest_of("flood", base, {{"game", "flood-it"}}),
              digest_of("flood", {*base.begin(), {"origin", "[0,0]"}}));
  }
}

TEST(Problem, ChangesWithEdgesMasksAndShifts) {
  const Keys path = {{"colors", "[1,2,3]"}, {"edges", "[[0,1],[1,2]]"}};
  expect_all_differ("flood", path, {{{"edges", "[[0,1],[0,2]]"}}, {{"edges", "[[0,1]]"}}, {{"origin", "1"}}});
  EXPECT_EQ(digest_of("flood", path),
            digest_of("flood", {{"colors", "[1,2,3]"}, {"edges", "[[2,1],[0,1],[1,0]]"}}));
  expect_all_differ("stencil", {{"grid", R"(["RGB"])"}, {"mask", R"(["aab"])"}},
                    {{{"mask", R"(["abb"])"}}, {{"mask", R"(["abc"])"}}});
  expect_all_differ("shift", {{"grid", R"(["RGB"])"}, {"k", "1"}}, {{{"k", "2"}}});
}

// Files of results hold digests, so a later release must compute the same ones.
TEST(Problem, IsTheSameInEveryRelease) {
  EXPECT_EQ(digest_of("flood", {{"grid", R"(["RRG","B.G"])"}, {"target", R"("G")"}, {"origin", "[0,1]"}}),
            "113920e0904cd6022e573cef7149a9a6");
}

}  // namespace
}  // namespace minpaint::commands
