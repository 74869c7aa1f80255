#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/fail.hpp"
#include "formats/text.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/stencil.hpp"

// The words that options, records and results use for each choice, in the order of its enum.
namespace minpaint::formats {

enum class Format : std::uint8_t { automatic, json, code, tatham, rows, chars, words, csv };

template <class Enum>
struct Names;

template <>
struct Names<Format> {
  static constexpr std::array kAll = {"auto", "json", "code", "tatham", "rows", "chars", "words", "csv"};
};
template <>
struct Names<Tiling> {
  static constexpr std::array kAll = {"square", "triangle"};  // A graph is known by its edges.
};
template <>
struct Names<Shape> {
  static constexpr std::array kAll = {"Y", "X", "checker", "rows", "columns"};
};
template <>
struct Names<Differ> {
  static constexpr std::array kAll = {"all", "touching"};
};
template <>
struct Names<Status> {
  static constexpr std::array kAll = {"optimal", "feasible", "infeasible", "unknown"};
};
template <>
struct Names<Stop> {
  static constexpr std::array kAll = {"time", "memory", "interrupt", "max_moves", "size"};
};
template <>
struct Names<Proof> {
  static constexpr std::array kAll = {"colors", "distance", "search", "islands"};
};
template <>
struct Names<StencilProof> {
  static constexpr std::array kAll = {"majority", "assignment", "tree", "search", "colors"};
};

template <class Enum>
std::string_view name_of(Enum value) {
  return Names<Enum>::kAll.at(static_cast<std::size_t>(value));
}

/// The choice that `name` spells, in any letter case. `subject` says where it was given.
template <class Enum>
Enum parse_name(std::string_view name, std::string_view subject) {
  std::string choices;
  for (std::size_t i = 0; i < Names<Enum>::kAll.size(); ++i) {
    if (fold_case(name) == fold_case(Names<Enum>::kAll[i])) return static_cast<Enum>(i);
    choices.append(i > 0 ? ", " : "").append(Names<Enum>::kAll[i]);
  }
  fail("{} must be one of {}; not {}", subject, choices, quote(name));
}

}  // namespace minpaint::formats
