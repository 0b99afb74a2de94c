// Light shafts from the shadow maps: one unfiltered shadow test per step. A missing page is read
// from a coarser level.
#include "04_page_table/compare.glsl"
#include "12_day_night/fog_level.glsl"
#include "12_day_night/march_fog.glsl"

bool isLit(vec3 position, float viewDepth) {
  if (viewDepth > fogRangeMetres) return true;

  // If the page was not requested, fall back to the coarse pages around the camera.
  uint level = selectFogLevel(position, viewDepth);
  if (!translateTexel(maps[level], toTexel(toMapSpace(maps[level], position).xy)).found)
    level = firstCoarseMap;
  return getOccluderHeight(level, position, toLight, vec2(0.0)) <= 0.0;
}
