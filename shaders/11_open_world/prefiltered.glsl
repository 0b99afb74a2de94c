// Shadow lookup in the moments of the distant levels.
#include "11_open_world/moments.glsl"
#include MAP_SELECTION

uniform sampler2D moments;
uniform float prefilterMetres;

// Returns 0 at a view depth of prefilterMetres, rising to 1 at 1.5 times that depth.
float getPrefilterWeight(Receiver receiver, uint map) {
  if (prefilterMetres == 0.0 || receiver.sky || maps[map].texelMetres < prefilterTexelMetres)
    return 0.0;
  return smoothstep(prefilterMetres, 1.5 * prefilterMetres, receiver.viewDepth);
}

// Filters bilinearly in the shader, because the four taps may lie in four different pages.
float samplePrefilteredShadow(Receiver receiver, uint mapIndex) {
  Map map = maps[mapIndex];
  vec3 point = toMapSpace(map, receiver.position + receiver.normal * map.texelMetres);
  vec2 inMoments = 0.5 * point.xy - 0.5;
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 4; ++i) {
    ivec2 tapOffset = ivec2(i % 2, i / 2);
    vec2 weights = mix(1.0 - fract(inMoments), fract(inMoments), vec2(tapOffset));
    PhysicalTexel texel = translateTexel(map, 2 * (toTexel(inMoments) + tapOffset));
    if (texel.found)
      sum += weights.x * weights.y *
             vec2(computeLitFraction(texelFetch(moments, texel.xy / 2, 0).xy, point.z), 1.0);
  }
  return sum.y > 0.0 ? sum.x / sum.y : 1.0;
}
