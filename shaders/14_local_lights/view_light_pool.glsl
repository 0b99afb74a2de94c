// Supplies VIEW: the physical pool, coloured by page owner.
#include "04_page_table/depth.glsl"
#include "07_allocation/page_metadata.glsl"
#include "14_local_lights/light_maps.h"
#include "common/palette.glsl"

uniform usampler2D pool;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  ivec2 size = textureSize(pool, 0);
  vec2 scales = vec2(size) / vec2(frame.size);
  ivec2 texel = ivec2(vec2(pixel) * max(scales.x, scales.y));
  uint physicalPage = uint(texel.y >> kPageShift) * kPoolColumns + uint(texel.x >> kPageShift);
  if (texel.x >= size.x || physicalPage >= poolPages) return 0.3 * shaded;

  PhysicalPageMetadata page = pages[physicalPage];
  bool isLocal = isLightOwner(page.owner);
  if (page.owner == kNoOwner) return kUnmappedColour;
  vec3 colour = !isLocal ? kSkyBlue : page.owner == kAtlasOwner ? kPurple : kOrange;

  // Bands of depth make the stored surfaces visible.
  float stored = decodeDepth(texelFetch(pool, texel, 0).r);
  float relief = isLocal ? 1.0 / (1.0 + 0.3 / max(stored, 1e-6)) : fract(stored / 16.0);
  return colour * (stored > -1e17 ? 0.35 + 0.65 * relief : 0.25) * (page.age == 0u ? 1.0 : 0.45);
}
