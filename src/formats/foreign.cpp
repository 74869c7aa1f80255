#include "formats/foreign.hpp"

#include <algorithm>
#include <array>

#include "formats/plausibility.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using namespace std::string_view_literals;

struct FileKind {
  std::string_view signature;
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view kSaveAsPng = "save it as PNG or JPEG, or take a screenshot";
constexpr std::string_view kPause = "pause it on the board, and take a screenshot";
constexpr std::string_view kSheet =
    "if the cells are painted, give a screenshot of them; if they are typed, save them as CSV";

constexpr std::array<FileKind, 20> kFiles = {{
    {"PK\3\4", "a workbook or an archive", kSheet},
    {"\xD0\xCF\x11\xE0", "a workbook or a document", kSheet},
    {"\x1F\x8B", "compressed", "unpack it first"},
    {"\x28\xB5\x2F\xFD", "compressed", "unpack it first"},
    {"\x93NUMPY", "a NumPy file", "load it in Python, or save it with numpy.savetxt"},
    {"%PDF-", "a PDF", "take a screenshot of the board, or copy its text"},
    {"{\\rtf", "rich text", "save it as plain text"},
    {"BM????\0\0\0\0"sv, "a BMP picture", kSaveAsPng},
    {"II*\0"sv, "a TIFF picture", kSaveAsPng},
    {"MM\0*"sv, "a TIFF picture", kSaveAsPng},
    {"GIF8?a", "a GIF, and not a PNG, JPEG or WebP picture", kSaveAsPng},
    {"\0\0\0?ftyphe"sv, "a HEIC picture", kSaveAsPng},
    {"\0\0\0?ftypm?f1"sv, "a HEIC picture", kSaveAsPng},
    {"\0\0\0?ftypavi"sv, "an AVIF picture", kSaveAsPng},
    {"\0\0\0?ftyp"sv, "a video", kPause},
    {"\x1A\x45\xDF\xA3", "a video", kPause},
    {"RIFF????AVI ", "a video", kPause},
    {"RIFF????WEBP", "a picture", "text was expected here"},
    {"\x89PNG", "a picture", "text was expected here"},
    {"\xFF\xD8\xFF", "a picture", "text was expected here"},
}};

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

bool agrees_with(std::string_view head, std::string_view signature) {
  return std::ranges::equal(head.substr(0, signature.size()), signature.substr(0, head.size()),
                            [](char byte, char wanted) { return wanted == '?' || byte == wanted; });
}

void refuse_foreign_file(std::string_view head) {
  for (const auto& [signature, name, advice] : kFiles) {
    if (head.size() >= signature.size() && agrees_with(head, signature))
      fail_as("other-format", "the input is {}: {}", name, advice);
  }
}

void refuse_foreign_text(std::string_view head) {
  if (contains(head, "\x1b["))
    fail_as("other-format", "the input holds a terminal's color codes: save it with NO_COLOR=1");
  const std::string_view text = trim(head);
  const std::string start = fold_case(text.substr(0, 16));
  if (start.starts_with("source") && start.find("target") == 7)
    fail_as("not-a-board", "{}", kEdgesAreNoBoard);
  if (text.find_first_of(" \n") == std::string_view::npos &&
      starts_with_any(start, {"http://", "https://", "file://", "www.", "data:"})) {
    fail_as("other-format", "the input is a link, which is never followed: {}",
            contains(text, "#v") ? "if it is to a minpaint board, open it in a browser"
                                 : "give the board's text, or a screenshot of it");
  }
  if (starts_with_any(start, {"<?xml", "<!doctype", "<html", "<svg", "<table", "<div"}) &&
      !contains(head, "[["))
    fail_as("other-format", "the input is markup: open it, and give a screenshot or the text that it shows");
  for (const std::string_view line : split(text.substr(0, 4096), "\n")) {
    if (starts_with_any(line, {"p edge ", "p col ", "digraph ", "strict graph "}) ||
        (line.starts_with("graph ") && line.ends_with('{')))
      fail_as("other-format", "the input is a graph in the DIMACS or DOT form: give it as node-link JSON");
  }
}

}  // namespace minpaint::formats
