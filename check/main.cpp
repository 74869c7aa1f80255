// minpaint-check: verifies the certificates that `minpaint flood --certificate` writes. To audit it, read
// claim.hpp, certificate.cpp, claim.cpp, regions.hpp, chains.hpp, sides.hpp and blobs.hpp, in that order.
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "certificate.hpp"
#include "graph.hpp"

namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 28;
constexpr std::size_t kLongestError = 200;
constexpr const char* kUsage =
    "Usage: minpaint-check FILE\n"
    "Verifies each certificate in FILE, or in standard input for -, and prints a line of JSON about it.\n"
    "Exits with 0 if all are verified, 1 if not, and 2 if the file cannot be read.\n";

// Keeps one byte more than a line may have.
bool read_line(std::streambuf& input, std::string& line) {
  line.clear();
  for (int byte = input.sbumpc(); byte != '\n'; byte = input.sbumpc()) {
    if (byte == EOF) return !line.empty();
    if (line.size() <= kLongestLine) line += static_cast<char>(byte);
  }
  return true;
}

bool report(int index, const std::string& line) {
  nlohmann::ordered_json verdict = {{"index", index}, {"verified", false}};
  try {
    minpaint::check::require(line.size() <= kLongestLine, "the line is longer than 256 MiB");
    const int count = minpaint::check::verify(line);
    verdict.update({{"verified", true}, {"count", count}});
  } catch (const std::bad_alloc&) {
    verdict["error"] = "the certificate does not fit in memory";
  } catch (const nlohmann::json::exception& error) {
    const std::string cause = error.what();
    verdict["error"] = "the certificate is damaged: " + cause.substr(cause.find(' ') + 1, kLongestError);
  } catch (const std::exception& error) {
    verdict["error"] = error.what();
  }
  std::cout << verdict.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) << '\n' << std::flush;
  return verdict["verified"];
}

int check_each(std::streambuf& input) {
  int count = 0;
  bool all_verified = true;
  for (std::string line; read_line(input, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) all_verified &= report(count++, line);
  }
  if (count == 0) std::cerr << "minpaint-check: the file holds no certificate\n";
  return all_verified && count > 0 && std::cout ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string name = argc == 2 ? argv[1] : "";
  if (name.empty() || name == "--help" || name == "-h") {
    (name.empty() ? std::cerr : std::cout) << kUsage;
    return name.empty() ? 2 : 0;
  }
  std::ios::sync_with_stdio(false);
  if (name == "-") return check_each(*std::cin.rdbuf());
  const std::ifstream file(name, std::ios::binary);
  minpaint::check::require(file.is_open(), "");
  return check_each(*file.rdbuf());
} catch (const std::exception&) {
  std::cerr << "minpaint-check: cannot read the file: " << std::strerror(errno) << '\n';
  return 2;
}
