// Scanline conversion for the compute rasteriser: the texels that a triangle covers in one row, and
// their depths.
#include "08_caching/page_rect.glsl"

// Vertices are (x, y, depth), with x and y in texels from the origin of a page, and sorted by y.
struct Triangle {
  vec3 low;
  vec3 middle;
  vec3 high;
};

// Where an edge crosses the line at `y`, as (x, depth).
//
// This is what makes the rasteriser watertight. The triangle on the other side of the edge has the
// same endpoints in the same order, so it computes an identical x, and no texel can fall between
// the two. `precise` forbids the compiler to round differently in different places.
vec2 intersectEdge(vec3 lower, vec3 upper, float y) {
  precise float fraction = (y - lower.y) / (upper.y - lower.y);
  precise vec2 point = fma(upper.xz - lower.xz, vec2(fraction), lower.xz);
  // A neighbour that the hardware draws is exact. So that rounding leaves no gap to it either, a
  // crossing very near a texel's centre snaps to the centre: floats above 2048 step by 1/4096.
  point.x = (point.x + 2048.0) - 2048.0;
  return y == upper.y ? upper.xz : point;
}

// A run of texels in one row. It is empty if `last` is less than `first`.
struct Span {
  int first;
  int last;
  vec2 left;    // where the triangle's edge lies, as (x, depth)
  float slope;  // of depth per texel
};

// `row` must be one of getTexelBounds(triangle). A centre exactly on an edge belongs to both
// neighbours: keeping the nearer depth twice does no harm, so no fill rule is needed. The cost does
// not depend on how far the triangle reaches beyond `box`, so nothing is ever clipped.
Span computeSpan(Triangle triangle, int row, Rect box) {
  float y = float(row) + 0.5;
  bool belowMiddle = y < triangle.middle.y || triangle.middle.y == triangle.high.y;
  vec2 one = intersectEdge(triangle.low, triangle.high, y);
  vec2 other = intersectEdge(belowMiddle ? triangle.low : triangle.middle,
                             belowMiddle ? triangle.middle : triangle.high, y);
  vec2 left = one.x < other.x ? one : other;
  vec2 right = one.x < other.x ? other : one;
  precise float slope = (right.y - left.y) / max(right.x - left.x, 1e-20);
  return Span(int(ceil(clamp(left.x - 0.5, float(box.first.x), 1e6))),
              int(floor(clamp(right.x - 0.5, -1e6, float(box.last.x)))), left, slope);
}

float getSpanDepth(Span span, int column) {
  precise float depth = fma(float(column) + 0.5 - span.left.x, span.slope, span.left.y);
  return depth;
}

// The texels of the page whose centres lie in the triangle's box. A sliver often has none.
Rect getTexelBounds(Triangle triangle) {
  if (triangle.low.y == triangle.high.y) return Rect(ivec2(1), ivec2(0));
  vec2 low = min(triangle.low.xy, min(triangle.middle.xy, triangle.high.xy));
  vec2 high = max(triangle.low.xy, max(triangle.middle.xy, triangle.high.xy));
  return intersect(Rect(toTexel(ceil(low - 0.5)), toTexel(high - 0.5)), getPageTexels(ivec2(0)));
}

// Twice the signed area between the origin and an edge.
float evaluateEdgeFunction(vec2 from, vec2 to) { return from.x * to.y - from.y * to.x; }

float getArea(Triangle triangle) {
  return 0.5 * abs(evaluateEdgeFunction(triangle.middle.xy - triangle.low.xy,
                                        triangle.high.xy - triangle.low.xy));
}

// The three edge functions at `point`, each for the edge opposite a vertex. Divided by their sum,
// they are the barycentric coordinates of `point`.
vec3 evaluateEdgeFunctions(Triangle triangle, vec2 point) {
  vec2 a = triangle.low.xy - point;
  vec2 b = triangle.middle.xy - point;
  vec2 c = triangle.high.xy - point;
  return vec3(evaluateEdgeFunction(b, c), evaluateEdgeFunction(c, a), evaluateEdgeFunction(a, b));
}

// False only if one edge excludes the whole rectangle, with a tolerance for rounding.
bool mayCover(Triangle triangle, Rect texels) {
  vec3 atMiddle = evaluateEdgeFunctions(triangle, 0.5 * vec2(texels.first + texels.last + 1));
  vec2 farthest = max(abs(triangle.low.xy), max(abs(triangle.middle.xy), abs(triangle.high.xy)));
  vec2 halfSize = 0.5 * vec2(texels.last - texels.first + 1) + 1e-6 * farthest;
  vec3 extent = vec3(dot(abs(triangle.high.yx - triangle.middle.yx), halfSize),
                     dot(abs(triangle.high.yx - triangle.low.yx), halfSize),
                     dot(abs(triangle.middle.yx - triangle.low.yx), halfSize)) +
                1e-6 * farthest.x * farthest.y;
  // Casters are two-sided, so both windings are accepted.
  return all(greaterThanEqual(atMiddle, -extent)) || all(lessThanEqual(atMiddle, extent));
}
