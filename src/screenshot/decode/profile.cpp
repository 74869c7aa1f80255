// An iPhone writes its screenshots and photographs in Display P3, whose numbers mean more vivid colors than
// the same numbers do in sRGB.
#define CMS_NO_REGISTER_KEYWORD 1
#include <lcms2.h>

#include <memory>

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {

Stored in_srgb(Stored stored) {
  if (stored.profile.empty()) return stored;
  using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
  const Profile from(
      cmsOpenProfileFromMem(stored.profile.data(), static_cast<cmsUInt32Number>(stored.profile.size())),
      cmsCloseProfile);
  const Profile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
  if (!from || !to) return stored;
  const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
      cmsCreateTransform(from.get(), TYPE_RGBA_8, to.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL, 0),
      cmsDeleteTransform);
  std::vector<std::uint8_t>& rgba = stored.image.rgba;
  if (transform)
    cmsDoTransform(transform.get(), rgba.data(), rgba.data(), static_cast<cmsUInt32Number>(rgba.size() / 4));
  return stored;
}

}  // namespace minpaint::screenshot
