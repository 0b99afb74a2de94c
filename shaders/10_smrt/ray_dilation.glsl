// The lateral offset up to which a ray may read a map. request_parents.glsl and the marcher must
// agree on it.

uniform float dilationTexels;

// Two texels of the page dilation allow for rounding and for the pixels that marking skipped. The
// widest HZB cell sets the upper limit.
float getRayDilationTexels() { return clamp(dilationTexels - 2.0, 2.0, 62.0); }

// Returns how many times `texelMetres` must double before `offsetMetres` fits in the dilation.
int computeLevelOffset(float offsetMetres, float texelMetres) {
  // A float's exponent is its logarithm, rounded down and with 127 added. It saves three slow
  // instructions in every step of every ray.
  float ratio = offsetMetres / (getRayDilationTexels() * texelMetres);
  return max((floatBitsToInt(ratio) >> 23) - 126, 0);
}
