// Supplies CUSTOM_CASTERS from a host's own GLSL, which defines vsmDeform() and vsmAlpha().
#include "common/noise.glsl"
#include "common/vertex_buffer.glsl"
#include "common/world.glsl"

struct VsmVertex {
  vec3 position;  // in the mesh's own space
  vec2 uv;
  vec3 normal;  // unused by the library, so the host may store any data in it
  uint instance;
  mat4x3 worldFromObject;
};

// It also defines the constants kHostDeforms and kHostCutsHoles.
#include HOST_GLSL

vec3 deformVertex(uint instanceIndex, uint firstFloat, vec3 inObject) {
  Instance instance = instances[instanceIndex];
  if (!kHostDeforms || instance.sway == 0.0) return inObject;
  mat4x3 transform = getTransformRelativeTo(instance, ivec3(0), vec3(0.0));
  vec3 displacement =
      vsmDeform(VsmVertex(inObject, loadVertexUv(firstFloat), loadVertexPosition(firstFloat + 5u),
                          instanceIndex, transform)) -
      inObject;
  // Clamp to the mesh's sway. A vertex outside its bounds would escape culling and invalidation,
  // and leave out-of-date shadows in cached pages.
  return inObject + displacement * min(instance.sway / max(length(displacement), 1e-20), 1.0);
}

// Light is blocked only where both the material's image and the host's GLSL block it.
bool passesCustomAlphaTest(CasterFragment fragment, ivec2 absoluteTexel) {
  if (!kHostCutsHoles) return true;
  Material material = materials[fragment.material];
  if (material.alphaMode == kOpaque) return true;

  // The noise differs from the image's, so that the two opacities multiply.
  float alpha = vsmAlpha(fragment.material, fragment.uv);
  return material.alphaMode == kBlended ? alpha > whiteNoise(~absoluteTexel)
                                        : alpha >= material.cutoff;
}
