// Random boards, written out as people and programs write them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "formats/reading.hpp"
#include "formats/rows/writer.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using Texts = std::vector<std::string>;
using Grid = std::vector<Texts>;

const std::vector<Texts>& color_sets() {
  static const std::vector<Texts> kSets = {
      {"R", "G", "B", "Y", "P"},
      {"A", "B", "C", "D"},
      {"a", "b", "c", "x"},
      {"0", "1", "2", "3", "4", "5"},
      {"1", "2", "3"},
      {"10", "11", "7", "23"},
      {"red", "blue", "green", "yellow"},
      {"#ff0000", "#00aa00", "#0000ff"},
      {"rgb(255,0,0)", "rgb(0,128,0)", "rgb(0,0,255)"},
      {"红", "绿", "蓝", "黄"},
      {"🟥", "🟩", "🟦", "🟨"},
  };
  return kSets;
}

class Tailor {
 public:
  explicit Tailor(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string any_of(const Texts& texts) { return texts[below(texts.size())]; }

  Grid grid(const Texts& colors, std::size_t least) {
    Grid rows(least + below(6), Texts(least + below(6)));
    for (Texts& row : rows) std::ranges::generate(row, [&] { return any_of(colors); });
    return rows;
  }

  std::string dressed(Grid rows) {
    is_quoted_ = below(8) == 0;
    if (!is_quoted_ && below(6) == 0) {
      std::string& cell = rows[below(rows.size())][below(rows[0].size())];
      cell = fmt::format("[{}]", cell);
    }
    Texts lines = below(3) == 0 ? table(std::move(rows)) : separated(std::move(rows));
    if (below(5) == 0) {
      for (std::string& line : lines) line = fmt::format("> {}", line);
    }
    if (below(4) == 0)
      lines.insert(lines.begin(), any_of({"grid =", "Level 12", ">>> print(board)", "My board:"}));
    return fmt::format("{}{}", fmt::join(lines, any_of({"\n", "\r\n"})), any_of({"", "\n"}));
  }

 private:
  // Returns whether the first row is a header.
  bool add_labels(Grid& rows, const std::string& corner) {
    const std::size_t first = below(2);
    const bool has_header = below(3) == 0;
    const bool has_names = has_header && below(2) == 0;
    Texts header;
    const std::string prefix = any_of({"", "V", "col"});
    for (std::size_t col = 0; col < rows[0].size(); ++col)
      header.push_back(fmt::format("{}{}", prefix, col + first));
    // A bare count over a board of numbers is a row too, unless a corner shows otherwise.
    if (has_header && !has_names && prefix.empty() &&
        (is_digit(rows[0][0].back()) || is_digit(rows[0][1].back())))
      return false;
    for (std::size_t row = 0; has_names && row < rows.size(); ++row)
      rows[row].insert(rows[row].begin(), std::to_string(row + first));
    if (has_names) header.insert(header.begin(), corner);
    if (has_header) rows.insert(rows.begin(), header);
    return has_header;
  }

  Texts table(Grid rows) {
    const bool has_header = add_labels(rows, " ");
    const bool is_unicode = below(2) == 0;
    const bool rules_all = !has_header && below(2) == 0;
    const std::string bar = is_unicode ? "│" : "|";
    const auto rule = [&](const std::string& left, const std::string& joint, const std::string& right) {
      const Texts strokes(rows[0].size(), is_unicode ? "───" : "---");
      return is_unicode ? fmt::format("{}{}{}", left, fmt::join(strokes, joint), right)
                        : fmt::format("+{}+", fmt::join(strokes, "+"));
    };
    Texts lines = {rule("┌", "┬", "┐")};
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if ((row == 1 && has_header) || (row > 0 && rules_all)) lines.push_back(rule("├", "┼", "┤"));
      lines.push_back(fmt::format("{0} {1} {0}", bar, fmt::join(rows[row], fmt::format(" {} ", bar))));
    }
    lines.push_back(rule("└", "┴", "┘"));
    return lines;
  }

  Texts separated(Grid rows) {
    const std::string separator =
        any_of({" ", "  ", ",", ", ", ";", "\t", "|", " | ", "，", "-", ":", " / "});
    const bool has_header = add_labels(rows, separator.front() == ' ' && separator.back() == ' ' ? " " : "");
    const std::string lead =
        has_header ? "" : any_of({"", "", "", "- ", "* ", "{}. ", "{}) ", "Row {}: ", "[{},] "});
    Texts lines;
    for (Texts& row : rows) {
      for (std::string& cell : row) cell = is_quoted_ ? fmt::format("\"{}\"", cell) : cell;
      lines.push_back(fmt::format(fmt::runtime(lead), lines.size() + 1) +
                      fmt::format("{}", fmt::join(row, separator)));
    }
    return lines;
  }

  std::mt19937 random_;
  bool is_quoted_ = false;
};

std::string written(const Grid& rows, std::string_view between_cells, std::string_view between_rows) {
  Texts lines;
  for (const Texts& row : rows) lines.push_back(fmt::format("{}", fmt::join(row, between_cells)));
  return fmt::format("{}", fmt::join(lines, between_rows));
}

TEST(DressedBoards, ReadBackOrAreRefusedButAreNeverAnotherBoard) {
  constexpr int kBoards = 4000;
  int read = 0;
  for (int seed = 0; seed < kBoards; ++seed) {
    Tailor tailor(seed);
    const Grid rows = tailor.grid(color_sets()[tailor.below(color_sets().size())], 3);
    const std::string text = tailor.dressed(rows);
    const std::string found = reading(text);
    if (found.starts_with('!') && found.find(" | ") == std::string::npos) continue;
    EXPECT_EQ(found, written(rows, " ", "/")) << text;
    ++read;
  }
  EXPECT_GT(read, kBoards * 9 / 10);
}

TEST(PlainBoards, AlwaysReadBack) {
  for (int seed = 0; seed < 4000; ++seed) {
    Tailor tailor(seed);
    const Texts& colors = color_sets()[tailor.below(color_sets().size())];
    const Grid rows = tailor.grid(colors, 1);
    const bool are_characters = colors.back().size() == 1 || colors.back().front() < 0;
    const std::string text = written(rows, are_characters && tailor.below(2) == 0 ? "" : " ", "\n");
    if (rows[0].size() == 1 && !are_characters) continue;  // A lone word may be a row of letters.
    const Texts size = {std::to_string(rows.size() - 1), "2"};
    if (std::ranges::is_permutation(rows[0], size)) continue;  // That is also a board under its size.
    EXPECT_EQ(reading(text), written(rows, " ", "/")) << text;
  }
}

// Stripes, checks, rings and blocks, or else random cells.
Grid patterned(Tailor& tailor, const Texts& colors) {
  Grid rows = tailor.grid(colors, 2 + tailor.below(5));
  const std::size_t pattern = tailor.below(12);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < rows[r].size(); ++c) {
      const std::size_t ring = std::min({r, c, rows.size() - 1 - r, rows[r].size() - 1 - c});
      const std::array values = {r, c, r + c, (r + c) % 2, ring, r / 2 + c / 2, r * c};
      if (pattern < values.size()) rows[r][c] = colors[values.at(pattern) % colors.size()];
    }
  }
  return rows;
}

TEST(PlainBoards, OfAnyPatternReadBackWithoutANote) {
  constexpr int kBoards = 10'000;
  std::vector<Texts> sets = color_sets();
  sets.insert(sets.end(),
              {{"#", "*", "@", "%"}, {"o", "x", "*"}, {"+", "-", "="}, {"sand", "water", "grass"}});
  int noted = 0;
  for (int seed = 0; seed < kBoards; ++seed) {
    Tailor tailor(seed);
    const Texts& colors = sets[tailor.below(sets.size())];
    const Grid rows = patterned(tailor, colors);
    const bool are_characters = colors.back().size() == 1 || colors.back().front() < 0;
    const std::string text =
        written(rows, are_characters ? tailor.any_of({"", " ", ","}) : tailor.any_of({" ", ","}), "\n");
    const Texts size = {std::to_string(rows.size() - 1), "2"};
    if (std::ranges::is_permutation(rows[0], size)) continue;  // That is also a board under its size.
    const std::string found = reading(text);
    // Two columns of small numbers can also be several boards, each under its size.
    const bool is_ambiguous = rows[0].size() == 2 && contains(found, "sizes of several boards");
    if (!is_ambiguous) {
      EXPECT_EQ(found, written(rows, " ", "/")) << text;
    }
    noted += !found.starts_with('!') && notes_on(text).empty() ? 0 : 1;
  }
  EXPECT_LT(noted, kBoards / 200);
}

TEST(PlainBoards, MayBeOfAnySigns) {
  constexpr std::string_view kSigns = "#*+-=@$%&~^_!?<>:";
  for (int seed = 0; seed < 4000; ++seed) {
    Tailor tailor(seed);
    Texts colors(2 + tailor.below(3));
    for (std::string& color : colors) color.push_back(kSigns[tailor.below(kSigns.size())]);
    const Grid rows = tailor.grid(colors, 1);
    const std::string text = written(rows, "", "\n");
    if (rows[0].size() == 1 && text.find('#') != std::string::npos) continue;  // That is an empty comment.
    EXPECT_EQ(reading(text), written(rows, " ", "/")) << text;
  }
}

TEST(PlainBoards, AsWeWriteThemAlwaysReadBack) {
  for (int seed = 0; seed < 4000; ++seed) {
    Tailor tailor(seed);
    std::vector<std::vector<Color>> cells;
    Texts colors(1 + tailor.below(4));
    for (std::string& color : colors)
      color = std::string(1, static_cast<char>('/' + tailor.below(44) - (tailor.below(3) == 0 ? 14 : 0)));
    std::erase(colors, ".");
    colors.emplace_back(1, 'Z');
    const Grid rows = tailor.grid(colors, 1);
    for (const Texts& row : rows) cells.emplace_back(row.begin(), row.end());
    EXPECT_EQ(reading(record_text({Board::from_grid(cells)})), written(rows, " ", "/"));
  }
}

}  // namespace
}  // namespace minpaint::formats
