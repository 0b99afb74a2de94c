// The inspector's rows for a virtual map: from the world to a texel of the pool.
#include "04_page_table/compare.glsl"
#include MAP_SELECTION

void inspectAddress(Receiver receiver) {
  uint requested = selectMap(receiver);
  uint used = findMapWithPage(requested, receiver.position);
  Map map = maps[used];
  ReceiverPlane plane = getReceiverPlane(map, receiver.position, receiver.normal);
  ivec2 texel = toTexel(plane.origin.xy);
  uint entry = loadTableEntry(map, texel >> kPageShift);

  // A level is named for its radius, which is 8192 texels: 2^(level + 1) cm.
  vec2 levels = round(log2(vec2(maps[requested].texelMetres, map.texelMetres) * 819200.0)) - 1.0;
  recordFact(vec4(levels, 1000.0 * map.texelMetres, 1000.0 * getPixelMetres(receiver.viewDepth)));
  recordFact(vec2(texel));
  recordFact(vec4(texel >> kPageShift, texel & (kPageTexels - 1)));
  recordFact(vec2(entry, getTableIndex(map, texel >> kPageShift)));
  if (!isReadable(entry)) return;

  PhysicalTexel physical = translateTexel(map, texel);
  float stored = decodeDepth(texelFetch(pool, physical.xy, 0).r);
  float height = getHeightAbovePlane(plane, texel, physical);
  recordFact(vec4(entry & kEntryPageMask, physical.xy, 0.0));
  recordFact(vec2(stored, plane.origin.z));
  recordFact(height);
}
