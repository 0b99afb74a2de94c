// One thread per triangle of a cluster. A small triangle is drawn immediately. A large one would
// occupy its thread while the others idle, so it is added to the page's bin for resolve_tiles.comp.

#include "15_compute_raster/caster_triangle.glsl"
#include "15_compute_raster/clusters.glsl"
#include "15_compute_raster/layers.glsl"

layout(local_size_x = 128) in;

uniform int smallTriangleTexels;

// Returns false if the bin is full. The last quarter of a bin is reserved for triangles with a
// `cost` of 512 or more, which would occupy one thread the longest.
bool addToBin(uint physicalPage, BinnedTriangle triangle, float cost) {
  if (cost < 512.0 && bins[physicalPage].count[drawPass] >= getBinCapacity() / 4u * 3u)
    return false;
  uint slot = atomicAdd(bins[physicalPage].count[drawPass], 1u);
  if (slot >= getBinCapacity()) return false;
  binned[bins[physicalPage].slot * getBinCapacity() + slot] = triangle;
  if ((bins[physicalPage].layers & triangle.texels >> kLayerShift) == 0u)
    atomicOr(bins[physicalPage].layers, triangle.texels >> kLayerShift);
  return true;
}

// Draws every `stride`-th texel of the triangle from `start` on, and returns how many it covers.
uint drawTexels(CasterTriangle triangle, RasterTarget target, uint layer, ivec2 start,
                ivec2 stride) {
  Rect box = getTexelBounds(triangle.geometry);
  uint fragments = 0u;
  for (int y = box.first.y + start.y; y <= box.last.y; y += stride.y) {
    Span span = computeSpan(triangle.geometry, y, box);
    for (int x = span.first + start.x; x <= span.last; x += stride.x, ++fragments) {
      if (triangle.material == kNotAlphaTested || passesAlphaTestAt(triangle, ivec2(x, y)))
        drawTexel(layer, getPhysicalPageOrigin(target.physicalPage) + ivec2(x, y),
                  getSpanDepth(span, x));
    }
  }
  return fragments;
}

// The triangles that the whole work group draws. VIEW_RASTER sets their maximum cost.
const bool kHasGroupTriangles = kMaxGroupTriangleCost > 0.0;
shared CasterTriangle groupTriangles[kHasGroupTriangles ? 128 : 1];
shared uint groupTriangleCount;

// Draws a small triangle, and passes a larger one on. Returns the number of fragments drawn.
uint drawOrDeferTriangle(uint instance, uint firstIndex, RasterTarget target, uint layer) {
  CasterTriangle triangle = fetchTriangle(instance, firstIndex, target);
  Rect box = getTexelBounds(triangle.geometry);
  if (isEmpty(box)) return 0u;

  vec2 size = vec2(box.last - box.first + 1);
  // Finding a row's span costs about as much as drawing two texels.
  float cost = 2.0 * size.y + min(getArea(triangle.geometry), size.x * size.y);
  if (cost > float(smallTriangleTexels)) {
    if (!mayCover(triangle.geometry, box)) return 0u;
    if (kHasGroupTriangles && cost <= kMaxGroupTriangleCost) {
      groupTriangles[atomicAdd(groupTriangleCount, 1u)] = triangle;
      return 0u;
    }
    if (addToBin(
            target.physicalPage,
            makeBinnedTriangle(target, instance, firstIndex, packRect(box) | layer << kLayerShift),
            cost))
      return 0u;
  }
  return drawTexels(triangle, target, layer, ivec2(0), ivec2(1));
}

// Every thread must call it. Returns the number of fragments that this thread generated.
uint drawCluster(uint instance, Cluster cluster, RasterTarget target, uint layer) {
  uint thread = gl_LocalInvocationIndex;
  if (kHasGroupTriangles) {
    if (thread == 0u) groupTriangleCount = 0u;
    barrier();
  }

  uint fragments = 0u;
  if (3u * thread < cluster.indexCount)
    fragments = drawOrDeferTriangle(instance, cluster.firstIndex + 3u * thread, target, layer);

  if (kHasGroupTriangles) {
    // Each 32 threads take a triangle, and cover it in patches of 4 x 8 texels.
    barrier();
    for (uint i = thread / 32u; i < groupTriangleCount; i += 4u)
      fragments += drawTexels(groupTriangles[i], target, layer,
                              ivec2(thread % 4u, thread % 32u / 4u), ivec2(4, 8));
    barrier();
  }
  return fragments;
}
