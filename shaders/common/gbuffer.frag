// Writes the G-buffer: the attributes of the nearest surface that shadows and lighting read.
#include "common/light.glsl"

in vec3 position;
in vec2 uv;
in vec3 smoothNormal;
in vec4 vertexColour;
in vec3 previousClip;

uniform vec3 colour;
uniform vec3 roughMetalThin;
uniform float glow;
uniform float uvScale;
uniform vec2 jitterPixels;
uniform sampler2D colourImage;

layout(location = 0) out vec2 outGeometricNormal;
layout(location = 1) out vec4 outColour;   // sqrt(albedo); translucency, or 1 if never shadowed
layout(location = 2) out vec4 outShading;  // shading normal; roughness and metal; terminator
layout(location = 3) out vec2 outMotion;   // to its position in the previous frame, in pixels
layout(location = 4) out float outGlow;

#include SURFACE_DETAIL
#include SURFACE_HOLES

// The shadow terminator problem: a triangle that faces away from the light is dark, while its
// interpolated normals may still face the light, so the terminator is faceted. Those normals
// deviate from the triangle's by at most `maxDeviation`, so fading the light out by then hides the
// facets.
float terminatorFade(vec3 normal) {
  bool thin = roughMetalThin.z > 0.0 && roughMetalThin.z < 1.0;  // leaf normals are artificial
  float maxDeviation = thin ? 0.0 : min(vertexColour.a, 0.5);
  return smoothstep(maxDeviation - 1e-3, maxDeviation + min(4.0 * maxDeviation, 0.45),
                    dot(normal, getDirectionToLight(position)));
}

void main() {
  // The geometric normal, oriented toward the camera.
  vec3 geometric = normalize(cross(normalize(dFdx(position)), normalize(dFdy(position))));
  geometric = faceforward(geometric, getViewDirection(position), geometric);
  vec3 normal = dot(smoothNormal, smoothNormal) > 0.0 ? normalize(smoothNormal) : geometric;
  if (dot(normal, geometric) < 0.0) normal = -normal;

  float fade = terminatorFade(normal);
  vec3 albedo = colour * vertexColour.rgb * texture(colourImage, uv * uvScale).rgb;
  vec2 roughMetal = roughMetalThin.xy;
  addDetail(uv * uvScale, normal, roughMetal);
  if (isHole(uv)) discard;

  outGeometricNormal = encodeNormal(geometric);
  outColour = vec4(sqrt(albedo), roughMetalThin.z);
  outShading =
      vec4(encodeNormal(normal), float(packUnorm4x8(vec4(roughMetal, 0.0, 0.0))) / 65535.0, fade);
  outGlow = glow;
  vec2 previousPixel = (previousClip.xy / previousClip.z * 0.5 + 0.5) * vec2(frame.size);
  outMotion = previousPixel - (gl_FragCoord.xy - jitterPixels);
}
