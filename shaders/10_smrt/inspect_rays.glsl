// Supplies INSPECTOR for SMRT: the address, and then every step of every ray.
#include "04_page_table/inspect_address.glsl"
#include "10_smrt/smrt.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {
  if (inspection.stepCount < kMaxRaySteps)
    inspection.steps[inspection.stepCount++] = RayStep(raySlope, rayHeight, surface);
}

void inspect(ivec2 pixel, Receiver receiver) {
  inspectAddress(receiver);
  if (inspection.factCount < 8u) return;  // no page

  SunSample sun = sampleSun(pixel, receiver);
  recordFact(vec2(sun.maxRayLengthMetres, 1000.0 * sun.maxRayLengthMetres * frame.sunTanRadius));
  recordFact(vec4(sun.traced ? rayCount : 0, inspection.stepCount, sun.visibility, 0.0));
}
