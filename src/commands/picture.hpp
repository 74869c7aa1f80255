#pragma once

#include <string_view>
#include <vector>

#include "commands/table.hpp"
#include "formats/json/tree.hpp"
#include "render/picture/contact_sheet.hpp"
#include "render/picture/sheet.hpp"

namespace minpaint::commands {

/// Draws a result from its JSON, which has its caption; so one that was stored looks as it did when it was
/// new. Its methods throw `InputError` if there is nothing to draw, or too much.
class Picture {
 public:
  /// `record` has the options in force, and must outlive the picture. It is drawn within about `bytes`.
  Picture(const Command& command, const formats::Record& record, std::string_view result,
          std::size_t bytes = render::kAnyBytes);

  render::Drawing sheet() const;
  std::vector<render::Drawing> frames() const;
  /// For a contact sheet.
  render::Tile tile(std::size_t index) const;

 private:
  bool is_of_board() const { return command_.solves.empty() && command_.name != "replay"; }
  std::string caption(std::string_view key) const;
  render::Heading heading() const;
  std::vector<render::Step> steps() const;
  std::optional<render::Step> why_step() const;

  const Command& command_;
  const formats::Record& record_;
  formats::Tree result_;
  std::size_t bytes_;
};

}  // namespace minpaint::commands
