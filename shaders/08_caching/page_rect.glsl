// Computes the texels and pages that a box covers in a map.
#include "04_page_table/maps.glsl"

// A rectangle of texels, pages or cells, from `first` to `last` inclusive.
struct Rect {
  ivec2 first;
  ivec2 last;
};

bool isEmpty(Rect rect) { return any(greaterThan(rect.first, rect.last)); }

Rect intersect(Rect a, Rect b) { return Rect(max(a.first, b.first), min(a.last, b.last)); }

Rect getPageTexels(ivec2 page) { return Rect(page * kPageTexels, (page + 1) * kPageTexels - 1); }

Rect getPagesOfTexels(Map map, Rect texels) {
  if (isEmpty(texels)) return texels;
  return intersect(Rect(texels.first >> kPageShift, texels.last >> kPageShift),
                   Rect(ivec2(0), ivec2(map.sizePages - 1)));
}

// Returns a box's half extent along a map's axes: x and y in texels, and z in metres of depth.
vec3 getHalfExtentInMap(Map map, mat3 halfAxes) {
  mat3 axes = mat3(map.mapFromWorld) * halfAxes;
  return abs(axes[0]) + abs(axes[1]) + abs(axes[2]);
}

// A triangle writes a texel only if it covers the texel's centre, so a box that falls between the
// centres covers nothing. `toleranceTexels` allows for rounding.
Rect getTexelsUnderBox(Map map, vec3 centre, mat3 halfAxes, float toleranceTexels) {
  vec2 halfExtent = getHalfExtentInMap(map, halfAxes).xy + toleranceTexels;
  vec2 centreTexel = toMapSpace(map, centre).xy - 0.5;
  return Rect(toTexel(ceil(centreTexel - halfExtent)), toTexel(centreTexel + halfExtent));
}

// Returns the depth of a box's highest corner, plus a tolerance for rounding, so that a flat caster
// does not occlude itself.
float getBoxMaxDepth(Map map, vec3 centre, mat3 halfAxes) {
  float maxDepth = toMapSpace(map, centre).z + getHalfExtentInMap(map, halfAxes).z;
  return maxDepth + map.texelMetres + 1e-5 * abs(maxDepth);
}

// The vectors from the centre of a transformed box to the centres of three of its faces.
mat3 getHalfAxes(mat4x3 worldFromBox, vec3 halfSize) {
  return mat3(worldFromBox[0] * halfSize.x, worldFromBox[1] * halfSize.y,
              worldFromBox[2] * halfSize.z);
}
