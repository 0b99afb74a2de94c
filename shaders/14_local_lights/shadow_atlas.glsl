// Supplies LIGHT_SHADOW from the classic atlas, with PCF of a fixed radius. The blur is as wide at
// a contact as far from it.
#include "14_local_lights/faces.glsl"
#include "14_local_lights/paraboloid.glsl"
#include "common/noise.glsl"

uniform sampler2D atlas;
uniform int atlasTaps;
uniform float atlasBlurTexels;

float loadStoredDistance(uint light, LocalLightView view, vec3 direction) {
  FacePoint point = projectToFace(view, direction);
  if (view.faces == kParaboloidFaces) {
    point.face = direction.z >= 0.0 ? 0u : 1u;
    point.uv = min(projectToParaboloid(toFace(point.face, direction)), 0.999999);
  }
  ivec2 texel = getCellOrigin(tileCells[kCubeFaces * light + point.face]) +
                ivec2(point.uv * float(view.tileTexels));
  float stored = texelFetch(atlas, texel, 0).r;
  return stored > 0.0 ? (1.0 - stored) * view.rangeMetres : 1e30;
}

float sampleLightShadow(uint light, ivec2 pixel, Receiver receiver) {
  LocalLightView view = lightViews[light];
  if (view.faces == 0u) return 1.0;
  ReceiverFrame receiverFrame = makeReceiverFrame(view, receiver);
  float texelMetres = receiverFrame.distance * getTexelAngle(view, view.tileTexels);
  if (view.faces == kParaboloidFaces) texelMetres *= 2.0;
  float bias = texelMetres * (0.5 + 0.75 * length(receiverFrame.slope));

  int tapCount = localLights[light].radiusMetres > 0.0 ? atlasTaps : 1;
  float blurMetres = tapCount > 1 ? atlasBlurTexels * texelMetres : 0.0;
  vec2 noise = lowDiscrepancyNoise(pixel, frame.number);
  int litTapCount = 0;
  for (int tap = 0; tap < tapCount; ++tap) {
    vec2 offset = sampleDisc(tap, tapCount, noise) * blurMetres;
    vec3 direction = getOffsetPoint(receiverFrame, offset);
    float toPlane = length(direction) /
                    max(1.0 + dot(receiverFrame.slope, offset) / receiverFrame.distance, 0.5);
    if (loadStoredDistance(light, view, direction) > toPlane - bias) ++litTapCount;
  }
  return float(litTapCount) / float(tapCount);
}
