#include "screenshot/colors/color_names.hpp"

#include <algorithm>
#include <map>

#include "screenshot/pixels/polar_color.hpp"

namespace minpaint::screenshot {
namespace {

const char* gray_name(PolarColor polar) {
  if (polar.lightness < 36) return "black";
  return polar.lightness > 84 ? "white" : "gray";
}

// From red to yellow, the dull and the dark have names of their own.
const char* warm_name(PolarColor polar) {
  if (polar.hue < 36) {
    if (polar.lightness > 76) return "pink";
    return polar.chroma < 8 && polar.hue > 15 ? "brown" : "red";
  }
  if (polar.chroma < 6.5 && polar.lightness > 66) return "beige";
  if (polar.lightness < 56 || (polar.lightness <= 66 && polar.chroma < 7.5 && polar.hue < 95))
    return polar.hue < 95 ? "brown" : "olive";
  return polar.hue < 74 ? "orange" : "yellow";
}

const char* basic_name(PolarColor polar) {
  if (polar.is_gray()) return gray_name(polar);
  if (polar.hue >= 5 && polar.hue < 115) return warm_name(polar);
  if (polar.hue >= 115 && polar.hue < 180) return "green";
  if (polar.hue >= 180 && polar.hue < 218) return polar.lightness > 72 ? "cyan" : "teal";
  if (polar.hue >= 218 && polar.hue < 290) return "blue";
  if (polar.hue >= 290 && polar.hue < 340) return polar.lightness > 74 && polar.hue > 312 ? "pink" : "purple";
  return polar.lightness > 52 ? "pink" : "purple";
}

// For colors of one basic name, from dark to light.
std::vector<std::string> variants_of(const std::string& name, const std::vector<PolarColor>& polars) {
  if (polars.size() == 1) return {name};
  if (polars.size() <= 3 && name != "black" && name != "white") {
    if (polars.size() == 3) return {"dark " + name, name, "light " + name};
    // The plain name goes to the more vivid, which is the one that a player would mean by it.
    if (polars[0].chroma > polars[1].chroma) return {name, "light " + name};
    return {"dark " + name, name};
  }
  std::vector<std::string> names;
  for (std::size_t i = 1; i <= polars.size(); ++i) names.push_back(name + " " + std::to_string(i));
  return names;
}

}  // namespace

std::vector<std::string> name_colors(const std::vector<Rgb>& colors) {
  std::map<std::string, std::vector<std::size_t>> families;
  for (std::size_t i = 0; i < colors.size(); ++i)
    families[basic_name(PolarColor(to_vector(colors[i])))].push_back(i);
  std::vector<std::string> names(colors.size());
  for (auto& [name, members] : families) {
    std::ranges::sort(
        members, {}, [&](std::size_t i) { return std::pair(PolarColor(to_vector(colors[i])).lightness, i); });
    std::vector<PolarColor> polars;
    for (const std::size_t i : members) polars.emplace_back(to_vector(colors[i]));
    const std::vector<std::string> variants = variants_of(name, polars);
    for (std::size_t i = 0; i < members.size(); ++i) names[members[i]] = variants[i];
  }
  return names;
}

}  // namespace minpaint::screenshot
