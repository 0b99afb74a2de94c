// Colour functions for the debug views.
#include "common/palette.h"

// Dark blue at 0, through green, to yellow at 1. Brightness rises all the way.
vec3 getRampColour(float amount) {
  float t = 2.0 * clamp(amount, 0.0, 1.0);
  return t < 1.0 ? mix(kRampStart, kGreen, t) : mix(kGreen, kYellow, t - 1.0);
}

float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// Tints the shaded image with `colour`, and preserves its shading.
vec3 tint(vec3 shaded, vec3 colour) { return colour * (0.3 + 0.85 * luminance(shaded)); }
