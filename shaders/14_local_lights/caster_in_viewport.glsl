// Transforms a caster's vertex into a viewport. Every rasteriser uses these functions.

#include "14_local_lights/faces.glsl"

#include "common/world.glsl"

layout(std430) readonly buffer Viewports { ShadowViewport viewports[]; };

// Positions are relative to the light and never to the camera, so a page has the same depths
// whenever it is drawn. `precise` makes all triangles that share a vertex round it identically.
vec3 transformVertexToFace(Instance instance, LocalLightView view, uint face, vec3 inObject) {
  precise mat4x3 transform = getTransformRelativeTo(instance, view.cell, view.offset);
  precise vec3 fromLight = transform[3];
  for (int axis = 0; axis < 3; ++axis)
    fromLight = fma(transform[axis], vec3(inObject[axis]), fromLight);
  mat3 lightFromWorld = transpose(mat3(view.axisX, view.axisY, view.axisZ));
  precise vec3 inLight = vec3(0.0);
  for (int axis = 0; axis < 3; ++axis)
    inLight = fma(lightFromWorld[axis], vec3(fromLight[axis]), inLight);
  return toFace(face, inLight);
}

// Returns (x * w, y * w, w): x and y in texels from the viewport's origin, and w the depth.
vec3 projectToViewport(ShadowViewport viewport, LocalLightView view, vec3 inFace) {
  float halfFaceTexels = 0.5 * float(viewport.faceTexels);
  precise vec2 scaled = inFace.xy * (halfFaceTexels / view.tanHalfAngle) +
                        (halfFaceTexels - vec2(viewport.firstTexel)) * inFace.z;
  return vec3(scaled, inFace.z);
}

// The width of a texel in the material's uv, one metre from the light. The alpha test needs it.
float getUvPerTexelAtOneMetre(Instance instance, ShadowViewport viewport) {
  return instance.uvPerMetre * getTexelAngle(lightViews[viewport.light], viewport.faceTexels);
}
