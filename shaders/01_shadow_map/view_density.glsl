// Supplies VIEW: shadow texels per pixel, in the direction where there are fewest.
// Near the camera there are few (perspective aliasing), and on faces that the light only grazes
// there are few at any distance (projective aliasing).
#include "01_shadow_map/point_view.glsl"

// The map texel at which the ray through `pixel` intersects the receiver's plane.
vec2 getTexelUnderPixel(vec2 pixel, Receiver receiver) {
  vec3 ray = worldFromPixel(pixel, 1.0);
  vec3 position = ray * dot(receiver.position, receiver.normal) / dot(ray, receiver.normal);
  return toShadowMap(0, position, receiver.normal).texel;
}

vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded) {
  // The smaller singular value of the pixel-to-texel Jacobian is its determinant over the larger
  // one.
  vec2 perX = getTexelUnderPixel(vec2(pixel) + vec2(1.5, 0.5), receiver) - point.texel;
  vec2 perY = getTexelUnderPixel(vec2(pixel) + vec2(0.5, 1.5), receiver) - point.texel;
  float area = abs(determinant(mat2(perX, perY)));
  float mean = 0.5 * (dot(perX, perX) + dot(perY, perY));
  float texelsPerPixel = area / sqrt(mean + sqrt(max(mean * mean - area * area, 0.0)) + 1e-12);

  float octaves = clamp(log2(texelsPerPixel + 1e-6) / 3.0, -1.0, 1.0);
  return tint(shaded, mix(vec3(1.0), octaves < 0.0 ? kRed : kBlue, abs(octaves)));
}
