#include "screenshot/color_names.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "graphics/color_vector.hpp"

namespace minpaint::screenshot {
namespace {

// Oklab in polar form, with the hue in degrees: red is near 29, yellow 110, green 142 and blue 264.
struct Tone {
  explicit Tone(Rgb color) {
    const ColorVector lab = to_oklab(to_vector(color));
    lightness = lab.x;
    chroma = std::hypot(lab.y, lab.z);
    hue = std::fmod(std::atan2(lab.z, lab.y) * 180 / std::numbers::pi + 360, 360);
  }

  double lightness;
  double chroma;
  double hue;
};

const char* gray_name(Tone tone) {
  if (tone.lightness < 36) return "black";
  return tone.lightness > 84 ? "white" : "gray";
}

// From red to yellow, the dull and the dark have names of their own.
const char* warm_name(Tone tone) {
  if (tone.hue < 36) {
    if (tone.lightness > 76) return "pink";
    return tone.chroma < 8 && tone.hue > 15 ? "brown" : "red";
  }
  if (tone.chroma < 6.5 && tone.lightness > 66) return "beige";
  if (tone.lightness < 56 || (tone.lightness <= 66 && tone.chroma < 7.5 && tone.hue < 95))
    return tone.hue < 95 ? "brown" : "olive";
  return tone.hue < 74 ? "orange" : "yellow";
}

const char* basic_name(Tone tone) {
  if (tone.chroma < 1.2 + tone.lightness / 50) return gray_name(tone);
  if (tone.hue >= 5 && tone.hue < 115) return warm_name(tone);
  if (tone.hue >= 115 && tone.hue < 180) return "green";
  if (tone.hue >= 180 && tone.hue < 218) return tone.lightness > 72 ? "cyan" : "teal";
  if (tone.hue >= 218 && tone.hue < 290) return "blue";
  if (tone.hue >= 290 && tone.hue < 340) return tone.lightness > 74 && tone.hue > 312 ? "pink" : "purple";
  return tone.lightness > 52 ? "pink" : "purple";
}

// For colors of one basic name, from dark to light.
std::vector<std::string> variants_of(const std::string& name, const std::vector<Tone>& tones) {
  if (tones.size() == 1) return {name};
  if (tones.size() <= 3 && name != "black" && name != "white") {
    if (tones.size() == 3) return {"dark " + name, name, "light " + name};
    // The plain name goes to the more vivid, which is the one that a player would mean by it.
    if (tones[0].chroma > tones[1].chroma) return {name, "light " + name};
    return {"dark " + name, name};
  }
  std::vector<std::string> names;
  for (std::size_t i = 1; i <= tones.size(); ++i) names.push_back(name + " " + std::to_string(i));
  return names;
}

}  // namespace

std::vector<std::string> name_colors(const std::vector<Rgb>& colors) {
  std::map<std::string, std::vector<std::size_t>> families;
  for (std::size_t i = 0; i < colors.size(); ++i) families[basic_name(Tone(colors[i]))].push_back(i);
  std::vector<std::string> names(colors.size());
  for (auto& [name, members] : families) {
    std::ranges::sort(members, {}, [&](std::size_t i) { return std::pair(Tone(colors[i]).lightness, i); });
    std::vector<Tone> tones;
    for (const std::size_t i : members) tones.emplace_back(colors[i]);
    const std::vector<std::string> variants = variants_of(name, tones);
    for (std::size_t i = 0; i < members.size(); ++i) names[members[i]] = variants[i];
  }
  return names;
}

}  // namespace minpaint::screenshot
