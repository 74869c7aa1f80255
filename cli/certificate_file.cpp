#include "cli/certificate_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "system/files.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"

namespace minpaint::cli {

CertificateFile::CertificateFile(const std::string& name, const std::string& input, const Streams& streams)
    : name_(name) {
  struct stat own{};
  struct stat other{};
  holds_old_text_ = stat(name.c_str(), &own) == 0 && S_ISREG(own.st_mode);
  const auto is_own = [&](int error) {
    return holds_old_text_ && error == 0 && own.st_dev == other.st_dev && own.st_ino == other.st_ino;
  };
  if (is_own(stat(input.c_str(), &other)) || is_own(fstat(streams.in, &other)))
    fail("--certificate would overwrite the board, {}", quote(name));
  if (name == "-" || is_own(fstat(streams.out, &other)))
    fail("--certificate needs a file of its own, apart from the results");
  descriptor_ = open(name.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail_to_write();
}

CertificateFile::~CertificateFile() {
  close(descriptor_);
}

void CertificateFile::add(std::string_view line) {
  if (std::exchange(holds_old_text_, false) && ftruncate(descriptor_, 0) != 0) fail_to_write();
  try {
    system::write_all(descriptor_, line);
  } catch (const std::exception&) {
    fail_to_write();
  }
}

void CertificateFile::fail_to_write() const {
  const std::string cause = std::generic_category().message(errno);
  fail("cannot write {}: {}", quote(name_), cause);
}

}  // namespace minpaint::cli
