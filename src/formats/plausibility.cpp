#include "formats/plausibility.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>
#include <vector>

#include "formats/cell_kinds.hpp"
#include "formats/rows/labels.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Finding = std::optional<Objection>;
using Names = std::vector<std::string_view>;

// Nothing that people paste by mistake is a rectangle this large.
constexpr std::size_t kMostJudgedCells = 1'000'000;
constexpr unsigned kColorName = kWord << 1;

bool is_ideograph(std::string_view cell) {
  const char32_t point = take_code_point(cell);
  return point >= 0x3040 && point <= 0xD7A3;  // Kana, Chinese and Hangul.
}

// Signs that no color's name has.
bool has_stray_sign(std::string_view cell) {
  if (cell.size() > 2 && cell.front() == ':' && cell.back() == ':') return false;  // An emoji's code.
  return cell.find_first_of("=;:(){}[]<>/\\|,!?@$*&") != std::string_view::npos || cell.back() == '.';
}

// A row or a column at the edge.
struct Border {
  std::string_view name;
  Place start;
  Place step;
  int length;
};

class Judge {
 public:
  Judge(const Board& board, bool is_characters)
      : board_(board),
        is_characters_(is_characters),
        uses_(board.palette().size()),
        first_row_(board.palette().size()) {
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      const ColorId id = board.cells()[cell];
      if (id != kHole && uses_[id]++ == 0) first_row_[id] = board.place_of(cell).row;
      cells_ += id == kHole ? 0 : 1;
    }
    for (const Color& color : board.palette()) {
      const unsigned kind = kind_of(color.name);
      kinds_.push_back(kind == kWord && is_color_name(color.name) ? kColorName : kind);
      all_kinds_ |= kinds_.back();
    }
  }

  Finding strongest() const {
    Finding weak;
    for (const auto test :
         {&Judge::left_out, &Judge::spelled_out, &Judge::sentence, &Judge::scraps, &Judge::remarks,
          &Judge::identifier, &Judge::dots_between, &Judge::frame, &Judge::foreign_border, &Judge::stray_word,
          &Judge::counting_border, &Judge::edge_list, &Judge::stray_signs}) {
      Finding found = (this->*test)();
      if (found && found->is_strong) return found;
      if (!weak) weak = std::move(found);
    }
    return weak;
  }

 private:
  std::size_t colors() const { return uses_.size(); }
  const std::string& name(std::size_t id) const { return board_.palette()[id].name; }
  bool is_mostly_distinct() const { return 3 * colors() > 2 * cells_; }

  template <class Holds>
  std::vector<std::size_t> colors_where(const Holds& holds) const {
    std::vector<std::size_t> ids;
    for (std::size_t id = 0; id < colors(); ++id) {
      if (holds(id)) ids.push_back(id);
    }
    return ids;
  }

  std::vector<ColorId> ids_along(const Border& border) const {
    std::vector<ColorId> ids(border.length);
    for (int i = 0; i < border.length; ++i)
      ids[i] = board_.at({border.start.row + i * border.step.row, border.start.col + i * border.step.col});
    return ids;
  }

  Names names_along(const Border& border) const {
    Names names;
    for (const ColorId id : ids_along(border))
      names.emplace_back(id == kHole ? std::string_view(".") : name(id));
    return names;
  }

  std::string row_text(int row) const {
    return joined(names_along({"", {row, 0}, {0, 1}, std::min(board_.cols(), 80)}),
                  is_characters_ ? "" : " ");
  }

  std::array<Border, 4> borders() const {
    const int rows = board_.rows();
    const int cols = board_.cols();
    return {{{"first row", {0, 0}, {0, 1}, cols},
             {"first column", {0, 0}, {1, 0}, rows},
             {"last row", {rows - 1, 0}, {0, 1}, cols},
             {"last column", {0, cols - 1}, {1, 0}, rows}}};
  }

  Finding left_out() const {
    const auto dots = colors_where(
        [&](std::size_t id) { return name(id) == "..." || (name(id) == "…" && !is_characters_); });
    if (dots.empty()) return std::nullopt;
    return Objection{true, "\"...\" stands for cells that were left out: print the whole grid",
                     first_row_[dots.front()]};
  }

  // A word, a sentence without spaces, or one long token.
  Finding spelled_out() const {
    if (!is_characters_) return std::nullopt;
    bool are_names = board_.cols() > 2 && (all_kinds_ & kLower) != 0;
    for (int row = 0; row < board_.rows() && are_names; ++row) are_names = is_color_name(row_text(row));
    if (are_names)
      return Objection{true, fmt::format("{} is a word: for a column of words, give {}", quote(row_text(0)),
                                         option("format", "words"))};
    const int kinds = std::popcount(all_kinds_);
    const bool has_lower = (all_kinds_ & kLower) != 0;
    const bool is_one_line = board_.rows() == 1;
    const bool is_token = (kinds >= 3 && colors() >= 7 && 2 * colors() > cells_) ||
                          (is_one_line && kinds >= 2 && colors() >= 12) ||
                          (has_lower && kinds >= 2 && colors() >= 6 && is_mostly_distinct());
    const bool is_sentence = is_mostly_distinct() &&
                             colors_where([&](std::size_t id) { return is_ideograph(name(id)); }).size() >= 8;
    const bool may_be_word =
        is_one_line && cells_ >= 4 && is_mostly_distinct() && (has_lower || kinds >= 2 || cells_ >= 6);
    if (!is_token && !is_sentence && !may_be_word) return std::nullopt;
    return Objection{is_token || is_sentence,
                     fmt::format("{} looks more like text than like a row of cells", quote(row_text(0)))};
  }

  Finding sentence() const {
    const auto words = colors_where(
        [&](std::size_t id) { return kinds_[id] == kWord && std::ranges::none_of(name(id), is_digit); });
    if (words.empty() || !is_mostly_distinct()) return std::nullopt;
    const bool has_grammar = std::ranges::any_of(words, [&](std::size_t id) {
      return std::ranges::any_of(split(name(id), " "), is_function_word) ||
             (is_ideograph(name(id)) && name(id).size() > 12);
    });
    const bool is_strong =
        (has_grammar && (cells_ > 2 || contains(name(words.front()), " "))) || words.size() >= 10;
    if (!is_strong && 2 * words.size() < cells_) return std::nullopt;
    const std::size_t row = first_row_[words.front()];
    return Objection{
        is_strong,
        fmt::format("{} looks more like words than like colors", quote(row_text(static_cast<int>(row)))),
        row};
  }

  // Bits of code, or a long string of cells in one field of some other program's record.
  Finding scraps() const {
    const auto short_ones = colors_where([&](std::size_t id) { return name(id).size() <= 3; });
    const auto odd = colors_where([&](std::size_t id) {
      const bool is_long = name(id).size() >= (2 * short_ones.size() > colors() ? 12 : 40) &&
                           (kinds_[id] != kNumber || !contains(name(id), "."));
      return uses_[id] == 1 && kinds_[id] != kColorCode && kinds_[id] != kColorName &&
             (is_long || (kinds_[id] == kWord && has_stray_sign(name(id))));
    });
    if (odd.empty() || (odd.size() == 1 && board_.rows() > 1 && name(odd.front()).size() < 12))
      return std::nullopt;
    return Objection{true,
                     fmt::format("{} is no color: this is not a grid of cells", quote(name(odd.front()))),
                     first_row_[odd.front()]};
  }

  // Words that stand with loose signs, as in "R G # first row".
  Finding remarks() const {
    const auto words = colors_where([&](std::size_t id) { return kinds_[id] == kWord && uses_[id] == 1; });
    const auto signs = colors_where([&](std::size_t id) { return !has_substance(name(id)); });
    if (words.size() < 2 || signs.empty()) return std::nullopt;
    const std::size_t row = first_row_[words.front()];
    return Objection{
        true,
        fmt::format("{} has words and punctuation among its cells", quote(row_text(static_cast<int>(row)))),
        row};
  }

  // Groups of letters and digits, of several lengths, as in a UUID.
  Finding identifier() const {
    const auto groups = colors_where([&](std::size_t id) {
      return kinds_[id] == kWord && name(id).size() > 3 && std::ranges::count_if(name(id), is_digit) > 1;
    });
    const auto is_like_first = [&](std::size_t id) { return name(id).size() == name(0).size(); };
    if (board_.rows() > 1 || colors() < cells_ || groups.size() < 2 ||
        colors_where(is_like_first).size() == colors())
      return std::nullopt;
    return Objection{true,
                     fmt::format("{} looks more like a code than like a row of cells", quote(row_text(0)))};
  }

  Finding dots_between() const {
    if (!is_characters_ || board_.cols() < 5 || board_.rows() < 2) return std::nullopt;
    for (std::size_t cell = 0; cell < board_.cells().size(); ++cell) {
      if ((board_.cells()[cell] == kHole) != (board_.place_of(cell).col % 2 == 1)) return std::nullopt;
    }
    return Objection{board_.rows() > 2,
                     "every other column is holes, since a dot is one: to part cells, use spaces"};
  }

  // One sign all round the edge, and nowhere within.
  Finding frame() const {
    const ColorId id = board_.cells()[0];
    if (std::min(board_.rows(), board_.cols()) < 4 || id == kHole || has_substance(name(id)) ||
        std::cmp_not_equal(uses_[id], 2 * (board_.rows() + board_.cols()) - 4))
      return std::nullopt;
    for (const Border& border : borders()) {
      if (std::ranges::count(ids_along(border), id) != border.length) return std::nullopt;
    }
    return Objection{false, fmt::format("{} was read as a color; if it is a frame, give {}", quote(name(id)),
                                        option("holes", name(id)))};
  }

  // A line at the edge that alone holds its values, and whose values are of another kind than the rest.
  Finding foreign_border() const {
    Finding weak;
    for (const Border& border : borders()) {
      if (border.length < 2 || cells_ < 3 * static_cast<std::size_t>(border.length)) continue;
      std::vector<std::size_t> left = uses_;
      std::set<ColorId> own;
      for (const ColorId id : ids_along(border)) {
        if (id != kHole) --left[*own.insert(id).first];
      }
      unsigned other_kinds = 0;
      for (std::size_t id = 0; id < colors(); ++id) other_kinds |= left[id] > 0 ? kinds_[id] : 0;
      const std::size_t foreign = std::ranges::count_if(
          own, [&](ColorId id) { return left[id] == 0 && (kinds_[id] & other_kinds) == 0; });
      if (own.empty() || 4 * foreign < 3 * own.size()) continue;
      const bool is_strong = foreign >= 3 && 3 * own.size() > 2 * static_cast<std::size_t>(border.length);
      Objection found = {is_strong,
                         fmt::format("the {}, {}, is unlike the rest: it may be labels or a frame",
                                     border.name, quote(joined(names_along(border), " "))),
                         static_cast<std::size_t>(border.start.row)};
      if (is_strong) return found;
      if (!weak && (own.size() > 1 || kinds_[*own.begin()] == kSign)) weak = std::move(found);
    }
    return weak;
  }

  // A word among numbers or letters is more often a remark, or a spreadsheet's error, than a color.
  Finding stray_word() const {
    const auto words = colors_where([&](std::size_t id) { return kinds_[id] >= kColorCode; });
    if (words.empty() || 2 * words.size() > colors()) return std::nullopt;
    return Objection{
        false,
        fmt::format("{} is unlike the other cells, but was read as a color", quote(name(words.front()))),
        first_row_[words.front()]};
  }

  Finding counting_border() const {
    if (colors() == cells_) return std::nullopt;  // Then the cells themselves may count up.
    const std::array<Border, 4> all = borders();
    for (const Border& border : std::span(all).first(2)) {
      const bool is_whole_board = board_.cells().size() < 2 * static_cast<std::size_t>(border.length);
      if (border.length < 3 || is_whole_board || !counts_up(names_along(border))) continue;
      // Labels run past the colors, and so most of them are used only once.
      const std::size_t lone =
          std::ranges::count_if(ids_along(border), [&](ColorId id) { return uses_[id] == 1; });
      const bool is_strong =
          border.length >= 5 && lone >= 3 && 2 * (colors() - lone) < cells_ - border.length;
      return Objection{is_strong,
                       fmt::format("the {} counts up, and may be labels rather than cells", border.name)};
    }
    return std::nullopt;
  }

  Finding edge_list() const {
    if (board_.cols() != 2 || board_.rows() < 4 || all_kinds_ != kNumber || colors() < 4 || is_characters_)
      return std::nullopt;
    std::set<std::pair<ColorId, ColorId>> pairs;
    for (int row = 0; row < board_.rows(); ++row) {
      const std::pair<ColorId, ColorId> ends = std::minmax({board_.at({row, 0}), board_.at({row, 1})});
      if (ends.first == ends.second || !pairs.insert(ends).second) return std::nullopt;
    }
    return Objection{
        false,
        R"(this was read as a grid of two columns; if it lists a graph's edges, give them in a record with "colors" and "edges")"};
  }

  bool has_columns_of_punctuation() const {
    int columns = 0;
    for (int col = 0; col < board_.cols() && board_.rows() > 2 && colors() > 3; ++col) {
      const Names names = names_along({"", {0, col}, {1, 0}, board_.rows()});
      if (contains("\"'(),:;[]{}/|", names.front()) &&
          std::ranges::count(names, names.front()) == board_.rows())
        ++columns;
    }
    return columns > 1;
  }

  Finding stray_signs() const {
    const auto signs = colors_where(
        [&](std::size_t id) { return !has_substance(name(id)) && !contains("#*@$%", name(id)); });
    if (signs.empty() || signs.size() == colors()) return std::nullopt;
    if (has_columns_of_punctuation())
      return Objection{true, fmt::format("{} has punctuation among its cells", quote(row_text(0)))};
    if ((all_kinds_ & (kNumber | kUpper | kLower)) == 0) return std::nullopt;
    return Objection{
        false, fmt::format("{} was read as a color, among letters or digits", quote(name(signs.front()))),
        first_row_[signs.front()]};
  }

  const Board& board_;
  bool is_characters_;
  std::size_t cells_ = 0;  // Without holes.
  std::vector<std::size_t> uses_;
  std::vector<std::size_t> first_row_;
  std::vector<unsigned> kinds_;
  unsigned all_kinds_ = 0;
};

}  // namespace

std::optional<Objection> objection_to(const Board& board, bool is_characters) {
  if (board.cells().size() > kMostJudgedCells) return std::nullopt;
  return Judge(board, is_characters).strongest();
}

}  // namespace minpaint::formats
