// Times the flood solver's portable kernels beside the best that this processor has, on one thread.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <sstream>

#include "flood/solve.hpp"
#include "formats/position.hpp"
#include "formats/reader.hpp"

namespace {

using namespace minpaint;

double cpu_seconds_for(const std::vector<formats::Record>& records, search::Instructions instructions) {
  const std::clock_t start = std::clock();
  for (const formats::Record& record : records)
    search::solve(record.board, formats::flood_options(record), {}, {.instructions = instructions});
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr int kRounds = 3;
  for (int i = 1; i < argc; ++i) {
    std::ostringstream text;
    text << std::ifstream(argv[i]).rdbuf();
    const std::vector<formats::Record> records = formats::read_records(text.str());
    std::vector<double> best;
    std::vector<double> portable;
    for (int round = 0; round < kRounds; ++round) {
      best.push_back(cpu_seconds_for(records, search::best_instructions()));
      portable.push_back(cpu_seconds_for(records, search::Instructions::portable));
    }
    fmt::print("{}: {:.2f} s, portable {:.2f} s, {:.2f} times\n", argv[i], std::ranges::min(best),
               std::ranges::min(portable), std::ranges::min(portable) / std::ranges::min(best));
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
