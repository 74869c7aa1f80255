#include "commands/boards.hpp"

#include <utility>

#include "commands/screenshots.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

Boards::Boards(formats::Source source, const Request& request, const Decode& decode,
               const formats::ReadOptions& options) {
  if (const std::optional<std::string> file = take_picture(source)) {
    Image image = decode(*file);
    const std::size_t bytes = image.rgba.size();
    picture_ = {
        [image = std::move(image), &request]() mutable { return record_in(std::move(image), request); },
        bytes};
    return;
  }
  for (const char* name : {"crop", "colors"}) {
    if (request.has(name)) fail("{} is for pictures, but the input is text", option(name));
  }
  text_.emplace(std::move(source), options);
}

std::optional<formats::Entry> Boards::next() {
  return text_ ? text_->next() : std::exchange(picture_, std::nullopt);
}

}  // namespace minpaint::commands
