#include "cli/results_file.hpp"

#include <filesystem>
#include <utility>

#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::cli {
namespace {

std::string plain_file(const std::string& name) {
  const std::filesystem::path path = platform::path_of(name);
  std::error_code error;
  if (name == "-" || (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)))
    fail("the results must be in a regular file, to resume from; {} is not", quote(name));
  return name;
}

}  // namespace

ResultsFile::ResultsFile(const std::string& name, const commands::Command& command)
    : name_(name),
      command_(command),
      file_(plain_file(name)),
      saved_(platform::path_of(name), std::ios::binary) {
  if (!file_.try_lock()) fail("another run is writing {}", quote(name));
  if (!saved_) fail("cannot read {}", quote(name));
}

bool ResultsFile::has_more() {
  if (!line_ && saved_.is_open() && !read_line(taken_)) cut_rest();
  return line_.has_value();
}

std::optional<commands::SavedResult> ResultsFile::take(const formats::Record* board) {
  std::optional<commands::SavedResult> result =
      commands::saved_result_of(command_, board, std::exchange(line_, std::nullopt).value_or(""));
  if (!result) refuse_line();
  if (result->was_interrupted) {
    for (std::size_t index = taken_ + 1; read_line(index);) ++index;
    cut_rest();
    return std::nullopt;
  }
  ++taken_;
  bytes_taken_ += result->line.size() + 1;
  return result;
}

void ResultsFile::refuse_line() const {
  fail("line {} of {} is not the result of board {} under these options: remove the file, or name another",
       taken_ + 1, quote(name_), taken_);
}

void ResultsFile::add(std::string_view line) const {
  file_.append(fmt::format("{}\n", line));
}

// False unless there is a whole one.
bool ResultsFile::read_line(std::size_t index) {
  const std::string start = fmt::format("{{\"index\":{},", index);
  std::string line;
  std::getline(saved_, line);
  if (saved_.bad()) fail("cannot read {}", quote(name_));
  // After a power cut a file may end in zeros.
  if (saved_.eof()) line.erase(line.find_last_not_of('\0') + 1);
  if (!line.starts_with(start) && !(saved_.eof() && start.starts_with(line))) refuse_line();
  line_ = saved_.eof() ? std::nullopt : std::optional(std::move(line));
  return line_.has_value();
}

void ResultsFile::cut_rest() {
  saved_.close();
  file_.cut_to(bytes_taken_);
}

}  // namespace minpaint::cli
