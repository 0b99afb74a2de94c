// The spatial denoiser averages the visibility of neighbouring pixels in the same part of a
// penumbra. Each pixel traces different rays, so where a penumbra is a few pixels wide, 7 rays per
// pixel act as over a hundred. A sharp shadow has no such neighbours and stays sharp.
#include "10_smrt/raw_sample.glsl"
#include "common/frame.glsl"

uniform usampler2D rawSamples;
uniform int denoiseRadius;
writeonly uniform image2D visibility;

// The Gaussian's standard deviation, as a fraction of half a penumbra's width. It widens a penumbra
// by 12% at most.
const float kBlurFraction = 0.3;

void denoisePixel(ivec2 pixel) {
  RawSample own = unpackSample(texelFetch(rawSamples, pixel, 0));
  vec3 position = worldFromPixel(vec2(pixel) + 0.5, own.viewDepth);

  vec2 sum = vec2(own.visibility, 1.0);
  int radius = own.traced ? denoiseRadius : 0;
  ivec2 last = min(pixel + radius, frame.size - 1);
  for (int y = max(pixel.y - radius, 0); y <= last.y; ++y) {
    for (int x = max(pixel.x - radius, 0); x <= last.x; ++x) {
      if (ivec2(x, y) == pixel) continue;
      RawSample other = unpackSample(texelFetch(rawSamples, ivec2(x, y), 0));

      // A shadow changes across the light's rays and hardly at all along them.
      vec3 apart = worldFromPixel(vec2(x, y) + 0.5, other.viewDepth) - position;
      apart -= 0.8 * frame.sunDirection * dot(apart, frame.sunDirection);
      float blur = kBlurFraction * min(own.penumbraMetres, other.penumbraMetres);
      sum += vec2(other.visibility, 1.0) * exp(-0.5 * dot(apart, apart) / max(blur * blur, 1e-20));
    }
  }
  imageStore(visibility, pixel, vec4(sum.x / sum.y));
}
