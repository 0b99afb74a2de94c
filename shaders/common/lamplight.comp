// One thread per pixel: accumulates the radiance from the spot and point lights.
// Reads: the G-buffer, and a technique's visibility for each light. Writes: radiance.
#include "common/surface.glsl"
#include "common/visit_lights.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform ivec2 columns;  // from .x up to .y; two techniques may share the image
writeonly uniform image2D lamplight;

Surface surface;
vec3 position;
vec3 radiance = vec3(0.0);

void visitLight(uint slot, float visibility) {
  LocalLight light = localLights[slot];
  vec3 toLight = normalize(getLightPosition(light) - position);
  radiance += evaluateBrdf(surface, -getViewDirection(position), toLight) *
              computeIrradiance(light, position) * (surface.thin == 1.0 ? 1.0 : visibility);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy) + ivec2(columns.x, 0);
  if (!isOnScreen(pixel) || pixel.x >= columns.y) return;
  Receiver receiver = loadReceiver(pixel);
  surface = loadSurface(pixel);
  position = receiver.position;
  if (!receiver.sky) visitLights(pixel, receiver);
  imageStore(lamplight, pixel, vec4(min(radiance, 6e4), 1.0));
}
