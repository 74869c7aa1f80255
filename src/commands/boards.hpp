#pragma once

#include <optional>

#include "commands/request.hpp"
#include "formats/reader.hpp"

namespace minpaint::commands {

/// Cuts bytes into the boards that they hold: one if they are a picture's file, and any number if they are
/// text.
class Boards {
 public:
  /// `request` must outlive this and its entries. Throws `InputError`.
  Boards(formats::Source source, const Request& request, const Decode& decode)
      : Boards(std::move(source), request, decode, request.reading()) {}
  Boards(formats::Source source, const Request& request, const Decode& decode,
         const formats::ReadOptions& options);

  /// As for a `formats::Reader`.
  std::optional<formats::Entry> next();
  std::optional<double> fraction_read() const { return text_ ? text_->fraction_read() : 1; }
  bool is_picture() const { return !text_; }

 private:
  std::optional<formats::Entry> picture_;
  std::optional<formats::Reader> text_;
};

}  // namespace minpaint::commands
