#include "cli/saved_files.hpp"

#include <filesystem>
#include <future>

#include "commands/problem.hpp"
#include "commands/run.hpp"
#include "system/platform.hpp"

namespace minpaint::cli {

SavedFiles::SavedFiles(const commands::Request& request, const std::optional<std::string>& results,
                       const std::optional<std::string>& certificates, commands::Resuming resuming)
    : request_(request),
      resuming_(resuming),
      results_name_(results.value_or("")),
      certificates_name_(certificates.value_or("")) {
  const auto open = [&](std::optional<system::Journal>& journal, const std::string& name, bool is_kept) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(platform::path_of(name), error);
    if (results && (name == "-" || (exists(status) && !is_regular_file(status))))
      fail_as("file", "to resume from it, {} must be a regular file", quote(name));
    journal.emplace(name);
    if (const auto line = is_kept ? journal->load(commands::may_replace) : std::nullopt)
      refuse("line {} of {} is not of this batch: remove the file, or name another", *line, quote(name));
  };
  if (results) open(results_, *results, true);
  if (certificates) open(certificates_, *certificates, results_ && results_->loaded_end() > 0);
}

std::optional<SavedFiles::Kept> SavedFiles::take(formats::Entry& entry, std::size_t index) {
  using Use = commands::SavedResult::Use;
  const std::optional<std::string> line = results_ ? results_->find(index) : std::nullopt;
  const std::optional<std::string> certificate = certificates_ ? certificates_->find(index) : std::nullopt;
  if (!line && !certificate) return std::nullopt;
  entry.parse = [record = std::async(std::launch::deferred, entry.parse).share()] { return record.get(); };
  Kept kept = {.posed = commands::pose(request_, entry.parse, index)};
  const commands::Result* const posed = kept.posed.result.get();
  if (certificate && (posed == nullptr || commands::digest_in(*certificate) !=
                                              commands::problem_digest(posed->command(), posed->record())))
    refuse_board(certificates_name_, "certificate", index);
  if (!line) return std::nullopt;
  kept.result = commands::judge_saved(request_, kept.posed, *line, resuming_);
  if (kept.result.use == Use::foreign) refuse_board(results_name_, "result", index);
  if (kept.result.use == Use::unvouched) {
    refuse(
        "{} is from an earlier release, and does not say which problems it answers: if it is of these boards "
        "and options, add {} once",
        quote(results_name_), option("vouch"));
  }
  if (kept.result.line != *line) add_result(index, kept.result.line);
  // One that was lost, or that has the board's old name, is made again.
  const bool lacks_certificate = certificates_ && kept.result.is_certified &&
                                 !(certificate && certificate->starts_with(kept.posed.certificate_label()));
  if (kept.result.use != Use::keep || lacks_certificate) return std::nullopt;
  return kept;
}

void SavedFiles::expect_no_more(std::size_t count) {
  if (results_ && results_->loaded_end() > count)
    refuse_board(results_name_, "result", results_->loaded_end() - 1);
}

void SavedFiles::add_certificate(std::size_t index, std::string_view line) {
  const std::scoped_lock lock(mutex_);
  if (certificates_ && !is_refused_) certificates_->add(index, line);
}

void SavedFiles::add_result(std::size_t index, std::string_view line) {
  const std::scoped_lock lock(mutex_);
  if (!results_ || is_refused_ || line.empty()) return;
  const std::optional<std::string> earlier = results_->find(index);
  if (!earlier || !commands::proves_less(line, *earlier)) results_->add(index, line);
}

void SavedFiles::finish() {
  if (certificates_) certificates_->tidy();
  if (results_) results_->tidy();
}

template <class... Args>
void SavedFiles::refuse(fmt::format_string<Args...> message, Args&&... args) {
  const std::scoped_lock lock(mutex_);
  is_refused_ = true;
  if (results_) results_->undo();
  if (certificates_) certificates_->undo();
  fail_as("resume", message, std::forward<Args>(args)...);
}

void SavedFiles::refuse_board(const std::string& name, std::string_view noun, std::size_t index) {
  refuse("what {} holds is not the {} of board {} under these options: remove the file, or name another",
         quote(name), noun, index);
}

}  // namespace minpaint::cli
