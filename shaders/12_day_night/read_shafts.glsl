// Depth-aware upsampling of the light shafts: the lit fraction of the fog in front of a pixel, from
// the four nearest rays, weighted by the similarity of their depths.
#include "12_day_night/fog.glsl"
#include "common/occlusion_read.glsl"

uniform sampler2D sunShafts;
uniform sampler2D moonShafts;

// Returns the lit fraction for the sun in x, and for the moon in y.
vec2 loadShafts(ivec2 pixel, float viewDepth) {
  vec2 fraction = fract(vec2(pixel) / float(kShaftPixels));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    ivec2 tapOffset = ivec2(i % 2, i / 2);
    ivec2 texel = min(pixel / kShaftPixels + tapOffset, (frame.size - 1) / kShaftPixels);
    vec2 weights = mix(1.0 - fraction, fraction, vec2(tapOffset)) + 0.05;
    vec2 sun = texelFetch(sunShafts, texel, 0).xy;
    sum += vec3(sun.x, texelFetch(moonShafts, texel, 0).x, 1.0) * weights.x * weights.y *
           getDepthWeight(sun, log2(min(viewDepth, kSkyMetres)));
  }
  return sum.xy / sum.z;
}
