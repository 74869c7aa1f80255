#include "cli/certificate_file.hpp"

#include <filesystem>
#include <utility>

#include "system/platform.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

std::string apart_from_results(const std::string& name, const Streams& streams) {
  if (name == "-" || platform::is_open_as(name, streams.out))
    fail("--certificate needs a file of its own, apart from the results");
  return name;
}

}  // namespace

CertificateFile::CertificateFile(const std::string& name, const Streams& streams)
    : file_(apart_from_results(name, streams)),
      holds_old_text_(std::filesystem::is_regular_file(platform::path_of(name))) {}

void CertificateFile::add(std::string_view line) {
  if (std::exchange(holds_old_text_, false)) file_.cut_to(0);
  file_.append(line);
}

}  // namespace minpaint::cli
