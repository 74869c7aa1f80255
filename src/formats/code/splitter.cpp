#include "formats/code/splitter.hpp"

#include <deque>
#include <utility>

#include "formats/code/examples.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

class CodeSplitter {
 public:
  explicit CodeSplitter(Input& input) : input_(&input) {}

  std::optional<Entry> operator()() {
    const std::size_t line = input_->line();
    if (!scanned_ && grid_a_line()) {
      const std::string text(input_->take_line().value_or(""));
      return Entry{[text, line] { return record_of(boards_in(text, line).front()); }, text.size(), line};
    }
    if (!std::exchange(scanned_, true)) {
      const std::string_view text = input_->take_all();
      if (trim(text).empty()) return std::nullopt;
      for (Sighting& found : boards_in(text, line)) waiting_.push_back(std::move(found));
      bytes_each_ = text.size() / waiting_.size();
    }
    if (waiting_.empty()) return std::nullopt;
    Sighting found = std::move(waiting_.front());
    waiting_.pop_front();
    const std::size_t own_line = found.line;
    return Entry{[found = std::move(found)] { return record_of(found); }, bytes_each_, own_line};
  }

 private:
  // Whether the next line is one whole grid with another under it. Such a batch is streamed.
  bool grid_a_line() {
    const std::size_t end = input_->find_line_end();
    if (end == std::string_view::npos) return false;
    while (input_->ahead().size() < end + 3 && input_->extend()) {
    }
    const std::string_view line = input_->ahead().substr(0, end);
    return line.starts_with("[[") && line.find("]]") == line.size() - 2 &&
           input_->ahead().substr(end + 1).starts_with("[[");
  }

  Input* input_;
  std::deque<Sighting> waiting_;
  std::size_t bytes_each_ = 0;
  bool scanned_ = false;
};

}  // namespace

Splitter code_splitter(Input& input) {
  return CodeSplitter(input);
}

}  // namespace minpaint::formats
