// The output of tracing and input of the denoiser, packed into two words per pixel.

struct RawSample {
  float visibility;
  float penumbraMetres;  // half the width of the narrowest penumbra here; the denoiser ignores 0
  float viewDepth;
  bool traced;
};

uvec4 packSample(RawSample raw) {
  return uvec4(packHalf2x16(vec2(raw.visibility, min(raw.penumbraMetres, 1e4))),
               floatBitsToUint(raw.traced ? -raw.viewDepth : raw.viewDepth), 0u, 0u);
}

RawSample unpackSample(uvec4 words) {
  vec2 halves = unpackHalf2x16(words.x);
  float signedDepth = uintBitsToFloat(words.y);
  return RawSample(halves.x, halves.y, abs(signedDepth), signedDepth < 0.0);
}
