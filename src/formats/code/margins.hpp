#pragma once

#include <string>
#include <string_view>

// What stands before the lines of pasted code. It is turned to spaces, so every line keeps its number.
namespace minpaint::formats {

/// Code without prompts, quote marks, Markdown's escapes or full-width punctuation. `pasted` must outlive it.
class Margins {
 public:
  explicit Margins(std::string_view pasted);

  std::string_view text() const { return cleaned_.empty() ? pasted_ : cleaned_; }
  bool had_prompts() const { return had_prompts_; }

 private:
  std::string_view pasted_;
  std::string cleaned_;  // Unless there was nothing to clean.
  bool had_prompts_;
};

/// Makes prose of comments.
std::string without_comment_marks(std::string_view text);

}  // namespace minpaint::formats
