// An occlusion texel holds ambient visibility and the logarithm of its view depth. The bilateral
// weight rejects texels of other surfaces.

// Texels on other surfaces must not bleed in.
float getDepthWeight(vec2 texel, float logDepth) {
  return 1.0 / (1.0 + 400.0 * (texel.y - logDepth) * (texel.y - logDepth));
}
