// A pixel's material, and its BRDF.
#include "common/noise.glsl"
#include "common/normals.glsl"

uniform sampler2D surfaceColour;
uniform sampler2D surfaceShading;

struct Surface {
  vec3 albedo;
  vec3 diffuse;
  vec3 specular;
  vec3 normal;
  float roughness;
  float thin;  // translucency, or 1 if it is never shadowed
  float terminatorFade;
};

Surface loadSurface(ivec2 pixel) {
  vec4 colour = texelFetch(surfaceColour, pixel, 0);
  vec4 shading = texelFetch(surfaceShading, pixel, 0);
  vec3 albedo = colour.rgb * colour.rgb;
  vec2 roughMetal = unpackUnorm4x8(uint(round(shading.z * 65535.0))).xy;
  return Surface(albedo, albedo * (1.0 - roughMetal.y), mix(vec3(0.04), albedo, roughMetal.y),
                 decodeNormal(shading.xy), roughMetal.x, colour.a, shading.w);
}

vec3 fresnel(vec3 atNormal, float cosine) {
  return mix(atNormal, vec3(1.0), pow(1.0 - clamp(cosine, 0.0, 0.9999), 5.0));
}

// GGX microfacets with height-correlated masking, without the Fresnel factor.
float highlight(float roughness, float nl, float nv, float nh) {
  float alpha = max(roughness * roughness, 0.01);
  float spread = alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0);
  return spread * spread / kPi * 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
}

// The BRDF times the cosine: radiance toward the eye per unit of irradiance from `toLight`.
vec3 evaluateBrdf(Surface surface, vec3 toEye, vec3 toLight) {
  vec3 halfway = normalize(toEye + toLight + 1e-6);
  float nl = max(dot(surface.normal, toLight), 0.0);
  float nv = max(dot(surface.normal, toEye), 1e-3);
  float nh = max(dot(surface.normal, halfway), 0.0);
  return nl * (surface.diffuse / kPi + fresnel(surface.specular, dot(toEye, halfway)) *
                                           highlight(surface.roughness, nl, nv, nh));
}
