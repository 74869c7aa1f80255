#include "formats/rows/readings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Role = Aside::Role;

constexpr std::size_t kSampledRows = 64;
constexpr std::size_t kSampledColumns = 256;
constexpr std::size_t kMostAsides = 12;  // On each side.
constexpr int kClearLead = 3;
constexpr int kLostRowCost =
    Flaw::kFatal + 10;              // A flaw of the whole text is the likelier cause of a refusal.
constexpr int kOtherSizeCost = 15;  // Less than that of dropping a row to get the size that was asked for.
constexpr std::array<int, 5> kAsideCosts = {1, 1, 2, 2, 3};  // By role.

// The signs after the first cell of a line: the "-" of "R-G-G", or the "->" of "R -> G".
std::string_view sign_after_first_cell(std::string_view line) {
  const auto is_sign = [](std::string_view c) { return is_utf8(c) && contains("-_:/\\&~=>+·•–—→", c); };
  line = trim(line).substr(0, 64);
  if (line.empty()) return {};
  const std::size_t held = line.front() == '"' ? line.find('"', 1) + 1 : held_length(line);
  held > 0 ? line.remove_prefix(held) : static_cast<void>(take_character(line));
  for (std::string_view rest = line; !rest.empty() && !is_sign(take_character(rest));) line = rest;
  std::string_view rest = line;
  for (std::string_view after = rest; !after.empty() && is_sign(take_character(after));) rest = after;
  return line.substr(0, line.size() - rest.size());
}

// In the order in which they are preferred.
std::vector<Separator> separators_of(std::span<const Line> lines, Format format) {
  if (format == Format::chars) return {{}};
  if (format == Format::words) return {{" "}};
  if (lines.size() > 2 * kMostAsides + 4) lines = lines.subspan(lines.size() / 2, 4);
  const auto any_line = [&](const auto& holds) { return std::ranges::any_of(lines, holds, &Line::text); };
  // Most boards have only letters or digits, with spaces between them or with none.
  const auto has_sign = [](std::string_view line) {
    return !std::ranges::all_of(line.substr(0, kSampledColumns),
                                [](char c) { return is_letter(c) || is_digit(c) || c == ' '; });
  };
  const bool has_signs = any_line(has_sign);
  std::vector<Separator> found;
  for (const Separator& usual : kUsualSeparators) {
    if ((has_signs || usual.is_spaces()) &&
        any_line([&](std::string_view line) { return divides(line, usual); }) &&
        (format != Format::csv || usual.is_delimiter()))
      found.push_back(usual);
  }
  if (format == Format::csv) return found.empty() ? std::vector<Separator>{{","}} : found;
  const std::string_view middle = trim(lines[lines.size() / 2].text);
  if (found.empty() && middle.size() > 2 && middle.size() < 48 && kind_of(middle) == kColorName)
    found.push_back({" "});  // A column.
  if (has_signs && any_line([](std::string_view line) {
        line = trim(line).substr(0, kSampledColumns);
        return chat_code_length(line) > 0 || contains(line, "色") || contains(line, "[") ||
               contains(line, "(");
      }))
    found.push_back({"", true});
  found.emplace_back();
  if (const std::string_view sign = has_signs ? sign_after_first_cell(middle) : ""; !sign.empty())
    found.push_back({sign});
  return found;
}

// A first row that could as well be the size, "2 2"; or a header, under a rule or as pandas writes it.
int first_row_cost(const Table& table, const Board& board, std::size_t ruled_off) {
  const auto name = [&](int row, int col) {
    return board.at({row, col}) == kHole ? "." : std::string_view(board.palette()[board.at({row, col})].name);
  };
  if (board.rows() < 2 || board.cols() < 2 || table.separator.is_none()) return 0;
  const Line& first = table.rows.front();
  // The "1." of a numbered list is a number too.
  CellCursor cursor(first.text, table.separator);
  if (const std::string_view cell = cursor.next().value_or("");
      cell.size() == 2 && cell.ends_with('.') && !cursor.next().value_or("").ends_with('.'))
    return 8;
  const bool has_numbers = kind_of(name(1, 1)) == kNumber || kind_of(name(1, 0)) == kNumber;
  if (table.width <= 3 && (board.rows() > 2 || !has_numbers) &&
      size_given(first.text, table.rows.size() - 1, table.width)) {
    if (!has_numbers) return 6;
    // A third number, of colors, must not be one of them.
    bool recurs = false;
    for (std::size_t cell = 3; cell < board.cells().size(); ++cell)
      recurs = recurs || board.cells()[cell] == board.cells()[2];
    const bool counts_colors = table.width == 3 && board.palette().size() > 3 &&
                               name(0, 2) == std::to_string(board.palette().size()) && !board.find_color(0);
    if (table.width == 2 || !recurs || counts_colors) return 2;
  }
  bool first_recurs = false;
  for (std::size_t cell = 1; cell < board.cells().size(); ++cell)
    first_recurs = first_recurs || board.cells()[cell] == board.cells()[0];
  if (name(0, 0) == "#" && table.separator.is_spaces() && !first_recurs && has_substance(first.text))
    return 2;
  const bool is_ruled_off = first.number == ruled_off;
  if (!is_ruled_off && (table.separator.mark != "," || table.width < 4 || name(0, 0) != "0")) return 0;
  const std::vector<std::string_view> cells = some_cells(first.text, table.separator);
  if (!counts_up(cells)) return 0;
  if (is_ruled_off) return table.width > 2 ? 5 : 3;
  const bool are_stripes =
      std::ranges::is_permutation(cells, some_cells(table.rows[1].text, table.separator)) ||
      (name(1, 0) == name(0, 1) && name(1, 1) == name(0, 2) && name(1, 2) == name(0, 3));
  return are_stripes ? 0 : 2;
}

Diagnostic objection_to(const Aside& aside, const Table& table, std::size_t row_count) {
  const std::string_view text = trim(aside.line.text);
  const std::size_t line = aside.line.number;
  const std::size_t cells = span_of(aside.line.text, table.separator).count;
  const Line& first = table.rows.front();
  if (aside.role == Role::unread_setting)
    return coded("unused-setting",
                 fmt::format("{} speaks of a setting that cannot be read: give {} or {}", quote(text),
                             option("target"), option("origin")),
                 line);
  if (aside.role == Role::other_size) {
    const std::vector<std::size_t> numbers = size_numbers(text);
    return coded("not-a-board",
                 fmt::format("the size is given as {}x{}, but {}x{} cells follow", numbers.at(0),
                             numbers.at(1), table.rows.size(), table.width),
                 line);
  }
  if (cells == row_count)
    return coded(
        "not-a-board",
        fmt::format("{} is cut off from the other rows: part boards with a blank line, and nothing else",
                    quote(text)),
        line);
  if (line == first.number) {
    const bool is_before = text.data() < first.text.data();
    return coded("ragged",
                 fmt::format("row {} has {}, but {} has {}", is_before ? 0 : table.rows.size(),
                             counted(cells, "cell"), is_before ? "a later one" : "the one before", row_count),
                 line);
  }
  return coded(
      "ragged",
      fmt::format("this row has {}, but line {} has {}", counted(cells, "cell"), first.number, row_count),
      line);
}

class ReadingSearch {
 public:
  ReadingSearch(const ReadOptions& options, bool is_trusted) : options_(options), is_trusted_(is_trusted) {}

  // Most boards are read as they stand, by the first separator that gives a flawless one.
  std::optional<Reading> plain_reading(const Trimmed& way) {
    for (const Separator separator : separators_of(way.lines, options_.format)) {
      measure(way, separator);
      const std::size_t width = std::ranges::max(spans_, {}, &CellSpan::end).end;
      if (width == 0 ||
          !std::ranges::all_of(spans_, [&](const CellSpan& span) { return span.count >= width; }))
        continue;
      std::optional<Reading> reading = scored(way, separator, 0, spans_.size());
      if (reading && !reading->objection &&
          reading->cost == (is_trusted_ && !options_.size ? reading->flaw : 0))
        return reading;
    }
    return std::nullopt;
  }

  // For each separator and each width that a line has, the longest run of such lines.
  void add_readings(const Trimmed& way) {
    for (const Separator separator : separators_of(way.lines, options_.format)) {
      measure(way, separator);
      std::vector<std::size_t> widths;
      for (std::size_t i = 0; i < std::min(spans_.size(), kSampledRows); ++i) {
        const std::size_t width = spans_[i].end;
        if (width == 0 || std::ranges::count(widths, width) > 0 || widths.size() > kMostAsides) continue;
        widths.push_back(width);
        const auto [start, end] = longest_run(width);
        add_with_headings(way, separator, start, end);
      }
    }
  }

  Reading winner() && {
    if (readings_.empty()) fail_as("no-board", "the board is empty");
    Reading& best = *std::ranges::min_element(readings_, {}, &Reading::cost);
    if (best.objection) throw Refusal(*best.objection);
    for (const Reading& rival : readings_) {
      // One that leaves out more, and mends nothing by it, is no rival.
      if (!options_.size && !rival.objection && rival.cost < best.cost + kClearLead &&
          (rival.flaw != best.flaw || rival.cost == best.cost))
        refuse_tie(best.table, rival.table);
    }
    return std::move(best);
  }

 private:
  void measure(const Trimmed& way, Separator separator) {
    spans_.resize(way.lines.size());
    std::ranges::transform(way.lines, spans_.begin(),
                           [&](const Line& line) { return span_of(line.text, separator); });
  }

  std::pair<std::size_t, std::size_t> longest_run(std::size_t width) const {
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t start = 0, at = 0; at < spans_.size(); ++at) {
      if (spans_[at].end > width || spans_[at].count < width) start = at + 1;
      if (at + 1 - start > best.second - best.first) best = {start, at + 1};
    }
    return best;
  }

  // Each line that is left out costs something, so most readings need no scoring.
  static int least_cost(const Trimmed& way, std::size_t start, std::size_t end) {
    std::size_t left_out = way.outside.size() + way.lines.size() - (end - start);
    for (std::size_t i = 0; i < way.lines.size() && left_out < kSampledRows; i = i + 1 == start ? end : i + 1)
      left_out -= (i < start || i >= end) && is_empty_row(way.lines[i].text) ? 1 : 0;
    const bool is_slight = left_out > end - start + kMostAsides / 2;
    return way.cost + static_cast<int>(std::min(left_out, kSampledRows)) + (is_slight ? kLostRowCost : 0);
  }

  // A title or a remark may be as wide as a row.
  void add_with_headings(const Trimmed& way, Separator separator, std::size_t start, std::size_t end) {
    for (std::size_t bottom = 0; bottom < 3; ++bottom) {
      for (std::size_t top = 0; top < 5 && start + top + bottom < end; ++top) {
        if (least_cost(way, start + top, end - bottom) >= best_cost_ + kClearLead) break;
        std::optional<Reading> reading = scored(way, separator, start + top, end - bottom);
        if (!reading) break;
        const bool is_flawless = reading->flaw == 0 && !reading->objection;
        best_cost_ = std::min(best_cost_, reading->cost);
        readings_.push_back(std::move(*reading));
        if (is_flawless) return;
      }
    }
  }

  // Empty rows and columns at the edges are no part of it, unless they make up the size that was asked for.
  Table table_of(const Trimmed& way, Separator separator, std::size_t start, std::size_t end) const {
    const Size size = options_.size.value_or(Size{0, 0});
    const auto is_short = [&] { return std::cmp_less_equal(end - start, size.rows); };
    while (start < end && spans_[end - 1].end == 0 && !is_short()) --end;
    while (start < end && spans_[start].end == 0 && !is_short()) ++start;
    CellSpan all = {SIZE_MAX, SIZE_MAX, 0};
    for (const CellSpan& span : std::span(spans_).subspan(start, end - start))
      all = {std::min(all.count, span.count), span.end == 0 ? all.first : std::min(all.first, span.first),
             std::max(all.end, span.end)};
    if (std::cmp_equal(all.count, size.cols) && all.end > 0) all = {all.count, 0, all.count};
    return {std::span(way.lines).subspan(start, end - start), separator, all.first,
            all.end - std::min(all.first, all.end)};
  }

  std::optional<Reading> scored(const Trimmed& way, Separator separator, std::size_t start,
                                std::size_t end) const {
    Reading reading = {.table = table_of(way, separator, start, end), .notes = way.notes, .cost = way.cost};
    const Table& table = reading.table;
    if (table.width == 0) return std::nullopt;
    Table sample = table;
    sample.rows = table.rows.first(std::min(table.rows.size(), kSampledRows));
    sample.width = std::min(table.width, kSampledColumns);
    try {
      const Board& board = reading.board.emplace(board_of(sample, options_.match_case, reading.notes));
      if (is_far_fetched(reading, board, way)) return std::nullopt;
      score_board(reading, board, way);
    } catch (const OnlyHoles&) {  // NOLINT(bugprone-empty-catch): the rest may have colors, or it is a mask.
    } catch (const InputError& error) {
      reading.objection = diagnostic_of(error);
      reading.flaw = Flaw::kFatal * (reading.objection->line == table.rows.front().number ? 3 : 1);
    }
    if (least_cost(way, start, end) + reading.flaw < best_cost_ + kClearLead) {
      score_asides(reading, way);
    } else {
      reading.cost += kLostRowCost;
    }
    reading.cost += reading.flaw + (separator.is_usual() ? 0 : 1);
    if (sample.rows.size() < table.rows.size() || sample.width < table.width) {
      reading.board.reset();
      reading.notes = way.notes;
    }
    return reading;
  }

  // Cutting "x = 1.5" some odd way gives a few cells too. Such a reading needs a board that bears it out.
  bool is_far_fetched(const Reading& reading, const Board& board, const Trimmed& way) const {
    const Table& table = reading.table;
    const std::vector<Color>& palette = board.palette();
    const auto is_word = [](const Color& color) { return kind_of(color.name) == kWord; };
    const bool is_odd = !table.separator.is_usual();
    if (is_odd && (palette.size() < 2 || reading.notes.size() > way.notes.size() ||
                   !has_substance(palette.front().name)))
      return true;
    const bool is_guess =
        is_odd || way.had_labels ||
        table.rows.size() + 1 < way.lines.size() + way.outside.size() + (table.rows.size() == 1 ? 1 : 0);
    if (is_guess && 3 * palette.size() > 2 * board.cells().size() && std::ranges::any_of(palette, is_word))
      return true;
    const bool was_one_line = way.cost > 0 && way.lines.front().number == way.lines.back().number;
    return table.width == 1 &&
           (way.had_labels || was_one_line || (!table.separator.is_none() && !may_be_column(board)));
  }

  // One word to a line is a row of characters, unless it is a color's name.
  bool may_be_column(const Board& board) const {
    const auto is_cell = [](const Color& color) {
      return is_one_character(color.name) || kind_of(color.name) == kColorName;
    };
    return options_.format == Format::words || options_.format == Format::csv ||
           std::ranges::all_of(board.palette(), is_cell);
  }

  void score_board(Reading& reading, const Board& board, const Trimmed& way) const {
    const Table& table = reading.table;
    const Flaw flaw = flaw_of(board, table.cut());
    reading.flaw = std::max(flaw.cost, first_row_cost(table, board, way.ruled_off));
    // Among signs alone, "|" and ";" may be colors too.
    if (table.separator.is_delimiter() && !has_substance(board.palette().front().name) &&
        reading.notes.size() > way.notes.size())
      reading.flaw += 1;
    if (is_trusted_) reading.flaw = std::min(reading.flaw, Flaw::kFatal / 2);
    if (flaw.is_fatal() && !is_trusted_) reading.objection = formats::objection_to(table, flaw);
    if (!options_.size) return;
    const Size size = *options_.size;
    const bool folds = std::min(table.rows.size(), table.width) == 1 &&
                       table.rows.size() * table.width == static_cast<std::size_t>(size.rows) * size.cols;
    if (!folds && (std::ssize(table.rows) != size.rows || std::cmp_not_equal(table.width, size.cols)))
      reading.flaw += kOtherSizeCost;
  }

  void score_asides(Reading& reading, const Trimmed& way) const {
    const Table& table = reading.table;
    const auto start = static_cast<std::size_t>(table.rows.data() - way.lines.data());
    const std::size_t end = start + table.rows.size();
    const std::size_t count = way.outside.size() + way.lines.size() - table.rows.size();
    if (count == 0) return;
    std::vector<Line> lines(way.outside.begin(),
                            way.outside.begin() + std::min(way.outside.size(), kSampledRows));
    lines.insert(lines.end(), way.lines.begin() + (start - std::min(start, kSampledRows)),
                 way.lines.begin() + start);
    lines.insert(lines.end(), way.lines.begin() + end,
                 way.lines.begin() + std::min(way.lines.size(), end + kSampledRows));
    std::ranges::sort(lines, {}, [](const Line& line) { return line.text.data(); });
    const std::vector<Color> none;
    std::size_t remarks = count - lines.size();
    for (const Line& line : lines) {
      Role role = role_of(line, table, reading.board ? reading.board->palette() : none);
      if (role == Role::unread_setting && (options_.has_target || options_.has_origin)) role = Role::remark;
      reading.asides.push_back({line, role});
      if (role >= Role::remark) ++remarks;
      if (!is_empty_row(line.text))
        reading.cost += kAsideCosts.at(static_cast<std::size_t>(std::min(role, Role::remark)));
    }
    // The nearest line is the likeliest cause. A board must also outweigh the text around it.
    const Aside* worst = nullptr;
    const bool is_slight =
        remarks > std::min(std::max<std::size_t>(table.rows.size(), 2), 2 * kMostAsides) || !reading.board;
    for (const Aside& aside : reading.asides) {
      const bool is_title = aside.line.number < table.rows.front().number &&
                            (has_lower_case(aside.line.text) || !is_ascii(aside.line.text));
      const bool objects =
          aside.role > Role::remark ||
          (aside.role == Role::remark && (is_slight || (table.rows.size() == 1 && !is_title)));
      const bool is_surer = worst == nullptr || (aside.role > Role::remark && worst->role == Role::remark);
      if (objects && (is_surer || (aside.line.number < table.rows.front().number &&
                                   (aside.role > Role::remark || worst->role == Role::remark))))
        worst = &aside;
    }
    if (worst == nullptr && lines.size() < count) worst = &reading.asides.back();
    if (worst == nullptr) return;
    reading.cost += kLostRowCost;
    if (!reading.objection) reading.objection = objection_to(*worst, table, spans_[start].count);
  }

  static void refuse_tie(const Table& best, const Table& rival) {
    const auto cells = [](const Table& table) { return std::pair(table.rows.size(), table.width); };
    const auto [small, large] =
        std::minmax(best, rival, [&](const Table& a, const Table& b) { return cells(a) < cells(b); });
    const Line& line = large.rows.front();
    if (cells(small) != cells(large)) {
      throw Refusal(coded("ambiguous",
                          fmt::format("{} can be read in two ways, as {} of {} or as {} of {}: give {} or {}",
                                      quote(trim(line.text)), counted(small.rows.size(), "row"), small.width,
                                      counted(large.rows.size(), "row"), large.width,
                                      size_option(small.rows.size(), small.width),
                                      size_option(large.rows.size(), large.width)),
                          line.number));
    }
    if (small.rows.front().number != line.number)
      throw Refusal(coded("ambiguous", "another board seems to start here: part boards with a blank line",
                          line.number));
  }

  const ReadOptions& options_;
  bool is_trusted_;
  std::vector<CellSpan> spans_;  // Of the lines in hand, by the separator in hand.
  std::vector<Reading> readings_;
  int best_cost_ = INT32_MAX - kClearLead;
};

}  // namespace

Reading best_reading(std::vector<Trimmed>& ways, const ReadOptions& options, bool is_trusted) {
  ReadingSearch search(options, is_trusted);
  if (std::optional<Reading> plain = search.plain_reading(ways.front())) return std::move(*plain);
  if (options.format != Format::chars) add_trimmings(ways, options.size.has_value());
  // The most trimmed are the likeliest, and their scores rule out most others.
  for (std::size_t end = ways.size(); end > 0; --end) search.add_readings(ways[end - 1]);
  return std::move(search).winner();
}

Diagnostic objection_to(const Table& table, const Flaw& flaw) {
  return flaw.refusal(table.rows.size(), table.width, table.rows[flaw.row].number);
}

}  // namespace minpaint::formats
