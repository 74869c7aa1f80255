#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

#include "board/tilings.hpp"
#include "generate/names.hpp"
#include "minpaint/explain.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/generate.hpp"
#include "minpaint/names.hpp"
#include "minpaint/stencil.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// The words that options, records and results use for each choice, in the order of its enum.
namespace minpaint::formats {

enum class Format : std::uint8_t { automatic, json, code, tatham, rows, chars, words, csv };

template <class Enum>
inline constexpr auto kNames = nullptr;
template <>
inline constexpr std::array kNames<Format> = {"auto", "json",  "code",  "tatham",
                                              "rows", "chars", "words", "csv"};
template <>
inline constexpr std::array kNames<Shape> = {"Y", "X", "checker", "rows", "columns"};
template <>
inline constexpr std::array kNames<Differ> = {"all", "touching"};
template <>
inline constexpr auto kNames<Style> = kStyleNames;
template <>
inline constexpr auto kNames<Symmetry> = kSymmetryNames;
template <>
inline constexpr auto kNames<Status> = kStatusNames;
template <>
inline constexpr auto kNames<Holes> = kHolesNames;
template <>
inline constexpr std::array kNames<Why::Kind> = {"colors", "distance", "spread", "origin", "islands"};
template <>
inline constexpr auto kNames<Stop> = kStopNames;
template <>
inline constexpr auto kNames<Proof> = kProofNames;
template <>
inline constexpr auto kNames<StencilProof> = kStencilProofNames;

template <class Enum>
std::string_view name_of(Enum value) {
  return kNames<Enum>.at(static_cast<std::size_t>(value));
}

inline std::string_view name_of(Tiling tiling) {
  return tiling == Tiling::graph ? "graph" : definition_of(tiling).name;
}

/// Every name that an option or a record may give. A graph is known by its edges.
template <class Enum>
std::vector<std::string_view> names_of() {
  if constexpr (std::is_same_v<Enum, Tiling>) {
    std::vector<std::string_view> names(kTilings.size());
    std::ranges::transform(kTilings, names.begin(), &TilingDefinition::name);
    return names;
  } else {
    return {kNames<Enum>.begin(), kNames<Enum>.end()};
  }
}

/// The position of `name` among `names`, in any letter case. `subject` says where it was given.
inline std::size_t parse_choice(std::string_view name, const std::vector<std::string_view>& names,
                                std::string_view subject) {
  const auto found = std::ranges::find(names, fold_case(name), fold_case);
  if (found == names.end()) fail("{} must be one of {}; not {}", subject, joined(names, ", "), quote(name));
  return found - names.begin();
}

template <class Enum>
Enum parse_name(std::string_view name, std::string_view subject) {
  const std::size_t position = parse_choice(name, names_of<Enum>(), subject);
  if constexpr (std::is_same_v<Enum, Tiling>) {
    return kTilings.at(position).tiling;
  } else {
    return static_cast<Enum>(position);
  }
}

}  // namespace minpaint::formats
