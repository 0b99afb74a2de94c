// The functions of chapter 15's triangle.glsl for a perspective map. A vertex may lie behind the
// light, where it has no position in the map, so vertices are never projected. Each edge is a plane
// through the light instead, and the stored depth is 1 / depth, which is linear across the map.
#include "08_caching/page_rect.glsl"
#include "14_local_lights/light_maps.h"

// The equations are in the viewport's coordinates, so that they round alike wherever in an atlas
// page the viewport lies. The functions below take and return texels of the page.
struct Triangle {
  mat3 edges;       // a texel's centre (x, y, 1) is inside if its product with each is not negative
  vec3 plane;       // its product with this is 1 / depth
  vec2 depthRange;  // of 1 / depth
  Rect texels;      // of the page, that it may cover
  vec2 origin;      // of the viewport in the page
};

// Returns the plane through the light and the edge from `a` to `b`. The adjacent triangle orders
// the two vertices identically, and gets exactly the negated plane, so no texel can fall between
// the two.
vec3 computeEdgePlane(vec3 a, vec3 b) {
  bool ordered = a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z < b.z;
  vec3 from = ordered ? a : b;
  precise vec3 along = (ordered ? b : a) - from;
  precise vec3 plane = from.yzx * along.zxy - from.zxy * along.yzx;
  return ordered ? plane : -plane;
}

// `vertices` are as projectToViewport returns them, and `viewport` is the viewport's texels in the
// page.
Triangle setUpPerspectiveTriangle(mat3 vertices, Rect viewport) {
  mat3 byAxis = transpose(vertices);
  vec3 x = byAxis[0];
  vec3 y = byAxis[1];
  vec3 w = byAxis[2];
  float size = float(viewport.last.x - viewport.first.x + 1);
  float nearest = min(w.x, min(w.y, w.z));
  float farthest = max(w.x, max(w.y, w.z));
  vec3 normal = cross(vertices[1] - vertices[0], vertices[2] - vertices[0]);
  float volume = dot(normal, vertices[0]);

  // A triangle that crosses the near plane has no bounding box, and may cover any texel.
  Rect texels = viewport;
  if (nearest > kLightNearMetres) {
    x /= w;
    y /= w;
    vec2 low = vec2(min(x.x, min(x.y, x.z)), min(y.x, min(y.y, y.z)));
    vec2 high = vec2(max(x.x, max(x.y, x.z)), max(y.x, max(y.y, y.z)));
    texels = Rect(viewport.first + ivec2(ceil(clamp(low - 0.501, 0.0, size))),
                  viewport.first + ivec2(floor(clamp(high - 0.499, -1.0, size - 1.0))));
  } else if (farthest < kLightNearMetres || all(lessThan(x, vec3(0.0))) ||
             all(lessThan(y, vec3(0.0))) || all(greaterThan(x, size * w)) ||
             all(greaterThan(y, size * w))) {
    texels.last = ivec2(-1);
  }
  if (volume == 0.0) texels.last = ivec2(-1);

  mat3 edges =
      mat3(computeEdgePlane(vertices[1], vertices[2]), computeEdgePlane(vertices[2], vertices[0]),
           computeEdgePlane(vertices[0], vertices[1]));
  return Triangle(sign(volume) * edges, normal / volume,
                  1.0 / vec2(farthest, max(nearest, 0.5 * kLightNearMetres)), texels,
                  vec2(viewport.first));
}

Rect getTexelBounds(Triangle triangle) { return triangle.texels; }

// An estimate in texels, which only decides whether the triangle is binned.
float getArea(Triangle triangle) {
  vec2 size = vec2(triangle.texels.last - triangle.texels.first + 1);
  return 0.5 * size.x * size.y;
}

// Divided by their sum, these are the weights of the vertices at `point`, with perspective
// correction.
vec3 evaluateEdgeFunctions(Triangle triangle, vec2 point) {
  return vec3(point - triangle.origin, 1.0) * triangle.edges;
}

// False only if one edge excludes the whole rectangle. The half texel around the outermost centres
// allows for rounding.
bool mayCover(Triangle triangle, Rect texels) {
  vec3 atCentre = evaluateEdgeFunctions(triangle, 0.5 * vec2(texels.first + texels.last + 1));
  vec2 halfSize = 0.5 * vec2(texels.last - texels.first + 1);
  mat3 byAxis = transpose(triangle.edges);
  vec3 variation = abs(byAxis[0]) * halfSize.x + abs(byAxis[1]) * halfSize.y;
  return all(greaterThanEqual(atCentre, -variation));
}

// A run of texels in one row. It is empty if `last` is less than `first`.
struct Span {
  int first;
  int last;
  float originX;
  vec2 line;  // the stored depth is line.x * x + line.y, with x measured from originX
  vec2 depthRange;
};

// Narrows `ends`, a range of columns in the viewport, to those on the inner side of `edge`.
void clipToEdge(vec3 edge, float y, inout vec2 ends) {
  precise float atZero = edge.y * y + edge.z;
  precise float crossing = clamp(-atZero / edge.x - 0.5, -2.0, 1e4);
  if (edge.x > 0.0) ends.x = max(ends.x, ceil(crossing));
  if (edge.x < 0.0) ends.y = min(ends.y, floor(crossing));
  if (edge.x == 0.0 && atZero < 0.0) ends.y = -1.0;
}

Span computeSpan(Triangle triangle, int row, Rect box) {
  float y = float(row) + 0.5 - triangle.origin.y;
  vec2 ends = vec2(box.first.x, box.last.x) - triangle.origin.x;
  for (int i = 0; i < 3; ++i) clipToEdge(triangle.edges[i], y, ends);
  if (triangle.depthRange.y * kLightNearMetres > 1.0)
    clipToEdge(vec3(0.0, 0.0, 1.0 / kLightNearMetres) - triangle.plane, y, ends);

  ends += triangle.origin.x;
  precise float atZero = fma(triangle.plane.y, y, triangle.plane.z);
  return Span(int(ends.x), int(ends.y), triangle.origin.x, vec2(triangle.plane.x, atZero),
              triangle.depthRange);
}

// The plane of a triangle that is seen edge-on is imprecise, so the result is clamped to its
// vertices.
float getSpanDepth(Span span, int column) {
  precise float depth = fma(span.line.x, float(column) + 0.5 - span.originX, span.line.y);
  return clamp(depth, span.depthRange.x, span.depthRange.y);
}
