#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"

namespace minpaint::cli {

/// The file that --certificate names. It keeps what it held until the first result comes.
class CertificateFile {
 public:
  /// Throws `InputError` if it cannot be written, or is the file `input` or one of `streams`, so that no
  /// solve is spent first.
  CertificateFile(const std::string& name, const std::string& input, const Streams& streams);
  CertificateFile(const CertificateFile&) = delete;
  CertificateFile& operator=(const CertificateFile&) = delete;
  ~CertificateFile();

  /// Takes each result's certificate with its line end, or nothing if it has none.
  void add(std::string_view line);

 private:
  [[noreturn]] void fail_to_write() const;

  std::string name_;
  int descriptor_ = -1;
  bool holds_old_text_ = false;
};

}  // namespace minpaint::cli
