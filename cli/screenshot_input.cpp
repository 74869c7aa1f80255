#include "cli/screenshot_input.hpp"

#include <algorithm>
#include <array>

#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

constexpr std::size_t kMostBytes = std::size_t{256} << 20;
constexpr std::size_t kMostNamedCells = 12;

// '?' stands for any byte. The last three are known only so that they can be refused as pictures.
constexpr std::array<std::string_view, 6> kSignatures = {"\x89PNG", "\xFF\xD8\xFF", "RIFF????WEBP",
                                                         "GIF87a",  "GIF89a",       {"\0\0\0?ftyp", 8}};

bool agrees(std::string_view head, std::string_view signature) {
  return std::ranges::equal(head.substr(0, signature.size()), signature.substr(0, head.size()),
                            [](char byte, char wanted) { return wanted == '?' || byte == wanted; });
}

// False at the end.
bool read_more(const formats::Source& source, std::string& bytes, std::size_t most) {
  const std::size_t before = bytes.size();
  bytes.resize(before + most);
  bytes.resize(before + source.read(std::span(bytes).subspan(before)));
  return bytes.size() > before;
}

// It reads no further than it must, since a program may send one short board and then await the answer.
bool starts_as_picture(const formats::Source& source, std::string& head, bool& ended) {
  for (const std::string_view signature : kSignatures) {
    while (!ended && head.size() < signature.size() && agrees(head, signature))
      ended = !read_more(source, head, 4096);
    if (head.size() >= signature.size() && agrees(head, signature)) return true;
  }
  return false;
}

std::string doubt_note(const screenshot::Doubt& doubt) {
  std::string places;
  for (std::size_t i = 0; i < std::min(doubt.cells.size(), kMostNamedCells); ++i)
    places += fmt::format(" {},{}", doubt.cells[i].row, doubt.cells[i].col);
  return fmt::format("{} in doubt, at{}{}: {}", counted(doubt.cells.size(), "cell"), places,
                     doubt.cells.size() > kMostNamedCells ? " ..." : "", doubt.reason);
}

std::string meta_of(const screenshot::Reading& reading) {
  std::string colors;
  for (std::size_t i = 0; i < reading.screen_colors.size(); ++i) {
    colors += fmt::format(R"({}{}:"{}")", i > 0 ? "," : "", json_string(reading.board.palette()[i].name),
                          to_hex(reading.screen_colors[i]));
  }
  std::string doubtful;
  for (const auto [row, col] : reading.doubtful())
    doubtful += fmt::format("{}[{},{}]", doubtful.empty() ? "" : ",", row, col);
  return fmt::format(R"({{"colors":{{{}}},"doubtful":[{}]}})", colors, doubtful);
}

}  // namespace

std::optional<std::string> take_picture(formats::Source& source) {
  std::string bytes;
  bool ended = false;
  if (starts_as_picture(source, bytes, ended)) {
    while (bytes.size() <= kMostBytes && source.size <= kMostBytes) {
      if (!read_more(source, bytes, 1 << 16)) return bytes;
    }
    fail("the picture's file is past the limit of {} MiB", kMostBytes >> 20);
  }
  source.read = [head = std::move(bytes), ended,
                 rest = std::move(source.read)](std::span<char> into) mutable {
    if (head.empty()) return ended ? 0 : rest(into);
    const std::size_t count = head.copy(into.data(), into.size());
    head.erase(0, count);
    return count;
  };
  return std::nullopt;
}

formats::Record record_of(const screenshot::Reading& reading) {
  formats::Record record = {.board = reading.board, .label = {.meta = meta_of(reading)}};
  for (const screenshot::Doubt& doubt : reading.doubts) record.notes.push_back(doubt_note(doubt));
  if (!reading.doubts.empty())
    record.notes.emplace_back("to see what was read, run minpaint read with --output check.png");
  return record;
}

void note_assumptions(formats::Record& record) {
  if (!record.settings.origin) {
    record.notes.emplace_back(
        "assumed that any region may be clicked, as in KAMI and Overflowing Palette; for Flood-It, add "
        "--game flood-it");
  }
  const std::optional<Color>& target = record.settings.target;
  if (!target || record.board.find_color(*target)) return;
  std::string names;
  for (const Color& color : record.board.palette()) names += (names.empty() ? "" : ", ") + color.name;
  record.notes.emplace_back(
      fmt::format("the target {} is taken as a new color: the picture's are {}", quote(target->name), names));
}

Box parse_crop(std::string_view text, std::string_view subject) {
  const std::vector<std::string_view> parts = split(text, ", ");
  if (parts.size() != 4) fail("{} must be X,Y,WIDTH,HEIGHT in pixels, not {}", subject, quote(text));
  const auto part = [&](int index, int least) { return parse_count(parts[index], subject, least); };
  return {part(0, 0), part(1, 0), part(2, 1), part(3, 1)};
}

}  // namespace minpaint::cli
