// Lists the ways to read the lines of one typed board. Each is scored once: for the flaws of its board, and
// for each thing that it leaves out. A clear winner is read.
#include <algorithm>
#include <set>

#include "formats/cell_kinds.hpp"
#include "formats/rows/reading.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledRows = 64;
constexpr std::size_t kSampledColumns = 256;
constexpr std::size_t kMostAsides = 24;  // On each side.
constexpr int kClearLead = 3;
constexpr int kLostRowCost = 30;    // Over a fatal flaw's, which is the likelier cause of a refusal.
constexpr int kOtherSizeCost = 15;  // Under that of dropping a row to get the size that was asked for.
constexpr std::array<int, 7> kAsideCosts = {1, 1, 2, 2, 3, 3, 3};  // By role.

// Those that the lines in the middle have, in the order in which they are preferred. The last may be the
// signs after a first cell: the "-" of "R-G-G", or the "->" of "R -> G".
std::vector<Separator> separators_of(std::span<const Line> lines, Format format) {
  if (format == Format::chars || format == Format::words) return {{format == Format::words ? " " : ""}};
  const std::string_view middle = trim(lines[lines.size() / 2].text).substr(0, kSampledColumns);
  std::string text;
  for (const Line& line : lines.size() > kMostAsides ? lines.subspan(lines.size() / 2, 4) : lines)
    text += line.text.substr(0, kSampledColumns);
  std::vector<Separator> found;
  std::ranges::copy_if(kUsualSeparators, std::back_inserter(found),
                       [&](Separator s) { return contains(text, s.mark); });
  if (format == Format::csv) return {found.empty() || found[0].is_spaces() ? Separator{","} : found[0]};
  if (contains(text, "\t") || (middle.size() > 2 && kind_of(middle) == kColorName)) found.push_back({" "});
  if (text.find_first_of(":[(") != std::string::npos || contains(text, "色")) found.push_back({"", true});
  found.emplace_back();
  if (std::ranges::all_of(middle, [](char c) { return is_letter(c) || is_digit(c) || c == ' '; }))
    return found;
  const std::vector<std::string_view> characters = some_cells(middle, {"", middle.starts_with('[')});
  const auto is_sign = [](std::string_view c) { return contains("-_:/\\&~=>+·•–—→", c); };
  const auto first = std::find_if(characters.begin() + 1, characters.end(), is_sign);
  const std::string_view last = *(std::find_if_not(first, characters.end(), is_sign) - 1);
  if (first != characters.end()) found.push_back({{first->begin(), last.end()}});
  return found;
}

// "1. RGG" and "Row 0: R,G,G" count; "top,R,G,G" and "第一行：红绿绿" are names, which no cell has.
bool are_labels(std::span<const std::string_view> labels, const Table& table) {
  std::set<std::string_view> names;
  for (const std::string_view label : labels) {
    const auto has_it = [&](const Line& row) {
      const std::string_view text = row.text.substr(0, 1024);
      // The "RGR" of "RGR GGR" is a group of cells.
      return table.separator.is_none() && is_ascii(label) ? label.find_first_not_of(text) > label.size()
                                                          : contains(text, label);
    };
    if (kind_of(label) == kWord && count_in(label) < 0 && std::ranges::none_of(table.rows, has_it))
      names.insert(label);
  }
  return labels.size() > 1 && (names.size() == labels.size() || counts_up(labels));
}

// A first row that could as well be the size, as "2 2"; a comment, as "# R G"; or a header, as pandas writes
// "0,1,2,3". A rule under such a header all but settles it.
int first_row_cost(const Table& table, const Board& board) {
  if (board.rows() < 2 || board.cols() < 2 || table.separator.is_none()) return 0;
  const std::span<const Line> rows = table.rows;
  const std::string_view first = trim(rows[0].text);
  const std::string_view second = trim(rows[1].text);
  const auto recurs = [&](std::size_t col) {
    return board.cells().visit([&](auto ids) { return std::ranges::count(ids.subspan(col), ids[col]) > 1; });
  };
  // A third number is of the colors, which are then numbered from 1.
  if (table.width <= 3 && board.rows() > 2 && size_given(first, rows.size() - 1, table.width) &&
      (table.width == 2 || !recurs(2) ||
       (first.back() > '3' && first.ends_with(std::to_string(board.palette().size())) &&
        !board.find_color(0))))
    return 2;
  if (first.starts_with("# ") && !recurs(0) && has_substance(first)) return 2;
  if (second.find(". ") == 1 && is_digit(second[0]) && !second.ends_with('.')) return 8;  // A list's "2.".
  if (rows[1].gap >= Line::Gap::rule && (rows.size() == 2 || rows[2].gap != rows[1].gap) &&
      counts_up(some_cells(first, table.separator)))
    return table.width > 2 ? 5 : 3;
  const bool are_stripes = second.starts_with("1,2,3") || second.starts_with("0,1,2,3");
  return first.starts_with("0,1,2,3") && !are_stripes && counts_up(split(first, ",")) ? 2 : 0;
}

Diagnostic objection_to(const Line& line, Role role, const Table& table) {
  const std::string_view text = aside_text(line.whole);
  const Line& first = table.rows.front();
  const std::size_t cells = span_of(line.text.empty() ? line.whole : line.text, table.separator).count;
  const std::size_t wanted = span_of(first.text, table.separator).count;
  const std::size_t at = line.number;
  if (role == Role::other_size)
    return coded_at(at, "not-a-board", "the size is given as {}x{}, but {}x{} cells follow",
                    size_numbers(text).at(0), size_numbers(text).at(1), table.rows.size(), table.width);
  if (cells == wanted)
    return coded_at(at, "not-a-board", "{} is cut off from the other rows: part boards with a blank line",
                    quote(text));
  if (at != first.number)
    return coded_at(at, "ragged", "this row has {}, but line {} has {}", counted(cells, "cell"), first.number,
                    wanted);
  return coded_at(at, "ragged", "row {} has {}, but {} has {}", &line < &first ? 0 : table.rows.size(),
                  counted(cells, "cell"), &line < &first ? "a later one" : "the one before", wanted);
}

void refuse_tie(Table small, Table large) {
  if (small.rows.size() > large.rows.size()) std::swap(small, large);
  const Line& line = large.rows.front();
  if (small.rows.size() != large.rows.size() || small.width != large.width)
    throw Refusal(coded_at(
        line.number, "ambiguous", "{} can be read in two ways, as {} of {} or as {} of {}: give {} or {}",
        quote(trim(line.text)), counted(small.rows.size(), "row"), small.width,
        counted(large.rows.size(), "row"), large.width, size_option(small.rows.size(), small.width),
        size_option(large.rows.size(), large.width)));
  if (small.rows.front().number != line.number)
    throw Refusal(
        coded("ambiguous", "another board seems to start here: part boards with a blank line", line.number));
}

class ReadingSearch {
 public:
  ReadingSearch(const ReadOptions& options, bool is_trusted) : options_(options), is_trusted_(is_trusted) {}

  // For each separator and each first row, the lines that are as wide. The last two may be remarks all the
  // same. Returns whether a reading has no cost at all.
  bool add_readings(const Trimmed& way, std::size_t most_above) {
    const std::size_t filled =
        way.lines.size() - std::ranges::count_if(way.lines, is_empty_row, &Line::whole);
    for (const Separator separator : separators_of(way.lines, options_.format)) {
      spans_.clear();
      for (const Line& line : way.lines) spans_.push_back(span_of(line.text, separator));
      for (std::size_t start = 0; start < std::min(spans_.size(), most_above + 1); ++start) {
        for (std::size_t most = SIZE_MAX, cuts = 0; cuts < 3 && most > 0; ++cuts) {
          const Table table = table_from(way, separator, start, most);
          const std::size_t left_out = filled - std::min(filled, table.rows.size());
          if (table.width == 0 || std::cmp_greater_equal(way.cost + left_out, best_cost_ + kClearLead) ||
              (most_above == 0 && left_out > 0))
            break;
          const bool is_sound = (start == 0 || left_out < table.rows.size() + 6) && add_reading(way, table);
          if (best_cost_ == 0) return true;
          most = is_sound ? 0 : table.rows.size() - 1;
          if (is_sound) start += table.rows.size() - 1;
        }
      }
    }
    return false;
  }

  Reading winner() && {
    if (readings_.empty()) fail_as("no-board", "the board is empty");
    Reading& best = *std::ranges::min_element(readings_, {}, &Reading::cost);
    if (best.objection) throw Refusal(*best.objection);
    for (const Reading& rival : readings_) {
      // One that leaves out more, and mends nothing by it, is no rival.
      const bool is_rival = !rival.objection && rival.cost < best.cost + kClearLead &&
                            (rival.flaw != best.flaw || rival.cost == best.cost);
      if (is_rival && !options_.size && best.cost > 0) refuse_tie(best.table, rival.table);
    }
    return std::move(best);
  }

 private:
  // Empty rows and columns at the edges are no part of it, unless they make up the size that was asked for.
  Table table_from(const Trimmed& way, Separator separator, std::size_t start, std::size_t most_rows) const {
    const Size size = options_.size.value_or(Size{0, 0});
    Table table = {{}, separator};
    CellSpan all = {SIZE_MAX, SIZE_MAX, 0};
    for (std::size_t rows = 1; rows <= std::min(most_rows, spans_.size() - start); ++rows) {
      const CellSpan span = spans_[start + rows - 1];
      all = {std::min(all.count, span.count), std::min(all.first, span.end == 0 ? SIZE_MAX : span.first),
             std::max(all.end, span.end)};
      if (all.end > all.count || way.lines[start + rows - 1].text.data() == nullptr ||
          (all.end == 0 && !options_.size))
        break;
      if (all.end == 0 || (span.end == 0 && std::cmp_greater(rows, size.rows))) continue;
      const bool is_asked = std::cmp_equal(all.count, size.cols);
      table = {std::span(way.lines).subspan(start, rows), separator, is_asked ? 0 : all.first,
               is_asked ? all.count : all.end - all.first};
    }
    return table;
  }

  // Returns whether it is sound, so that no more need be left out.
  bool add_reading(const Trimmed& way, const Table& table) {
    Table sample = table;
    sample.rows = table.rows.first(std::min(table.rows.size(), kSampledRows));
    sample.width = std::min(table.width, kSampledColumns);
    const auto start = static_cast<std::size_t>(table.rows.data() - way.lines.data());
    if (!way.labels.empty() && !are_labels(std::span(way.labels).subspan(start, sample.rows.size()), sample))
      return false;
    Reading reading = {table};
    try {
      const Board& board = reading.sample.emplace(board_of(sample, options_, reading.notes));
      if (is_far_fetched(reading, board, way)) return false;
      score_board(reading, board);
    } catch (const InputError& error) {
      reading.objection = diagnostic_of(error);
      reading.flaw = Flaw::kFatal * (reading.objection->line == table.rows.front().number ? 3 : 1);
    }
    // Labels or a bullet could have been a column, and a rule a row.
    if (!way.labels.empty())
      reading.notes.push_back(coded("set-aside", "what starts each row was taken as its label"));
    if (way.cost > 0 && may_stand_ && way.labels.empty())
      reading.notes.push_back(coded("set-aside", "signs around or between the rows were left out"));
    reading.cost = way.cost + (table.separator.is_usual() ? 0 : 1) + reading.flaw;
    if (reading.cost >= best_cost_ + kClearLead) return false;
    score_asides(reading, way.lines, start);
    best_cost_ = std::min(best_cost_, reading.cost);
    may_stand_ = may_stand_ || (way.cost == 0 && !reading.objection);
    readings_.push_back(std::move(reading));
    return readings_.back().flaw == 0 && !readings_.back().objection;
  }

  // Cutting "x = 1.5" some odd way gives a few cells too. Such a reading needs a board that bears it out.
  bool is_far_fetched(const Reading& reading, const Board& board, const Trimmed& way) const {
    const Table& table = reading.table;
    const std::vector<Color>& palette = board.palette();
    const bool is_odd = !table.separator.is_usual();
    const bool is_guess = is_odd || !way.labels.empty() ||
                          table.rows.size() + (table.rows.size() > 1 ? 1 : 0) < way.lines.size();
    const auto is_word = [](const Color& color) { return kind_of(color.name) == kWord; };
    if (is_odd && (palette.size() < 2 || !reading.notes.empty() || !has_substance(palette[0].name)))
      return true;
    if (is_guess && 3 * palette.size() > 2 * board.cells().size() && std::ranges::any_of(palette, is_word))
      return true;
    if (table.width > 1 || options_.format > Format::rows) return false;
    // One word to a line is a row of characters, unless it is a color's name.
    return !way.labels.empty() || (way.cost > 0 && way.lines.front().number == way.lines.back().number) ||
           (!table.separator.is_none() && !std::ranges::all_of(palette, is_one_cell, &Color::name));
  }

  void score_board(Reading& reading, const Board& board) const {
    const Table& table = reading.table;
    if (is_trusted_ && !options_.size) return;
    const Flaw flaw = flaw_of(board, table.cut());
    reading.flaw = std::max(flaw.cost, first_row_cost(table, board));
    // The "r" of the title "Hard" is no spelling of R.
    if (table.separator.is_none() && !reading.notes.empty() && reading.notes.back().code == "case")
      reading.flaw += 3;
    if (!is_trusted_)
      reading.objection = flaw.objection(table.rows.size(), table.width, table.rows[flaw.row].number);
    const Size own = {static_cast<int>(table.rows.size()), static_cast<int>(table.width)};
    if (options_.size)
      reading.flaw = std::min(reading.flaw, 10) + (folds_to(own, *options_.size) ? 0 : kOtherSizeCost);
  }

  // The nearest line that cannot be left out is the likeliest cause. A board must also outweigh its remarks.
  static void score_asides(Reading& reading, std::span<const Line> lines, std::size_t start) {
    const Table& table = reading.table;
    const std::size_t end = start + table.rows.size();
    std::pair<const Line*, Role> worst = {nullptr, Role::filler};
    std::size_t remarks = 0;
    bool is_slight = false;
    for (std::size_t i = start == 0 ? end : 0; i < lines.size() && remarks <= kMostAsides;
         i = i + 1 == start ? end : i + 1) {
      if (is_empty_row(lines[i].whole)) continue;
      const Role role = reading.sample ? role_of(lines[i], table, reading.sample->palette()) : Role::row;
      reading.asides.emplace_back(lines[i], role);
      reading.cost += kAsideCosts.at(static_cast<std::size_t>(role));
      if (role < Role::remark) continue;
      const bool is_title = i < start && (has_lower_case(lines[i].whole) || !is_ascii(lines[i].whole));
      is_slight = ++remarks > std::clamp<std::size_t>(table.rows.size(), 2, kMostAsides) || is_slight ||
                  !reading.sample ||
                  (table.rows.size() == 1 && (!is_title || reading.sample->palette().size() == table.width));
      if (worst.first == nullptr || (role > Role::remark && (i < start || worst.second == Role::remark)))
        worst = {&lines[i], role};
    }
    if (worst.second <= Role::remark && !is_slight) return;
    reading.cost += kLostRowCost;
    if (!reading.objection) reading.objection = objection_to(*worst.first, worst.second, table);
  }

  const ReadOptions& options_;
  bool is_trusted_;
  bool may_stand_ = false;       // The lines would be a board with their margins.
  std::vector<CellSpan> spans_;  // Of the lines in hand, by the separator in hand.
  std::vector<Reading> readings_;
  int best_cost_ = INT32_MAX - kClearLead;
};

}  // namespace

Reading best_reading(std::vector<Trimmed>& ways, const ReadOptions& options, bool is_trusted) {
  ReadingSearch search(options, is_trusted);
  // Most boards are read as they stand, by the first separator that gives a flawless one.
  if (!search.add_readings(ways.front(), 0)) {
    if (options.format != Format::chars) add_trimmings(ways, options.size.has_value());
    // The most trimmed are the likeliest, and their scores rule out most others.
    for (std::size_t end = ways.size(); end > 0; --end) search.add_readings(ways[end - 1], kMostAsides);
  }
  return std::move(search).winner();
}

}  // namespace minpaint::formats
