// Supplies INSPECTOR for the light that lights.shown selects: records the address translation, and
// then every step of every ray.
#include "14_local_lights/light_smrt.glsl"

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {
  if (inspection.stepCount < kMaxRaySteps)
    inspection.steps[inspection.stepCount++] = RayStep(raySlope, rayHeight, surface);
}

void inspect(ivec2 pixel, Receiver receiver) {
  uint light = uint(shownLight);
  recordFact(vec2(light, distance(getLightPosition(localLights[light]), receiver.position)));
  if (!hasShadowMaps(light)) return;
  SampleContext context = makeSampleContext(light, receiver);
  FaceTexel texel = findReceiverTexel(context, receiver);
  if (!texel.found) return;

  recordFact(vec4(texel.face, texel.faceTexels,
                  1000.0 * getTexelMetresAtReceiver(context, texel.faceTexels), 0.0));
  recordFact(vec4(texel.xy, texel.xy >> kPageShift));
  recordFact(vec4(texel.physicalPage, texel.inPage, 0.0));
  recordFact(max(loadOccluderHeight(context, texel), -999.0));
  LightSample result = sampleLight(light, pixel, receiver);
  recordFact(vec4(result.traced ? rayCount : 0, inspection.stepCount, result.visibility,
                  max(result.maxRayLengthMetres, 0.0)));
}
