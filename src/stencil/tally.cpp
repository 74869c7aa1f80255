#include "stencil/tally.hpp"

#include <algorithm>
#include <numeric>
#include <type_traits>
#include <utility>

namespace minpaint::stencils {
namespace {

using Bytes = std::span<const std::uint8_t>;

class Table {
 public:
  Table(int zones, int colors)
      : zones_(zones), colors_(colors), counts_(static_cast<std::size_t>(zones) * colors) {}

  int colors() const { return colors_; }
  int& at(int zone, int color) { return counts_[static_cast<std::size_t>(zone) * colors_ + color]; }
  void add_unless_hole(int zone, std::uint8_t color, int cells) {
    if (color < colors_) at(zone, color) += cells;
  }

  std::vector<ColorCounts> color_counts() {
    std::vector<ColorCounts> all(zones_);
    for (int zone = 0; zone < zones_; ++zone) {
      for (int color = 0; color < colors_; ++color) {
        if (at(zone, color) > 0) all[zone].push_back({color, at(zone, color)});
      }
    }
    return all;
  }

 private:
  int zones_;
  int colors_;
  std::vector<int> counts_;
};

// Adds the cells at even places of `run` to one zone and those at odd places to another, or the same.
void count_run(Bytes run, int even_zone, int odd_zone, LaneCounter counter, Table& table) {
  while (run.size() >= kLanes) {
    const int steps = static_cast<int>(std::min<std::size_t>(run.size() / kLanes, kMostSteps));
    const LaneCounts counts = counter(run.data(), kLanes, steps, table.colors());
    for (int color = 0; color < table.colors(); ++color) {
      std::uint16_t even = 0;
      std::uint16_t odd = 0;
      for (int lane = 0; lane < kLanes; lane += 2) {
        even += counts[color][lane];
        odd += counts[color][lane + 1];
      }
      table.at(even_zone, color) += even;
      table.at(odd_zone, color) += odd;
    }
    run = run.subspan(static_cast<std::size_t>(steps) * kLanes);
  }
  for (std::size_t i = 0; i < run.size(); ++i)
    table.add_unless_hole(i % 2 == 0 ? even_zone : odd_zone, run[i], 1);
}

// A letter has at most two cells a row: count the whole board as the rest, then move those over.
void count_letter(const Board& board, Bytes cells, const Zoning& zoning, LaneCounter counter, Table& table) {
  count_run(cells, 1, 1, counter, table);
  const auto move_to_letter = [&](Place place) {
    table.add_unless_hole(0, cells[board.index_of(place)], 1);
    table.add_unless_hole(1, cells[board.index_of(place)], -1);
  };
  for (int row = 0; row < board.rows(); ++row) {
    const int col = zoning.letter_column(row);
    const int mirrored = board.cols() - 1 - col;
    move_to_letter({row, col});
    if (mirrored != col) move_to_letter({row, mirrored});
  }
}

void count_rows(const Board& board, Bytes cells, const Zoning& zoning, LaneCounter counter, Table& table) {
  for (int row = 0; row < board.rows(); ++row) {
    count_run(cells.subspan(board.index_of({row, 0}), board.cols()), zoning.zone_at({row, 0}),
              zoning.zone_at({row, 1}), counter, table);
  }
}

void count_columns(const Board& board, Bytes cells, LaneCounter counter, Table& table) {
  const int in_lanes = board.cols() - board.cols() % kLanes;
  for (int top = 0, steps = 0; top < board.rows(); top += steps) {
    steps = std::min(board.rows() - top, kMostSteps);
    for (int left = 0; left < in_lanes; left += kLanes) {
      const LaneCounts counts =
          counter(&cells[board.index_of({top, left})], board.cols(), steps, table.colors());
      for (int lane = 0; lane < kLanes; ++lane) {
        for (int color = 0; color < table.colors(); ++color)
          table.at(left + lane, color) += counts[color][lane];
      }
    }
  }
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = in_lanes; col < board.cols(); ++col)
      table.add_unless_hole(col, cells[board.index_of({row, col})], 1);
  }
}

// Empty unless each cell is stored in a byte.
Bytes bytes_of(const Board& board) {
  return board.cells().visit([](auto ids) {
    if constexpr (std::is_same_v<decltype(ids), Bytes>) {
      return ids;
    } else {
      return Bytes();
    }
  });
}

std::vector<ColorCounts> tally_in_table(const Board& board, const Zoning& zoning, LaneCounter counter) {
  Table table(zoning.size(), static_cast<int>(board.palette().size()));
  const Bytes cells = bytes_of(board);
  const std::optional<Shape> shape = zoning.shape();
  if (!shape || cells.empty() || table.colors() > kMostLaneColors) {
    for_each_cell(board, [&](Place place, int color) { ++table.at(zoning.zone_at(place), color); });
  } else if (shape == Shape::y || shape == Shape::x) {
    count_letter(board, cells, zoning, counter, table);
  } else if (shape == Shape::columns) {
    count_columns(board, cells, counter, table);
  } else {
    count_rows(board, cells, zoning, counter, table);
  }
  return table.color_counts();
}

// Sorts the cells by zone, so that one row of counters serves every zone in turn.
std::vector<ColorCounts> tally_zone_by_zone(const Board& board, const Zoning& zoning) {
  std::vector<int> first(zoning.size() + 1);
  for_each_cell(board, [&](Place place, int) { ++first[zoning.zone_at(place)]; });
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<int> colors(first.back());
  for_each_cell(board, [&](Place place, int color) { colors[--first[zoning.zone_at(place)]] = color; });

  std::vector<ColorCounts> all(zoning.size());
  std::vector<int> counts(board.palette().size());
  for (int zone = 0; zone < zoning.size(); ++zone) {
    for (int i = first[zone]; i < first[zone + 1]; ++i) {
      if (counts[colors[i]]++ == 0) all[zone].push_back({colors[i], 0});
    }
    for (ColorCount& color_count : all[zone]) color_count.cells = std::exchange(counts[color_count.color], 0);
  }
  return all;
}

}  // namespace

std::vector<ColorCounts> tally(const Board& board, const Zoning& zoning, LaneCounter counter) {
  const std::uint64_t table_size = static_cast<std::uint64_t>(zoning.size()) * board.palette().size();
  return table_size <= board.cells().size() ? tally_in_table(board, zoning, counter)
                                            : tally_zone_by_zone(board, zoning);
}

}  // namespace minpaint::stencils
