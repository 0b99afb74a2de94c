// Supplies SHADOW_SAMPLER for a clipmap, in half the instructions of chapter 10's. All levels share
// the light basis, so the receiver is rotated into it once, outside every loop, and a tap only
// scales and translates it. The depths come from `pool`, the dynamic layer of the physical page
// pool, which compare.glsl declares.

#include "04_page_table/compare.glsl"
#include LEVEL_BASIS
#include MAP_SELECTION

vec3 toLightSpace(uint map, vec3 world) {
  return mat3(maps[map].mapFromWorld) * world *
         vec3(maps[map].texelMetres, maps[map].texelMetres, 1.0);
}

// What all taps for one receiver have in common.
struct SampleContext {
  vec3 position;
  vec3 normal;
  bool allowsFallback;  // false for a caller that has another way to deal with a missing page
  bool missedPage;      // set by any tap that does not find the page of its own level
};

SampleContext makeSampleContext(Receiver receiver) {
  return SampleContext(receiver.position, receiver.normal, true, false);
}

struct Tap {
  vec2 fromPoint;  // to the texel's centre, in texels
  uvec2 texel;
  uint entry;  // 0 outside the map
};

Tap translateTap(uint mapIndex, vec2 pointMetres, vec2 offsetMetres) {
  float texelsPerMetre = 1.0 / maps[mapIndex].texelMetres;
  vec2 origin = pointMetres * texelsPerMetre + maps[mapIndex].mapFromWorld[3].xy;
  vec2 texelOrigin = floor(origin + offsetMetres * texelsPerMetre);
  uvec2 texel = uvec2(ivec2(texelOrigin));
  uvec2 page = texel >> kPageShift & uint(kMaxMapPages - 1);
  uint entry = table[maps[0].tableOffset +
                     (mapIndex * uint(kMaxMapPages) + page.y) * uint(kMaxMapPages) + page.x];
  return Tap(texelOrigin + 0.5 - origin, texel,
             (texel.x | texel.y) < uint(kMaxMapTexels) ? entry : 0u);
}

float sampleOccluderHeight(inout SampleContext context, uint mapIndex, vec2 offsetMetres) {
  vec3 point = toLightSpace(0u, context.position);
  vec3 n = toLightSpace(0u, context.normal);

  // A page is rarely missing, so the first tap is outside the fallback loop.
  if (!doLevelsShareBasis()) point = toLightSpace(mapIndex, context.position);
  Tap tap = translateTap(mapIndex, point.xy, offsetMetres);
  context.missedPage = context.missedPage || !isReadable(tap.entry);
  while (context.allowsFallback && !isReadable(tap.entry) && mapIndex + 1u < mapCount) {
    point = toLightSpace(++mapIndex, context.position);
    tap = translateTap(mapIndex, point.xy, offsetMetres);
  }

  ivec2 poolTexel =
      getPhysicalPageOrigin(tap.entry & kEntryPageMask) + ivec2(tap.texel & uint(kPageTexels - 1));
  float planeTexels = (normalBiasTexels - dot(n.xy, tap.fromPoint)) / max(n.z, kMinCosine);
  float height = decodeDepth(texelFetch(pool, poolTexel, 0).r) -
                 (point.z + maps[mapIndex].mapFromWorld[3].z) -
                 planeTexels * maps[mapIndex].texelMetres;
  return isReadable(tap.entry) ? height : kNoOccluder;
}
