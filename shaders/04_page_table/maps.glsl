// Conversions between camera-relative positions, a map's texels and its pages.
#include "04_page_table/pages.h"
#include MAP_BLOCK

uniform uint mapCount;

// Transforms a camera-relative position to (virtual texel x, y, depth).
vec3 toMapSpace(Map map, vec3 world) { return (map.mapFromWorld * vec4(world, 1.0)).xyz; }

bool hasPage(Map map, ivec2 virtualPage) {
  return all(lessThan(uvec2(virtualPage), uvec2(map.sizePages)));
}

// Packs a map index and a virtual page into one word, for lists.
uint packPage(uint mapIndex, ivec2 page) { return mapIndex << 16 | uint(page.y << 8 | page.x); }
uint unpackMap(uint word) { return word >> 16; }
ivec2 unpackPage(uint word) { return ivec2(word & 0xffu, (word >> 8) & 0xffu); }

// The clamp keeps a point far outside the map from overflowing the integer.
ivec2 toTexel(vec2 position) { return ivec2(floor(clamp(position, -1e6, 1e6))); }

// Converts `texel` to another map of the same light. The two differ only in scale and offset.
vec2 convertTexel(Map from, Map to, vec2 texel) {
  return (texel - from.mapFromWorld[3].xy) * (from.texelMetres / to.texelMetres) +
         to.mapFromWorld[3].xy;
}
