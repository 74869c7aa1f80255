#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::commands {

/// Finds the board's own spelling of the colors in options. One is the board's if it has the same name or is
/// the same number; or, unless `match_case`, if it differs only in letter case, is that color's letter in
/// the key, or means the same, as "red" and "R" do. Two spellings of a color that the board lacks become one
/// too. Its arguments must outlive it.
class TypedColors {
 public:
  TypedColors(const formats::Record& record, bool match_case, std::vector<Diagnostic>& notes)
      : board_(record.board), clues_(record.clues), match_case_(match_case), notes_(notes) {}

  /// Throws `InputError` if it could be two of the board's.
  Color match(const Color& typed);
  /// The same, with a note if the board lacks it, unless `match_case` asked for it exactly.
  Color target(const Color& typed);
  /// A record's own target is exact. Moves may name it.
  void adopt_target(const Color& exact);
  /// A run such as "31342" is a move for each character, where colors have one each.
  std::vector<formats::GivenMove> moves(const std::vector<formats::GivenMove>& given);

  /// The first few names, for a message.
  std::string board_colors() const;

 private:
  std::optional<Color> find(const Color& typed);
  std::optional<Color> same_in_other_words(const Color& typed) const;
  std::vector<Color> alike(const Color& typed);
  std::vector<Color> run_in(const Color& typed);

  const Board& board_;
  const formats::Clues& clues_;
  bool match_case_;
  std::vector<Diagnostic>& notes_;
  std::optional<Color> target_;
  std::map<std::string, Color> by_spelling_;
  std::map<std::string, Color> absent_;          // By folded name.
  std::multimap<std::string, Color> by_folded_;  // The board's, once one is needed.
  std::optional<std::vector<std::string>> key_;
};

}  // namespace minpaint::commands
