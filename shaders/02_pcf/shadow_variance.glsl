// Supplies SHADOW_LOOKUP: one filtered read of a variance map.
#include "01_shadow_map/lookup.glsl"
#include "02_pcf/moments.glsl"

uniform sampler2D moments;
uniform float bleedReduction;

// Chebyshev's inequality: an upper bound on the fraction of the area at the receiver's depth or
// beyond. Where two blockers overlap, the variance is large, the bound is loose, and light bleeds.
float computeChebyshevBound(float mean, float meanSquare, float receiver, float minDeviation) {
  float variance = max(meanSquare - mean * mean, minDeviation * minDeviation);
  float behind = max(receiver - mean, 0.0);
  return variance / (variance + behind * behind);
}

float sampleShadow(ivec2 pixel, Receiver receiver) {
  MapPoint point = toShadowMap(0, receiver.position, receiver.normal);
  vec2 uv = point.texel / getMapSize();
  if (floor(uv) != vec2(0.0)) return 1.0;

  // A minimum standard deviation is this method's bias: half a texel's width, or the rounding error
  // of the squares. It is warped along with the depth.
  LightView view = lightViews[0];
  float texel = getTexelMetres(view, receiver.position) / (view.farMetres - view.nearMetres);
  vec4 stored = textureLod(moments, uv, 0.0);
  vec2 warped = warp(lineariseDepth(point.depth));
  vec2 minDeviations =
      exponential ? max(texel * kExponents, 5e-4) * abs(warped) : vec2(max(texel, 5e-4));
  float lit = min(computeChebyshevBound(stored.x, stored.z, warped.x, minDeviations.x),
                  computeChebyshevBound(stored.y, stored.w, warped.y, minDeviations.y));

  // Light bleeding is faint, so a threshold removes it. The threshold also narrows every penumbra.
  return clamp((lit - bleedReduction) / (1.0 - bleedReduction), 0.0, 1.0);
}
