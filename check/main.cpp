// minpaint-check: verifies the certificates that `minpaint flood --certificate` writes. To audit it, read:
//
//   graph.hpp, line.cpp, patches.hpp, board.cpp, record.cpp   the input, and the game
//   claim.hpp, certificate.cpp                                plans, and how their bounds add up
//   claim.cpp, row.cpp, needed.cpp                            evidence that stands alone
//   sets.hpp, regions.hpp, chains.hpp, sides.hpp, blobs.hpp   evidence that lists a search's states
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <optional>
#include <set>

#include "certificate.hpp"
#include "line.hpp"

#ifndef MINPAINT_VERSION
#define MINPAINT_VERSION "(built alone)"
#endif

namespace {

using minpaint::check::kLongestLine;
using minpaint::check::Verdict;

constexpr const char* kUsage =
    "Usage: minpaint-check FILE [--boards RECORDS]\n"
    "Verifies each certificate in FILE, and prints a line of JSON about it. For either file, - is standard "
    "input.\n"
    "  --boards RECORDS  Also compare each board and rule with the record of its index,\n"
    "                    as `minpaint read --json` prints them\n"
    "  --version         Print the version, and the latest format that it knows\n"
    "Exits with 0 if all are verified, 1 if not, and 2 if a file cannot be read.\n";

// Keeps one byte more than a line may have.
bool read_line(std::streambuf& input, std::string& line) {
  line.clear();
  for (int byte = input.sbumpc(); byte != '\n'; byte = input.sbumpc()) {
    if (byte == EOF) return !line.empty();
    if (line.size() <= kLongestLine) line += static_cast<char>(byte);
  }
  return true;
}

// Skips blank lines.
template <class Take>
void for_each_line(const std::string& name, Take take) try {
  std::filebuf file;
  if (name != "-" && file.open(name, std::ios::in | std::ios::binary) == nullptr) throw std::ios::failure("");
  for (std::string line; read_line(name == "-" ? *std::cin.rdbuf() : file, line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) take(line);
  }
} catch (const std::ios::failure&) {
  throw std::runtime_error("cannot read " + name + ": " + std::strerror(errno));
}

int check_each(const std::string& name, const std::optional<std::string>& boards) {
  std::vector<std::string> records;
  if (boards) for_each_line(*boards, [&](const std::string& line) { records.push_back(line); });
  std::size_t count = 0;
  bool all_verified = true;
  std::set<std::size_t> verified;
  for_each_line(name, [&](const std::string& line) {
    const Verdict verdict = minpaint::check::verify(line, count++, boards ? &records : nullptr);
    std::cout << verdict.dump(-1, ' ', true, Verdict::error_handler_t::replace) << '\n' << std::flush;
    all_verified &= verdict.at("verified") == true;
    if (boards && verdict.at("verified") == true) verified.insert(verdict.at("index").get<std::size_t>());
  });
  if (count == 0) std::cerr << "minpaint-check: the file holds no certificate\n";
  if (verified.size() < records.size()) {
    std::cerr << "minpaint-check: there is a verified certificate for only " << verified.size() << " of "
              << records.size() << " records\n";
  }
  return all_verified && count > 0 && std::cout ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> files;
  std::optional<std::string> boards;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--help" || word == "-h") return (std::cout << kUsage) ? 0 : 2;
    if (word == "--version") {
      std::cout << "minpaint-check " MINPAINT_VERSION ", for certificates up to version "
                << minpaint::check::kLatestVersion << '\n';
      return 0;
    }
    if (word == "--boards" && i + 1 < argc && !boards) {
      boards = argv[++i];
    } else if (word.starts_with("--boards=") && !boards) {
      boards = word.substr(word.find('=') + 1);
    } else {
      files.push_back(word);
    }
  }
  if (files.size() == 1 && !files[0].starts_with("--") && files[0] != boards)
    return check_each(files[0], boards);
  std::cerr << kUsage;
  return 2;
} catch (const std::exception& error) {
  std::cerr << "minpaint-check: " << error.what() << '\n';
  return 2;
}
