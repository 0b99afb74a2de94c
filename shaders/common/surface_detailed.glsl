// Supplies SURFACE_DETAIL from a normal map and a map of roughness and metal.

uniform sampler2D normalImage;
uniform sampler2D metalRoughImage;

// Applies the normal map in a tangent frame derived from screen-space derivatives.
vec3 bend(vec3 normal, vec3 bump) {
  vec3 perX = cross(dFdy(position), normal);
  vec3 perY = cross(normal, dFdx(position));
  vec3 tangent = perX * dFdx(uv.x) + perY * dFdy(uv.x);
  vec3 bitangent = perX * dFdx(uv.y) + perY * dFdy(uv.y);
  float scale = inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-36));
  return normalize((tangent * bump.x - bitangent * bump.y) * scale + normal * max(bump.z, 0.05));
}

void addDetail(vec2 imageUv, inout vec3 normal, inout vec2 roughMetal) {
  normal = bend(normal, texture(normalImage, imageUv).xyz * 2.0 - 1.0);
  roughMetal *= texture(metalRoughImage, imageUv).gb;
}
