// The code shared by the vertex shaders that draw into the lights' viewports.
#include "14_local_lights/caster_in_viewport.glsl"
#include "common/noise.glsl"
#include CUSTOM_CASTERS

layout(location = kPositionAttribute) in vec3 objectPosition;
layout(location = kUvAttribute) in vec2 objectUv;

uniform ivec2 framebufferTexels;

out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[4];
};
out vec2 casterUv;
flat out uint casterMaterial;
flat out float uvPerTexelPerMetre;
flat out ivec2 texelShift;  // from a fragment to its texel in the face

// Places `viewport` at `framebufferOrigin` and clips to it. The depth is taken from w, so z serves
// only to clip at the near plane.
void emitVertex(Instance instance, ShadowViewport viewport, vec3 inViewport,
                ivec2 framebufferOrigin) {
  casterUv = objectUv;
  casterMaterial = instance.material;
  uvPerTexelPerMetre = getUvPerTexelAtOneMetre(instance, viewport);
  texelShift = viewport.firstTexel - framebufferOrigin;

  float w = inViewport.z;
  gl_Position =
      vec4(2.0 * (inViewport.xy + vec2(framebufferOrigin) * w) / vec2(framebufferTexels) - w,
           kLightNearMetres, w);
  gl_ClipDistance[0] = inViewport.x;
  gl_ClipDistance[1] = inViewport.y;
  gl_ClipDistance[2] = float(viewport.texels) * w - inViewport.x;
  gl_ClipDistance[3] = float(viewport.texels) * w - inViewport.y;
}

// The vertex stage of a draw into the pool: places a caster in the framebuffer, clipped to one
// viewport.
flat out ivec3 destination;  // the viewport's origin in the pool, and the caster's layer
flat out ivec3 square;       // its origin in the framebuffer, and its width

void emitPoolVertex(uint instanceIndex, uint viewportIndex, uint layer) {
  Instance instance = instances[instanceIndex];
  ShadowViewport viewport = viewports[viewportIndex];
  LocalLightView view = lightViews[viewport.light];
  vec3 inObject = deformVertex(instanceIndex, kVertexWords * uint(gl_VertexID), objectPosition);
  vec3 inFace = transformVertexToFace(instance, view, viewport.face, inObject);

  // Viewports are spread over the framebuffer to occupy the whole GPU. The position does not depend
  // on the physical page, so the rounding is the same whenever a viewport is drawn.
  uint scatter = hash(packLightMap(viewport.light, viewport.face, 0));
  ivec2 framebufferOrigin =
      (viewport.firstTexel + (ivec2(scatter & 15u, scatter >> 28) << kPageShift)) %
      framebufferTexels;
  emitVertex(instance, viewport, projectToViewport(viewport, view, inFace), framebufferOrigin);
  destination = ivec3(viewport.origin, layer);
  square = ivec3(framebufferOrigin, viewport.texels);
}
