// Supplies SURFACE_HOLES from a material's alpha.

uniform sampler2D alphaImage;
uniform float cutoff;

// Mip 0, as in the reference. Temporal anti-aliasing filters the alpha-tested edges.
bool isHole(vec2 alphaUv) { return textureLod(alphaImage, alphaUv, 0.0).r < cutoff; }
