// The alpha test of casters such as leaves and fences: does a fragment block the light?
#include "common/noise.glsl"
#include "common/world.glsl"

// Defined by the file that includes this one.
float loadAlphaTexel(uint materialIndex, ivec2 texel, int mip, ivec2 mipSize);

// Manual bilinear filtering. The rounding of filter weights differs between texture units, and that
// would make alpha-tested edges depend on the source of the alpha.
float sampleAlpha(uint materialIndex, vec2 uv, int mip) {
  ivec2 size = materials[materialIndex].alphaSize >> mip;
  vec2 position = fract(uv) * vec2(size) - 0.5;
  ivec2 low = ivec2(floor(position));
  ivec2 high = mix(low + 1, ivec2(0), greaterThanEqual(low + 1, size));  // the image repeats
  low = mix(low, size - 1, lessThan(low, ivec2(0)));
  vec2 weight = fract(position);
  float lowerLeft = loadAlphaTexel(materialIndex, low, mip, size);
  float lowerRight = loadAlphaTexel(materialIndex, ivec2(high.x, low.y), mip, size);
  float upperLeft = loadAlphaTexel(materialIndex, ivec2(low.x, high.y), mip, size);
  float upperRight = loadAlphaTexel(materialIndex, high, mip, size);
  return mix(mix(lowerLeft, lowerRight, weight.x), mix(upperLeft, upperRight, weight.x), weight.y);
}

bool passesAlphaTest(CasterFragment fragment, ivec2 absoluteTexel) {
  Material material = materials[fragment.material];

  // The mip is selected from the size of a shadow texel, not from derivatives, so that every raster
  // path gives the same coverage. Rounding down preserves thin features.
  float alphaTexels =
      fragment.uvPerTexel * sqrt(float(material.alphaSize.x * material.alphaSize.y));
  int mip = min(int(log2(max(alphaTexels, 1.0))), int(material.alphaMips) - 1);
  float alpha = sampleAlpha(fragment.material, fragment.uv, mip);

  // Stochastic transparency: coverage is binary, so a caster that is 30% opaque blocks 30% of
  // texels.
  if (material.alphaMode == kBlended) return alpha > whiteNoise(absoluteTexel);
  return alpha >= material.cutoff;
}
