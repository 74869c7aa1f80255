#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/answers.hpp"
#include "cli/certificate_file.hpp"
#include "cli/results_file.hpp"

namespace minpaint::cli {

/// Takes a run's answers in order to the console, and to the files that its request names.
class Delivery {
 public:
  /// Throws `InputError` if a file cannot be written, or is the file `input`, so that no solve is spent
  /// first.
  Delivery(const commands::Request& request, const std::string& input, const Streams& streams,
           Console& console);

  const Presenter& presenter() const { return presenter_; }
  /// Null without --resume.
  ResultsFile* results() { return results_ ? &*results_ : nullptr; }

  void deliver(const Answer& answer);
  /// Draws the sheet of a batch.
  void finish(const Codecs& codecs);

 private:
  void add_to_sheet(const render::Tile& tile);

  Console& console_;
  Presenter presenter_;
  std::optional<CertificateFile> certificates_;
  std::optional<ResultsFile> results_;
  render::ContactSheet sheet_;
  std::size_t delivered_ = 0;
  std::size_t left_off_sheet_ = 0;
  std::string why_left_off_;
  bool has_heading_ = false;
  bool is_saving_ = true;
};

}  // namespace minpaint::cli
