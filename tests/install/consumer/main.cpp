#include <iostream>
#include <minpaint/minpaint.hpp>

int main() {
  const auto board = minpaint::Board::from_rows({"RRG", "B.G"});
  const auto result = minpaint::flood(board, {.target = "G"}, {.threads = 2});
  std::cout << result.count() << ' ' << to_string(result.status) << '\n';
}
