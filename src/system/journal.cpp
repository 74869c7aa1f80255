#include "system/journal.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <memory>

#include "system/platform.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::system {
namespace {

constexpr std::string_view kLineStart = R"({"index":)";

std::optional<std::size_t> index_in(std::string_view line) {
  if (!line.starts_with(kLineStart) || !line.ends_with('}')) return std::nullopt;
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(&line[kLineStart.size()], std::to_address(line.end()), index);
  return error == std::errc() && *end == ',' ? std::optional(index) : std::nullopt;
}

bool is_plain_file(const std::string& name) {
  std::error_code error;
  return std::filesystem::is_regular_file(platform::path_of(name), error);
}

}  // namespace

Journal::Journal(const std::string& name) : name_(name), file_(name) {
  if (is_plain_file(name) && !file_.try_lock()) fail_as("file", "another run is writing {}", quote(name));
}

std::optional<std::size_t> Journal::load(const MayReplace& may_replace) {
  reader_ = std::ifstream(platform::path_of(name_), std::ios::binary);
  loaded_.clear();
  loaded_bytes_ = 0;
  std::string line;
  while (std::getline(reader_, line) && !reader_.eof()) {
    if (line.ends_with('\r')) line.back() = '}';  // Only its form and its length count here.
    const std::optional<std::size_t> index = index_in(line);
    if (!index) return loaded_.size() + 1;
    is_tidy_ = is_tidy_ && *index >= loaded_end();
    loaded_.push_back({*index, loaded_bytes_});
    loaded_bytes_ += line.size() + 1;
  }
  if (!reader_.eof()) fail_as("file", "cannot read {}", quote(name_));
  line.erase(line.find_last_not_of('\0') + 1);  // After a power cut a file may end in zeros.
  if (!line.starts_with(kLineStart) && !kLineStart.starts_with(line)) return loaded_.size() + 1;

  std::ranges::sort(loaded_, {}, [](const Line& each) { return std::pair(each.index, each.start); });
  std::vector<Line> latest;
  for (const Line& later : loaded_) {
    if (!latest.empty() && latest.back().index == later.index) {
      if (!may_replace(line_at(latest.back().start), line_at(later.start)))
        return std::ranges::count_if(loaded_, [&](const Line& each) { return each.start <= later.start; });
      latest.pop_back();
    }
    latest.push_back(later);
  }
  loaded_ = std::move(latest);
  end_ = loaded_end();
  return std::nullopt;
}

std::string Journal::line_at(std::uint64_t start) {
  reader_.clear();
  if (reader_.tellg() != static_cast<std::streamoff>(start))
    reader_.seekg(static_cast<std::streamoff>(start));
  std::string line;
  if (!std::getline(reader_, line)) fail_as("file", "cannot read {}", quote(name_));
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::optional<std::string> Journal::find(std::size_t index) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::lower_bound(loaded_, index, {}, &Line::index);
  return found == loaded_.end() || found->index != index ? std::nullopt
                                                         : std::optional(line_at(found->start));
}

void Journal::add(std::size_t index, std::string_view line) {
  const std::scoped_lock lock(mutex_);
  if (!bytes_ && is_plain_file(name_)) file_.cut_to(loaded_bytes_);
  const std::uint64_t before = bytes_.emplace(bytes_.value_or(loaded_bytes_));
  if (line.empty()) return;
  try {
    file_.append(line);
    file_.append("\n");
  } catch (const InputError&) {
    if (is_plain_file(name_)) file_.cut_to(before);
    throw;
  }
  bytes_ = before + line.size() + 1;
  is_tidy_ = is_tidy_ && index >= end_;
  end_ = std::max(end_, index + 1);
}

void Journal::undo() {
  const std::scoped_lock lock(mutex_);
  if (bytes_.value_or(0) > loaded_bytes_) file_.cut_to(loaded_bytes_);
}

void Journal::tidy() {
  if (reader_.is_open()) add(0, "");
  if (is_tidy_ || load([](auto, auto) { return true; })) return;
  std::size_t next = 0;
  std::string line;
  const std::error_code error = replace_file(std::filesystem::canonical(platform::path_of(name_)), [&] {
    line = next < loaded_.size() ? line_at(loaded_[next++].start) + '\n' : "";
    return std::string_view(line);
  });
  if (error) fail_as("file", "{} is whole, but cannot be put in order: {}", quote(name_), error.message());
}

}  // namespace minpaint::system
