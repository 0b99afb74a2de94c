// The common code of all views that colour pages: the scene, the page table and the pool.
#include "04_page_table/insets.h"
#include "04_page_table/view_parts.glsl"

uniform usampler2D pool;
uniform bool insetsOnly;  // draw only the insets over another view, for the inspector

// Defined by the view that includes this file.
vec3 getPageColour(uint mapIndex, ivec2 virtualPage, uint entry);
vec3 getPoolColour(uint physicalPage);
uint getShownPageCount();

vec3 getSceneColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  if (!needsShadowMap(receiver)) return receiver.sky ? shaded : vec3(luminance(shaded) * 0.7);

  uint index = findSampledMap(receiver);
  Map map = maps[index];
  vec2 position = toMapSpace(map, receiver.position).xy / float(kPageTexels);
  ivec2 page = toTexel(position);
  float pixelPages = getPixelMetres(receiver.viewDepth) / map.texelMetres / 128.0;
  bool striped = index != selectMap(receiver) && (pixel.x + pixel.y) % 8 < 2;  // it fell back
  return tint(shaded, striped ? vec3(1.0) : getPageColour(index, page, loadTableEntry(map, page))) *
         drawGridLines(position, 1.5 * pixelPages);
}

// The inspected page is white, with its row and column lightened so that it is easy to find.
vec3 highlightLine(vec3 colour, bvec2 inLine) {
  return inspectedPixel.x < 0 ? colour
                              : mix(colour, vec3(1.0),
                                    all(inLine)   ? 1.0
                                    : any(inLine) ? 0.25
                                                  : 0.0);
}

vec3 getTableColour(vec2 position) {
  MappedPage focus = getFocusPage();
  Map map = maps[focus.map];
  vec2 inPages = toPageCoordinates(map, position);
  ivec2 page = toTexel(inPages);
  vec3 colour = highlightLine(getPageColour(focus.map, page, loadTableEntry(map, page)),
                              equal(page, focus.virtualPage));
  return colour *
         drawThinGrid(inPages, getShownPagesPerSide(map) / float(getInsetSide(frame.size)));
}

vec3 getPoolInsetColour(vec2 position) {
  uint focus = getFocusPage().physicalPage;
  uint count = inspectedPixel.x >= 0 && focus < poolPages && focus >= getShownPageCount()
                   ? poolPages
                   : getShownPageCount();
  PoolLocation poolLocation = getPoolLocation(position, count, getInsetSide(frame.size));
  if (poolLocation.physicalPage >= count) return vec3(0.0);

  vec3 colour = getPoolColour(poolLocation.physicalPage);
  if (colour != kUnmappedColour) colour *= shadeDepth(texelFetch(pool, poolLocation.texel, 0).r);
  uint columns = uint(ceil(sqrt(float(count))));
  bvec2 inLine = bvec2(poolLocation.physicalPage / columns == focus / columns,
                       poolLocation.physicalPage % columns == focus % columns);
  return (focus < poolPages ? highlightLine(colour, inLine) : colour) * poolLocation.grid;
}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  vec2 inTable = getInsetPosition(kTableInset, pixel, frame.size);
  vec2 inPool = getInsetPosition(kPoolInset, pixel, frame.size);
  if (isInUnitSquare(inTable)) return getTableColour(inTable);
  if (isInUnitSquare(inPool)) return getPoolInsetColour(inPool);
  return insetsOnly ? shaded : getSceneColour(pixel, shaded);
}
