// The compute rasteriser's equivalent of the vertex and fragment stages: fetches a caster's
// triangle, transforms it to a target, and tests its alpha.
#include "09_multi_draw/packed_alpha.glsl"
#include "15_compute_raster/work.glsl"
#include "common/vertex_buffer.glsl"
#include CUSTOM_CASTERS
#include VIEW_RASTER

layout(std430) readonly buffer ClusterIndices { uint clusterIndices[]; };

const uint kNotAlphaTested = 0xffffffffu;

struct CasterTriangle {
  Triangle geometry;
  mat3x2 uvs;
  uint material;  // kNotAlphaTested if it is opaque, and then it has no uvs
  float uvPerTexel;
  ivec2 absoluteOrigin;
};

vec3 fetchVertex(RasterTarget target, uint instanceIndex, Instance instance, uint firstFloat) {
  return transformVertex(target, instance,
                         deformVertex(instanceIndex, firstFloat, loadVertexPosition(firstFloat)));
}

CasterTriangle fetchTriangle(uint instanceIndex, uint firstIndex, RasterTarget target) {
  Instance instance = instances[instanceIndex];
  uvec3 firstFloats =
      kVertexWords * uvec3(clusterIndices[firstIndex], clusterIndices[firstIndex + 1u],
                           clusterIndices[firstIndex + 2u]);

  mat3 positions = mat3(fetchVertex(target, instanceIndex, instance, firstFloats.x),
                        fetchVertex(target, instanceIndex, instance, firstFloats.y),
                        fetchVertex(target, instanceIndex, instance, firstFloats.z));

  Triangle geometry = setUpTriangle(target, positions, firstFloats);
  CasterTriangle triangle =
      CasterTriangle(geometry, mat3x2(0.0), kNotAlphaTested, getUvPerTexel(target, instance),
                     getAbsoluteTexelOrigin(target));
  if (materials[instance.material].alphaMode != kOpaque) {
    triangle.material = instance.material;
    triangle.uvs = mat3x2(loadVertexUv(firstFloats.x), loadVertexUv(firstFloats.y),
                          loadVertexUv(firstFloats.z));
  }
  return triangle;
}

// The triangle must be alpha-tested, and cover `texel`.
bool passesAlphaTestAt(CasterTriangle triangle, ivec2 texel) {
  vec3 weights = abs(evaluateEdgeFunctions(triangle.geometry, vec2(texel) + 0.5)) + 1e-20;
  CasterFragment fragment = CasterFragment(
      triangle.uvs * (weights / (weights.x + weights.y + weights.z)), triangle.material,
      triangle.uvPerTexel * getTexelScale(triangle.geometry, texel));
  ivec2 absoluteTexel = triangle.absoluteOrigin + texel;
  return passesAlphaTest(fragment, absoluteTexel) && passesCustomAlphaTest(fragment, absoluteTexel);
}

// Triangles that are too large for one thread are stored here for resolve_tiles.comp.
layout(std430) buffer BinnedTriangles { BinnedTriangle binned[]; };
uniform uint binnedTriangleLimit;

// The dirty pages share the list of binned triangles equally.
uint getBinCapacity() { return min(binnedTriangleLimit, uint(binned.length())) / work.pages.count; }
