// One thread per pixel: sun, sky, local lights, translucency and fog, then tone mapping.
// Reads: the G-buffer, visibility, local lighting, ambient occlusion and sky.
// Writes: linear colour from 0 to 1.
#include "common/occlusion_read.glsl"
#include "common/ripples.glsl"
#include "common/surface.glsl"
#include SKY_MODEL

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D surfaceGlow;
uniform sampler2D lamplight;
uniform bool hasLocalLighting;
uniform bool sunIsLit;
uniform vec3 daylight;
uniform sampler2D visibility;
uniform sampler2D occlusion;
uniform sampler2D glassDepth;
uniform sampler2D glassNormals;
uniform sampler2D glassColour;
uniform sampler2D glassVisibility;
uniform bool hasGlass;
uniform float occlusionStrength;
uniform float exposure;
writeonly uniform image2D lit;

float loadAmbientVisibility(ivec2 pixel, float viewDepth) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 4; ++i) {
    ivec2 texel = min((pixel + ivec2(i % 2, i / 2)) / 2, (frame.size - 1) / 2);
    vec2 other = texelFetch(occlusion, texel, 0).xy;
    sum += vec2(other.x, 1.0) * getDepthWeight(other, log2(viewDepth));
  }
  return mix(1.0, sum.x / sum.y, occlusionStrength);
}

vec3 shade(ivec2 pixel, Receiver receiver, vec3 toEye) {
  Surface surface = loadSurface(pixel);
  vec3 normal = surface.normal;
  float sunVisibility = sunIsLit ? texelFetch(visibility, pixel, 0).r : 0.0;
  vec3 direct = computeDirectLight(pixel, surface, receiver.position, toEye, sunVisibility);

  // Thin translucent surfaces also transmit the light from their back side.
  vec3 ambient = getAmbientLight(normal) +
                 fract(surface.thin) *
                     (getAmbientLight(-normal) + 0.12 * getAmbientSunlight(receiver.position));
  vec3 mirrored = reflect(-toEye, normal);
  float gloss = (1.0 - surface.roughness) * (1.0 - surface.roughness);
  vec3 mirror =
      mix(getAmbientLight(mirrored), getSkyRadiance(mirrored), gloss * step(0.0, mirrored.y));
  vec3 sheen =
      mix(surface.specular, fresnel(surface.specular, max(dot(normal, toEye), 1e-3)), gloss);
  vec3 indirect = surface.diffuse * ambient + mirror * sheen;

  // Approximate interreflection: the occluders are lit too, and a high albedo reflects much light.
  float ambientVisibility = loadAmbientVisibility(pixel, receiver.viewDepth);
  indirect *= getSkyFraction() * ambientVisibility /
              (1.0 - 0.6 * surface.albedo * (1.0 - ambientVisibility));

  vec3 localRadiance = hasLocalLighting ? texelFetch(lamplight, pixel, 0).rgb : vec3(0.0);
  return daylight * (direct + indirect) + localRadiance +
         surface.albedo * texelFetch(surfaceGlow, pixel, 0).r;
}

// Blends a translucent surface over `behind`. It fades out where `thickness` is small, as at a
// shore.
vec3 shadeTranslucent(ivec2 pixel, vec3 position, float thickness, vec3 behind) {
  vec4 colour = texelFetch(glassColour, pixel, 0);
  vec3 albedo = colour.rgb * colour.rgb;
  vec3 normal = decodeNormal(texelFetch(glassNormals, pixel, 0).rg);
  vec3 toEye = -getViewDirection(position);
  if (normal.y > 0.999) normal = applyRipples(position);

  Surface surface = Surface(albedo, albedo, vec3(0.02), normal, 0.2, 0.0, 1.0);
  float sunVisibility = sunIsLit ? texelFetch(glassVisibility, pixel, 0).r : 0.0;
  vec3 body = computeDirectLight(pixel, surface, position, toEye, sunVisibility) +
              albedo * getAmbientLight(normal);
  vec3 mirror = 0.6 * fresnel(surface.specular, dot(normal, toEye));
  vec3 sky = getSkyRadiance(normalize(reflect(-toEye, normal) + vec3(0.0, 0.25, 0.0)));
  vec3 blended = mix(mix(daylight * body, behind, colour.a), daylight * sky, mirror);
  return mix(behind, blended, 1.0 - exp(-0.3 * thickness));
}

// A filmic curve: a toe that darkens the shadows, and a shoulder that never clips.
vec3 toneMap(vec3 radiance) {
  vec3 x = radiance * exposure;
  vec3 curved = pow(max(x, 1e-9), vec3(1.35));
  return curved / (curved + 0.42);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  vec3 viewDirection = getViewDirection(receiver.position);
  vec3 radiance = receiver.sky ? daylight * getBackground(viewDirection)
                               : shade(pixel, receiver, -viewDirection);

  float translucentDepth =
      hasGlass ? lineariseViewDepth(texelFetch(glassDepth, pixel, 0).r) : kSkyDepth;
  float viewDepth = min(translucentDepth, loadViewDepth(pixel));
  vec3 position = worldFromPixel(vec2(pixel) + 0.5, viewDepth);
  if (translucentDepth != kSkyDepth)
    radiance = shadeTranslucent(pixel, position, loadViewDepth(pixel) - translucentDepth, radiance);

  Air air = computeAerialPerspective(pixel, position, viewDepth == kSkyDepth);
  radiance = radiance * air.kept + daylight * air.glow;
  imageStore(lit, pixel, vec4(toneMap(radiance), 1.0));
}
