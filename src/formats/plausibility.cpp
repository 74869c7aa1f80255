#include "formats/plausibility.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "formats/json/keys.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostJudgedCells = 1'000'000;  // Nothing pasted by mistake is a rectangle this large.
constexpr std::size_t kMostComparedColors = 64;

struct ColorUse {
  std::string_view name;
  unsigned kind = 0;
  std::size_t cells = 0;
  int first_row = 0;
};

// An outermost row or column. Its lone colors are those that no other cell has.
struct Border {
  std::size_t cells = 0;
  std::size_t lone = 0;
  std::size_t lone_cells = 0;
  unsigned lone_kinds = 0;
  unsigned other_kinds = 0;
};

class BoardCheck {
 public:
  BoardCheck(const Board& board, Cut cut) : board_(board), cut_(cut) {
    for (const Color& color : board.palette())
      kinds_ |= colors_.emplace_back(ColorUse{color.name, kind_of(color.name)}).kind;
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      const ColorId id = board.cells()[cell];
      if (id != kHole && colors_[id].cells++ == 0) colors_[id].first_row = board.place_of(cell).row;
    }
    cells_ = cells_of(kinds_);
  }

  Flaw run() && {
    for (const ColorUse& color : colors_) {
      if (colors_.size() <= kMostComparedColors || color.name == "...") check_color(color);
    }
    if (cut_ != Cut::lists) {
      cut_ == Cut::characters ? check_characters() : check_words();
      check_corner();
      check_edge("first row", {0, 0}, true);
      check_edge("first column", {0, 0}, false);
      check_edge("last row", {board_.rows() - 1, 0}, true);
      check_edge("last column", {0, board_.cols() - 1}, false);
    }
    if (cut_ != Cut::characters && is_edge_list()) refuse(std::string(kEdgesAreNoBoard));
    flaw_.cost = std::min(flaw_.cost, Flaw::kFatal - 1) + (flaw_.words.empty() ? 0 : Flaw::kFatal);
    return std::move(flaw_);
  }

 private:
  void refuse(std::string words, int row = 0, bool may_be_meant = true) {
    if (flaw_.words.empty())
      flaw_ = {flaw_.cost, std::move(words), static_cast<std::size_t>(row), may_be_meant};
  }
  std::string_view name_at(Place place) const {
    return board_.at(place) == kHole ? "." : colors_[board_.at(place)].name;
  }
  std::vector<std::string_view> names_from(Place place, bool is_row) const {
    std::vector<std::string_view> names;
    for (; board_.contains(place); ++(is_row ? place.col : place.row)) names.push_back(name_at(place));
    return names;
  }
  std::string row_text(int row) const {
    return joined(names_from({row, 0}, true), cut_ == Cut::characters ? "" : " ");
  }
  bool is_mostly_distinct() const { return 3 * colors_.size() > 2 * cells_; }
  std::size_t cells_of(unsigned kinds) const {
    std::size_t cells = 0;
    for (const ColorUse& color : colors_) cells += (color.kind & kinds) != 0 ? color.cells : 0;
    return cells;
  }

  // The "-" of "R-G-G", of "- R G G" or of a rule costs something, so that a better use for it wins.
  void check_color(const ColorUse& color) {
    const std::string_view name = color.name;
    if (name == "..." || (name == "…" && cut_ != Cut::characters))
      refuse(std::string(kCellsLeftOut), color.first_row, false);
    if (name == "," && cut_ == Cut::characters)
      refuse(R"("," stands between some cells and not between others)", color.first_row, false);
    if (color.cells == 1 && contains("lO", name) && cells_ > 8 && cells_of(kNumber) + 3 > cells_)
      refuse(quote(name) + " looks like a slip for a digit", color.first_row);
    if (color.kind == kWord) check_word(color);
    if (cut_ == Cut::lists || (has_substance(name) && !contains("色•·◦–—→", name))) return;
    const bool is_bar = name.size() > 1 || contains("|;,\"", name);
    const bool is_bullet = cut_ != Cut::characters && std::cmp_equal(color.cells, board_.rows()) &&
                           (cells_ - color.cells >= 9 || std::ssize(row_text(0)) > 2 * board_.cols()) &&
                           std::ranges::count(names_from({0, 0}, false), name) == board_.rows() &&
                           row_text(0) != row_text(board_.rows() / 2);
    const bool is_among_cells = std::ranges::any_of(colors_, has_substance, &ColorUse::name);
    if (!is_bar && (is_among_cells ? contains("#@$%^!?*", name) && !(is_bullet && name == "*")
                                   : !is_bullet || name != ">"))
      return;
    flaw_.cost += is_among_cells && is_bar ? 8 : 5;
    if (is_among_cells && (board_.rows() > 2 || name == "\"") &&
        ((is_bar && !has_substance(name)) || fills_every_other_column(name)))
      refuse(quote(row_text(0)) + " has punctuation among its cells");
  }

  bool fills_every_other_column(std::string_view name) const {
    for (std::size_t cell = 0; cell < board_.cells().size(); ++cell) {
      if ((name_at(board_.place_of(cell)) == name) != (board_.place_of(cell).col % 2 == 1)) return false;
    }
    return board_.cols() % 2 == 1;
  }

  // "yelow" beside "yellow", "n/a" among numbers, or "G;B" where the separator was missed.
  void check_word(const ColorUse& word) {
    for (const ColorUse& other : colors_) {
      const bool is_common = is_color_name(other.name)
                                 ? other.cells >= word.cells
                                 : word.cells == 1 && other.cells > 2 && other.name.size() > 4;
      if (is_common && other.name != word.name && std::ranges::none_of(word.name, is_digit) &&
          is_one_slip(fold_case(word.name), fold_case(other.name)))
        refuse(fmt::format("{} looks like a slip for {}", quote(word.name), quote(other.name)),
               word.first_row);
    }
    if (cut_ == Cut::lists || (cut_ == Cut::spaces && contains(word.name, " "))) return;  // It was in quotes.
    // "R G" and "- red" are not names, as "dark sand" may be.
    const std::vector<std::string_view> parts = split(word.name, " ");
    const bool has_signs_of_code =
        word.name.find_first_of("=;:+(){}[]/\\|,!?@$*&\t\"") != std::string_view::npos ||
        word.name.ends_with('.') || std::ranges::count(word.name, '-') > 1 || contains(word.name, "-#") ||
        word.name.size() >= 40 ||
        (parts.size() > 1 && (is_one_character(parts[0]) || !has_substance(parts[1]) ||
                              std::ranges::count(parts, kWord, kind_of) == 0));
    if (has_signs_of_code) flaw_.cost += 8;
    const bool is_remark =
        meaning_of(word.name) == Meaning::target || (parts.size() > 1 && 2 * cells_of(kColorName) > cells_);
    if (word.cells == 1 && (has_signs_of_code || is_remark || 2 * cells_of(kWord | kColorName) < cells_))
      refuse(quote(word.name) + " is unlike the other cells, and is no color", word.first_row);
  }

  // "hello", "redblue", a sentence without spaces, or a long token; and "R.G.G", whose dots part cells.
  void check_characters() {
    const auto has_any = [&](std::string_view letters) {
      return std::ranges::any_of(colors_, [&](const ColorUse& c) { return contains(letters, c.name); });
    };
    const int kinds = std::popcount(kinds_);
    const bool has_lower = (kinds_ & kLower) != 0;
    const bool is_token =
        colors_.size() >= 7 &&
        ((kinds >= 3 && has_lower && 2 * colors_.size() > cells_) ||
         (board_.rows() == 1 && kinds >= 2 && (colors_.size() >= 12 || (kinds_ & kSign) != 0)));
    // Boards are lettered from the ends of the alphabet, or by their colors' initials.
    const bool is_word = has_lower && board_.cols() > 3 && has_any("aeiouAEIOU") && has_any("hlnstuHLNSTU");
    if (is_token || (is_mostly_distinct() && (is_word || cells_of(kIdeograph) >= 8)))
      refuse(quote(row_text(0)) + " looks more like text than like a row of cells", 0, false);
    if (board_.cols() >= 5 && board_.rows() >= 3 && colors_.size() > 1 && fills_every_other_column("."))
      refuse("every other column is holes, since a dot is one: to part cells, use spaces", 0, false);
  }

  // "hello world"; or "22333 12333", whose words are runs of cells.
  void check_words() {
    if (!is_mostly_distinct() || (kinds_ & (kWord | kNumber)) == 0) return;
    const auto is_run = [&](const ColorUse& c) {
      const bool is_long = c.name.size() > (c.kind == kNumber ? 1U : 0U) + (board_.rows() == 1 ? 1 : 2);
      return is_long && c.name.size() == colors_[0].name.size() && !is_one_cell(c.name) &&
             !has_lower_case(c.name) &&
             (c.kind == kNumber ? c.name.size() != 6 && !contains(c.name, ".")
                                : count_in(c.name) < 0 && (is_ascii(c.name) || c.name.size() > 8));
    };
    if (colors_.size() > 1 && std::ranges::all_of(colors_, is_run)) {
      flaw_.cost += 4;
      if (board_.rows() > 1 || !is_ascii(colors_[0].name))
        refuse(quote(colors_[0].name) + " looks like several cells: part the rows with /", 0, false);
      return;
    }
    const std::size_t words = std::ranges::count_if(colors_, [](const ColorUse& c) {
      return c.kind == kWord && c.name.find_first_of("<>0123456789") == std::string_view::npos &&
             (has_lower_case(c.name) || c.name.size() > 4);
    });
    const auto is_phrase = [](const ColorUse& c) {
      return std::ranges::any_of(split(c.name, " "), is_function_word);
    };
    const bool has_grammar = words > 0 && std::ranges::any_of(colors_, is_phrase);
    if (has_grammar || words >= 7 ||
        (colors_.size() == cells_ && 2 * words >= cells_ && words >= cells_of(kColorName)))
      refuse(quote(row_text(0)) + " looks more like words than like colors", 0, !has_grammar);
  }

  // ",0,1,2" above rows that start with 0, 1, 2.
  void check_corner() {
    if (board_.rows() < 3 || board_.cols() < 3) return;
    const bool is_corner =
        kind_of(name_at({0, 0})) != kind_of(name_at({1, 0})) || contains(name_at({1, 0}), " ");
    if (is_corner && counts_up(names_from({0, 1}, true)) && counts_up(names_from({1, 0}, false)))
      refuse("the first row and the first column count up, as labels do");
  }

  Border border_at(Place start, bool is_row) const {
    Border border;
    std::vector<std::size_t> uses(colors_.size());
    for (Place place = start; board_.contains(place); ++(is_row ? place.col : place.row)) {
      if (board_.at(place) != kHole) ++uses[board_.at(place)], ++border.cells;
    }
    for (std::size_t id = 0; id < colors_.size(); ++id) {
      const bool is_lone = uses[id] == colors_[id].cells;
      (is_lone ? border.lone_kinds : border.other_kinds) |= colors_[id].kind;
      if (is_lone) ++border.lone, border.lone_cells += uses[id];
    }
    return border;
  }

  // A title such as "Fun", or labels such as "0 1 2 3 4", are alone in holding their values.
  void check_edge(std::string_view side, Place start, bool is_row) {
    const int length = is_row ? board_.cols() : board_.rows();
    const int lines_left = (is_row ? board_.rows() : board_.cols()) - 1;
    if (lines_left == 0 || length < 2) return;
    const auto [cells, lone, lone_cells, lone_kinds, other_kinds] = border_at(start, is_row);
    if (lone == 0 || other_kinds == 0) return;
    const bool is_first = start == Place{};
    const bool is_foreign = (lone_kinds & ~other_kinds) != 0;
    const bool is_mostly_lone = lone > 2 && 4 * lone_cells >= 3 * cells;
    const bool rest_recurs = lines_left > 1 && 2 * (colors_.size() - lone) <= cells_ - cells;
    const bool counts = is_first && lone > 1 && counts_up(names_from(start, is_row));
    const bool is_heading = is_row && lone == cells && lone != 2 && name_at(start) != ".";
    const bool are_words = (lone_kinds & kWord) != 0 &&
                           (is_foreign ? lone > 1 || is_heading : is_heading && is_first && rest_recurs);
    const bool are_numbers = is_first && is_row && lone_kinds == kNumber && is_foreign && lines_left > 1;
    const bool are_margins =
        !is_row && lone_kinds == kWord && name_at(start).find_first_of(":\\") != std::string_view::npos;
    const bool is_unlike = is_foreign && lines_left > 1 && is_mostly_lone;
    if ((lone_cells == cells && (are_words || are_numbers || are_margins)) ||
        (counts && lone > 2 && !is_row && name_at({0, 1}).size() > 2 && lines_left == 1) ||
        (counts && (is_foreign ? lines_left > 1 || lone > 2 : rest_recurs && lone > 2 && length > 3)) ||
        (is_unlike && cut_ != Cut::characters && (lone_kinds & kSign) == 0))
      refuse(fmt::format("the {}, {}, is unlike the rest: it may be labels or a remark", side,
                         quote(joined(names_from(start, is_row), " "))),
             start.row);
    const bool is_spelled = cut_ == Cut::characters && is_row && is_mostly_lone;
    if (is_unlike || (rest_recurs && (is_spelled || (counts && (length > 3 || lone_kinds != kNumber)))))
      flaw_.cost += 4;
  }

  // "0 1", "0 2", "1 3": each pair once, perhaps with a weight, or under the counts of vertices and edges.
  // Few colors fall so by chance, and then the pairs must be in some order too.
  bool is_edge_list() const {
    const int rows = board_.rows();
    if (rows < 3 || colors_.size() < 4 || (board_.cols() != 2 && (board_.cols() != 3 || rows < 5)))
      return false;
    const auto end = [&](int row, int col) { return count_in(name_at({row, col})); };
    const int first = kinds_ == kNumber && end(0, 1) == rows - 1 && end(0, 0) > 2 ? 1 : 0;
    std::set<std::pair<int, int>> pairs;
    std::set<int> vertices;
    bool are_ordered = true;
    bool are_sorted = true;
    bool are_stripes = true;
    for (int row = first; row < rows; ++row) {
      const auto [low, high] = std::minmax({end(row, 0), end(row, 1)});
      if (low < 0 || low == high || high > 2 * rows || !pairs.emplace(low, high).second) return false;
      vertices.insert({low, high});
      are_ordered = are_ordered && low == end(row, 0);
      are_sorted = are_sorted && (row == first || end(row - 1, 0) <= end(row, 0));
      are_stripes = are_stripes && (row == first || end(row - 1, 1) == end(row, 0));
    }
    if (board_.cols() == 3 || kinds_ != kNumber) return are_ordered && are_sorted && !are_stripes && rows > 3;
    const bool has_all = *vertices.begin() <= 1 &&
                         *vertices.rbegin() - *vertices.begin() < std::ssize(vertices) &&
                         vertices.size() <= pairs.size() + 1;
    return vertices.size() > 6 || (has_all && (first == 1 ? end(0, 0) == std::ssize(vertices)
                                                          : !are_stripes && (are_ordered || are_sorted)));
  }

  const Board& board_;
  Cut cut_;
  std::vector<ColorUse> colors_;
  std::size_t cells_ = 0;  // Without holes.
  unsigned kinds_ = 0;
  Flaw flaw_;
};

// The most rows that so many cells can be folded to, without making more rows than columns.
std::size_t most_rows(std::size_t cells) {
  std::size_t rows = 1;
  for (std::size_t side = 2; side * side <= cells; ++side) rows = cells % side == 0 ? side : rows;
  return rows;
}

}  // namespace

Flaw flaw_of(const Board& board, Cut cut) {
  return board.cells().size() > kMostJudgedCells ? Flaw() : BoardCheck(board, cut).run();
}

std::optional<Diagnostic> Flaw::objection(std::size_t rows, std::size_t cols, std::size_t line) const {
  const std::string advice =
      may_be_meant ? "; if it is the board as it stands, give " + size_option(rows, cols) : "";
  return words.empty() ? std::nullopt : std::optional(coded("not-a-board", words + advice, line));
}

bool may_be_folded(const Board& board) {
  return std::min(board.rows(), board.cols()) == 1 && board.cells().size() >= 16 &&
         most_rows(board.cells().size()) > 1;
}

void refuse_flat(std::size_t cells, std::string_view cause) {
  const std::size_t rows = most_rows(cells);
  fail_as("ambiguous", "the {} cells are in one list, and {}: give the board's size, such as {}{}", cells,
          cause, size_option(rows, cells / rows), rows > 1 ? " or " + size_option(1, cells) : "");
}

}  // namespace minpaint::formats
