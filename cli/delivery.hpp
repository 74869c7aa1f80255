#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/answers.hpp"
#include "cli/console.hpp"
#include "cli/picture_file.hpp"
#include "render/picture/contact_sheet.hpp"
#include "system/memory_plan.hpp"

namespace minpaint::cli {

/// Takes a run's answers in order to the console, and to the files that its request names.
class Delivery {
 public:
  /// Throws `InputError` if a file cannot be written, so that no solve is spent first. `boards` may be null.
  Delivery(const commands::Request& request, const system::MemoryPlan& memory,
           const system::ArgumentSource* boards, const Streams& streams, Console& console);

  const Presenter& presenter() const { return presenter_; }
  SavedFiles& files() { return files_; }

  void deliver(Answer& answer);
  /// Draws the picture, and puts the files in order.
  void finish(const Codecs& codecs, const std::atomic<bool>& stop);

 private:
  void keep_certificate(Answer& answer);
  void add_to_sheet(const commands::Reply& reply);
  void draw(const PictureFile& file, const Codecs& codecs, Answer& outcome) const;

  Console& console_;
  const system::ArgumentSource* boards_;
  Presenter presenter_;
  std::optional<PictureFile> picture_;
  SavedFiles files_;
  std::size_t drawing_bytes_;
  render::ContactSheet sheet_;
  std::shared_ptr<commands::Reply> only_reply_;
  std::size_t delivered_ = 0;
  std::size_t left_off_sheet_ = 0;
  std::string why_left_off_;
  bool has_heading_ = false;
};

}  // namespace minpaint::cli
