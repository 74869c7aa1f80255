#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "system/files.hpp"

namespace minpaint::cli {

/// The file that --certificate names. It keeps what it held until the first result comes.
class CertificateFile {
 public:
  /// Throws `InputError` if it cannot be written, or is one of `streams`, so that no solve is spent first.
  CertificateFile(const std::string& name, const Streams& streams);

  /// Takes each result's certificate with its line end, or nothing if it has none.
  void add(std::string_view line);

 private:
  system::OutputFile file_;
  bool holds_old_text_;
};

}  // namespace minpaint::cli
