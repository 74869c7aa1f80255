#include "formats/plausibility.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>
#include <vector>

#include "formats/cell_kinds.hpp"
#include "formats/reader.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostJudgedCells = 1'000'000;  // Nothing pasted by mistake is a rectangle this large.
constexpr std::size_t kMostComparedColors = 64;
constexpr int kFewestFlatCells = 16;
// Signs that more often part cells or frame them than color them.
constexpr std::string_view kPunctuation = ";:|-_=~/\\+<>()[]{}&\"'`";

// A row or a column.
struct CellLine {
  Place start;
  Place step;
  int length;
};

// "R G" and "- red" are not names, as "dark sand" may be.
bool is_spaced_cells(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, " ");
  return !std::ranges::all_of(parts, has_substance) || is_digit(name.front()) ||
         std::ranges::none_of(parts, [](std::string_view part) { return kind_of(part) == kWord; });
}

class BoardCheck {
 public:
  BoardCheck(const Board& board, Cut cut)
      : board_(board), is_characters_(cut == Cut::characters), cut_(cut), colors_(board.palette().size()) {
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      const ColorId id = board.cells()[cell];
      if (id != kHole && colors_[id].uses++ == 0) colors_[id].first_row = board.place_of(cell).row;
      cells_ += id == kHole ? 0 : 1;
    }
    for (std::size_t id = 0; id < colors_.size(); ++id) {
      colors_[id].name = board.palette()[id].name;
      colors_[id].kind = kind_of(colors_[id].name);
      kinds_ |= colors_[id].kind;
    }
  }

  Flaw run() && {
    for (const Use& color : colors_) check_color(color);
    if (cut_ != Cut::lists) {
      is_characters_ ? check_characters() : check_words();
      check_rules();
      check_corner();
      check_edge("first row", row(0));
      check_edge("first column", column(0));
      check_edge("last row", row(board_.rows() - 1));
      check_edge("last column", column(board_.cols() - 1));
    }
    check_edge_list();
    if (!flaw_.words.empty()) flaw_.cost += Flaw::kFatal;
    return std::move(flaw_);
  }

 private:
  struct Use {
    std::string_view name = ".";
    unsigned kind = 0;
    std::size_t uses = 0;
    int first_row = 0;
  };

  void doubt(std::size_t cost) { flaw_.cost = std::min<int>(flaw_.cost + cost, Flaw::kFatal - 1); }
  void refuse(std::string words, int at_row = 0) {
    if (flaw_.words.empty())
      flaw_ = {flaw_.cost, std::move(words), static_cast<std::size_t>(at_row), flaw_.may_be_meant};
  }

  void refuse_unless_meant(std::string words, int at_row = 0) {
    flaw_.may_be_meant = flaw_.may_be_meant || flaw_.words.empty();
    refuse(std::move(words), at_row);
  }

  CellLine row(int index) const { return {{index, 0}, {0, 1}, board_.cols()}; }
  CellLine column(int index) const { return {{0, index}, {1, 0}, board_.rows()}; }
  ColorId id_at(const CellLine& line, int i) const {
    return board_.at({line.start.row + i * line.step.row, line.start.col + i * line.step.col});
  }
  Use at(Place place) const { return board_.at(place) == kHole ? Use() : colors_[board_.at(place)]; }
  std::vector<std::string_view> names(const CellLine& line) const {
    std::vector<std::string_view> all(line.length, ".");
    for (int i = 0; i < line.length; ++i) {
      if (id_at(line, i) != kHole) all[i] = colors_[id_at(line, i)].name;
    }
    return all;
  }
  std::string row_text(int index) const { return joined(names(row(index)), is_characters_ ? "" : " "); }
  bool is_mostly_distinct() const { return 3 * colors_.size() > 2 * cells_; }
  std::size_t cells_of(unsigned kinds) const {
    std::size_t cells = 0;
    for (const Use& color : colors_) cells += (color.kind & kinds) != 0 ? color.uses : 0;
    return cells;
  }

  void check_color(const Use& color) {
    if (color.name == "..." || (color.name == "…" && !is_characters_))
      refuse("\"...\" stands for cells that were left out: print the whole grid", color.first_row);
    if (is_characters_ && (color.name == "," || color.name == " "))
      refuse(fmt::format("{} stands between some cells and not between others", quote(color.name)),
             color.first_row);
    if (colors_.size() > kMostComparedColors) return;
    if (color.kind == kWord) check_word(color);
    if (cut_ != Cut::lists && (color.kind == kSign || color.name == "色" || contains("•·◦–—→", color.name)))
      check_sign(color);
  }

  // "yelow" beside "yellow", "n/a" among numbers, or "G;B" where the separator was missed.
  void check_word(const Use& word) {
    for (const Use& other : colors_) {
      const bool is_common = other.kind == kColorName
                                 ? is_color_name(other.name) && other.uses >= word.uses
                                 : word.uses == 1 && other.uses > 2 && other.name.size() > 4;
      if (is_common && other.name != word.name && word.name.size() > 1 &&
          std::ranges::none_of(other.name, is_digit) && std::ranges::none_of(word.name, is_digit) &&
          is_one_slip(fold_case(word.name), fold_case(other.name)))
        refuse_unless_meant(fmt::format("{} looks like a slip for {}", quote(word.name), quote(other.name)),
                            word.first_row);
    }
    if (cut_ == Cut::lists || (cut_ == Cut::spaces && contains(word.name, " "))) return;  // It was in quotes.
    const bool is_scrap = word.name.find_first_of("=;:+(){}[]/\\|,!?@$*&\t") != std::string_view::npos ||
                          word.name.ends_with('.') || std::ranges::count(word.name, '-') > 1 ||
                          contains(word.name, "-#") || word.name.size() >= 40 ||
                          (contains(word.name, " ") && is_spaced_cells(word.name));
    if (is_scrap || (!has_substance(word.name) && cells_of(kWord | kSign) < cells_)) doubt(8);
    if (word.uses == 1 && (is_scrap || 2 * cells_of(kWord | kColorName) < cells_))
      refuse_unless_meant(fmt::format("{} is unlike the other cells, and is no color", quote(word.name)),
                          word.first_row);
  }

  // The "-" of "R-G-G" or "- R G G" comes as often in each row.
  void check_sign(const Use& sign) {
    const bool parts_cells = sign.name.size() > 1 || sign.name == "|" || sign.name == ";" || sign.name == ",";
    const bool is_bullet =
        sign.name == "*" && !is_characters_ && at({0, 0}).name == "*" &&
        std::cmp_equal(sign.uses, board_.rows()) &&
        (names(row(0)) != names(row(board_.rows() - 1)) || names(row(0)) != names(row(board_.rows() / 2)));
    if (!parts_cells && (kinds_ == kSign || (!is_bullet && !contains(kPunctuation, sign.name)))) return;
    const std::size_t each = sign.uses / board_.rows();
    for (int index = 0; index < board_.rows(); ++index) {
      if (std::cmp_not_equal(std::ranges::count(names(row(index)), sign.name), each)) return;
    }
    const bool leads_rows =
        !is_characters_ && each == 1 && std::ranges::count(names(column(0)), sign.name) == board_.rows();
    if (leads_rows && !parts_cells && sign.name != ">" && cells_ - sign.uses < 9)
      return;  // Too small to tell.
    if (leads_rows && kinds_ != kSign)
      refuse_unless_meant(fmt::format("each row starts with {}, which may be a bullet", quote(sign.name)));
    doubt(kinds_ != kSign && parts_cells ? 8 : 5);
    const std::vector<std::string_view> first = names(row(0));
    const auto place = static_cast<int>(std::ranges::find(first, sign.name) - first.begin());
    if (parts_cells && kinds_ != kSign && board_.rows() > 2 &&
        std::ranges::count(names(column(place)), sign.name) == board_.rows())
      refuse(fmt::format("{} has punctuation among its cells", quote(row_text(0))));
  }

  // "- - -" above or between rows of letters, and the box around any board.
  void check_rules() {
    if ((kinds_ & kSign) == 0 || board_.rows() < 2 || board_.cols() < 3) return;
    if (contains("-─═━", at({0, 1}).name) && contains("|│║┃", at({1, 0}).name) &&
        at({1, 0}).name == at({1, board_.cols() - 1}).name)
      doubt(8);
    for (const Use& stroke : colors_) {
      if (kinds_ == kSign || stroke.kind != kSign || !contains("-=_~─═━", stroke.name)) continue;
      std::size_t in_rules = 0;
      bool are_stripes = true;
      for (int index = 0; index < board_.rows(); ++index) {
        const std::vector<std::string_view> cells = names(row(index));
        are_stripes = are_stripes && std::ranges::count(cells, cells[0]) == board_.cols();
        const std::size_t strokes = std::ranges::count(cells, stroke.name);
        if (2 * strokes > cells.size() && std::ranges::none_of(cells, has_substance)) in_rules += strokes;
      }
      if (in_rules == stroke.uses && !are_stripes) doubt(5);
    }
  }

  // "hello", "redblue", a sentence without spaces, or a long token; and "R.G.G", whose dots part cells.
  void check_characters() {
    const int kinds = std::popcount(kinds_);
    const bool is_token =
        (kinds >= 3 && colors_.size() >= 7 && 2 * colors_.size() > cells_ && (kinds_ & kLower) != 0) ||
        (board_.rows() == 1 && kinds >= 2 && colors_.size() >= ((kinds_ & kSign) != 0 ? 7U : 12U)) ||
        (is_mostly_distinct() && cells_of(kIdeograph) >= 8);
    if (is_token || spells_words())
      refuse(fmt::format("{} looks more like text than like a row of cells", quote(row_text(0))));
    if (board_.cols() < 5 || board_.rows() < 3 || colors_.size() < 2) return;
    for (std::size_t cell = 0; cell < board_.cells().size(); ++cell) {
      if ((board_.cells()[cell] == kHole) != (board_.place_of(cell).col % 2 == 1)) return;
    }
    refuse("every other column is holes, since a dot is one: to part cells, use spaces");
  }

  bool spells_words() const {
    if ((kinds_ & (kUpper | kLower)) == 0 || board_.cols() < 3) return false;
    const auto starts_with_color = [&](int index) {
      const std::string text = row_text(index);
      return std::ranges::any_of(std::array{3, 4, 5, 6},
                                 [&](int size) { return is_color_name(text.substr(0, size)); });
    };
    const bool has_vowel =
        std::ranges::any_of(colors_, [](const Use& c) { return contains("aeiouAEIOU", c.name); });
    if (!has_vowel) return false;
    if (colors_.size() > 2 && starts_with_color(0) && starts_with_color(board_.rows() - 1)) return true;
    // Boards are lettered from the ends of the alphabet, or by their colors' initials.
    return board_.cols() > 3 && is_mostly_distinct() &&
           std::ranges::any_of(colors_, [](const Use& c) { return contains("hlnstuHLNSTU", c.name); }) &&
           (kinds_ & kLower) != 0;
  }

  // "hello world", a UUID, or "22333 12333", whose words are runs of cells.
  void check_words() {
    if (!is_mostly_distinct() || (kinds_ & (kWord | kNumber)) == 0) return;
    const auto count = [&](const auto& holds) -> std::size_t {
      return std::ranges::count_if(colors_, holds);
    };
    const std::size_t runs = count([&](const Use& c) {
      const std::size_t least = board_.rows() == 1 ? 2 : 3;
      if (c.name.size() != colors_[0].name.size() || c.name.size() < least) return false;
      if (c.kind == kNumber)
        return c.name.size() > least && c.name.size() != 6 && std::ranges::all_of(c.name, is_digit);
      if (!is_ascii(c.name)) return c.kind == kWord && c.name.size() > 8 && !has_lower_case(c.name);
      return c.kind == kWord &&
             std::ranges::all_of(c.name, [](char x) { return x == '.' || (x >= 'A' && x <= 'Z'); });
    });
    if (runs == colors_.size() && runs > 1) {
      if (board_.rows() == 1 && is_ascii(colors_[0].name)) {
        doubt(4);
        return;
      }
      refuse(
          fmt::format("{} looks like several cells: part all the cells of a row alike, and its rows with /",
                      quote(colors_[0].name)));
    }
    const std::size_t words = count([](const Use& c) {
      return c.kind == kWord && c.name.size() > 1 && std::ranges::none_of(c.name, is_digit) &&
             c.name.find_first_of("<>") == std::string_view::npos &&
             (has_lower_case(c.name) || c.name.size() > 4);
    });
    const bool has_grammar =
        count([](const Use& c) { return std::ranges::any_of(split(c.name, " "), is_function_word); }) > 0;
    const std::string like_words =
        fmt::format("{} looks more like words than like colors", quote(row_text(0)));
    if (words > 0 && (has_grammar || words >= 7 ||
                      (colors_.size() == cells_ && 2 * words >= cells_ && words >= cells_of(kColorName))))
      (has_grammar ? refuse(like_words) : refuse_unless_meant(like_words));
  }

  // ",0,1,2" above rows that start with 0, 1, 2.
  void check_corner() {
    if (board_.rows() < 3 || board_.cols() < 3) return;
    const unsigned kind = at({1, 0}).kind;
    if (at({0, 0}).kind == kind && at({1, 1}).kind == kind) return;
    if (counts_up(names({{0, 1}, {0, 1}, board_.cols() - 1})) &&
        counts_up(names({{1, 0}, {1, 0}, board_.rows() - 1})))
      refuse("the first row and the first column count up, as labels do");
  }

  // A title such as "Fun", or labels such as "0 1 2 3 4", are alone in holding their values.
  void check_edge(std::string_view name, const CellLine& edge) {
    const std::size_t lines_left = board_.cells().size() / edge.length - 1;
    if (lines_left == 0 || edge.length < 2) return;
    std::vector<std::size_t> left(colors_.size());
    std::ranges::transform(colors_, left.begin(), &Use::uses);
    std::size_t cells = 0;
    for (int i = 0; i < edge.length; ++i) {
      if (id_at(edge, i) != kHole) --left[id_at(edge, i)], ++cells;
    }
    std::size_t lone = 0;
    std::size_t lone_cells = 0;
    unsigned lone_kinds = 0;
    unsigned other_kinds = 0;
    for (std::size_t id = 0; id < colors_.size(); ++id) {
      (left[id] == 0 ? lone_kinds : other_kinds) |= colors_[id].kind;
      if (left[id] == 0) ++lone, lone_cells += colors_[id].uses;
    }
    if (lone == 0 || other_kinds == 0) return;
    const bool is_first = edge.start == Place{};
    const bool rest_recurs = lines_left > 1 && 2 * (colors_.size() - lone) <= cells_ - cells;
    const bool is_foreign = (lone_kinds & ~other_kinds) != 0;
    const bool are_words = (lone_kinds & kWord) != 0 &&
                           (lone == cells || (lone > 1 && lone_cells == cells && is_foreign)) &&
                           (is_foreign || (is_first && edge.step.row == 0 && rest_recurs && lone != 2));
    const bool counts = is_first && lone > 1 && counts_up(names(edge));
    const bool is_unlike = counts ? is_foreign && (lines_left > 1 || lone > 2)
                                  : is_foreign && lines_left > 1 && lone > 2 && 4 * lone_cells >= 3 * cells;
    if (is_unlike && !counts && (is_characters_ || (lone_kinds & kSign) != 0)) {
      doubt(lone + 1);
      return;
    }
    const bool are_numbers = is_first && edge.step.row == 0 && lone_kinds == kNumber && is_foreign &&
                             lone_cells == cells && lines_left > 1;
    if (is_unlike || are_words || are_numbers || (counts && rest_recurs && lone > 2 && edge.length > 3)) {
      refuse_unless_meant(fmt::format("the {}, {}, is unlike the rest: it may be labels or a remark", name,
                                      quote(joined(names(edge), " "))),
                          edge.start.row);
    } else if (counts && rest_recurs && (edge.length > 3 || lone_kinds != kNumber)) {
      doubt(4);
    }
  }

  // "0 1", "0 2", "1 3": each pair once and in order, perhaps under the counts of vertices and edges.
  void check_edge_list() {
    const bool may_have_weights = board_.cols() == 3 && board_.rows() > 4;
    if ((board_.cols() != 2 && !may_have_weights) || board_.rows() < 4 || colors_.size() < 4 ||
        is_characters_)
      return;
    std::set<std::pair<int, int>> pairs;
    bool are_ordered = true;
    bool are_sorted = true;
    bool are_stripes = true;
    const int first = kinds_ == kNumber && count_in(at({0, 1}).name).value == board_.rows() - 1 ? 1 : 0;
    for (int index = first; index < board_.rows(); ++index) {
      const int from = count_in(at({index, 0}).name).value;
      const int to = count_in(at({index, 1}).name).value;
      if (from == to || std::min(from, to) < 0 || std::max(from, to) > 2 * board_.rows() ||
          !pairs.insert(std::minmax(from, to)).second)
        return;
      are_ordered = are_ordered && from < to;
      if (index == first) continue;
      are_sorted = are_sorted && count_in(at({index - 1, 0}).name).value <= from;
      are_stripes = are_stripes && at({index - 1, 1}).name == at({index, 0}).name;
    }
    const bool is_graph = pairs.size() > 5 && !may_have_weights
                              ? are_ordered || are_sorted || colors_.size() > 10
                              : are_ordered && are_sorted;
    if (is_graph && (!are_stripes || colors_.size() > 6)) refuse_unless_meant(std::string(kEdgesAreNoBoard));
  }

  const Board& board_;
  bool is_characters_;
  Cut cut_;
  std::vector<Use> colors_;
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

Diagnostic Flaw::refusal(std::size_t rows, std::size_t cols, std::size_t line) const {
  return coded("not-a-board",
               may_be_meant ? fmt::format("{}; if it is the board as it stands, give {}", words,
                                          size_option(rows, cols))
                            : words,
               line);
}

bool may_be_folded(const Board& board) {
  const std::size_t cells = board.cells().size();
  return std::min(board.rows(), board.cols()) == 1 && cells >= kFewestFlatCells && most_rows(cells) > 1;
}

void refuse_flat(std::size_t cells, std::string_view cause) {
  const std::size_t rows = most_rows(cells);
  fail_as("ambiguous", "the {} cells are in one list, and {}: give the board's size, such as {}{}", cells,
          cause, size_option(rows, cells / rows), rows > 1 ? " or " + size_option(1, cells) : "");
}

}  // namespace minpaint::formats
