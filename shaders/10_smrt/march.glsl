// Marches one ray toward a point on the light's disc through the shadow map. It reads the map only
// through the sampler that the SHADOW_SAMPLER hook supplies.
//
// A map stores only the top surface at each texel, so the march runs from the light down to the
// receiver. A surface at the ray's own height blocks the ray. A surface well above the ray is one
// that the ray has passed beside, and it occludes whatever lies below; there, the last surface
// sampled beneath the ray is extrapolated.
#include "10_smrt/ray_dilation.glsl"
#include SHADOW_SAMPLER

uniform int stepsPerRay;

// The state that all rays of a pixel share. Heights are metres above the receiver's plane.
struct RayMarch {
  SampleContext context;
  uint finestMap;
  float finestTexelMetres;
  float maxRayLength;          // the height at which the rays start
  float centreOccluderHeight;  // the surface straight above the receiver
  float minOccluderHeight;     // anything lower is the receiver itself
  int stepCount;               // the total of all rays so far
};

// The last surface that was sampled beneath the ray.
struct History {
  float height;
  float slope;      // its rise per metre of the ray's height
  float rayHeight;  // the ray's height at that sample
};

// Steeper than this (86 degrees), two samples are taken to lie on different surfaces.
const float kMaxSurfaceSlope = 16.0;

// A surface above this fraction of the ray's height is a hit; a further step would change nothing.
const float kHitTolerance = 0.95;

float extrapolate(History history, float rayHeight) {
  return history.height + history.slope * (rayHeight - history.rayHeight);
}

// Defined by the shader that includes this file. The inspector records each step with it; the other
// shaders define it as empty.
void recordRayStep(vec2 raySlope, float rayHeight, float surface);

const float kRayMiss = 1e9;

// Returns the height at which the ray is blocked, or kRayMiss. `raySlope` is the ray's lateral
// offset per metre of height.
float marchRay(inout RayMarch march, vec2 raySlope) {
  // Below `lowest` the ray stays within the centre texel. Heights shrink toward it geometrically,
  // so a contact shadow and a mountain's get equally fine steps for their size.
  float raySlopeLength = max(length(getRaySlopeInMap(march.finestMap, raySlope)), 1e-9);
  float lowest = 0.5 * march.finestTexelMetres / raySlopeLength;
  float shrink = min(pow(lowest / march.maxRayLength, 1.0 / float(stepsPerRay)), 0.7);

  History history = History(kNoOccluder, 0.0, 2.0 * march.maxRayLength);
  float rayHeight = march.maxRayLength;
  float maxSampleHeight = -kNoOccluder;  // halfway up to the previous sample
  for (int step = 0; step < stepsPerRay; ++step) {
    // Read the finest map whose page dilation covers the ray's offset.
    uint map = getCoarserMap(
        march.finestMap, computeLevelOffset(rayHeight * raySlopeLength, march.finestTexelMetres));
    float surface =
        sampleOccluderHeight(march.context, map, getRaySlopeInMap(map, raySlope) * rayHeight);
    recordRayStep(raySlope, rayHeight, surface);
    ++march.stepCount;
    if (surface > maxSampleHeight) {
      surface = extrapolate(history, rayHeight);
    } else {
      float slope = (surface - history.height) / (rayHeight - history.rayHeight);
      // The receiver itself has no slope to follow. It only seems to, as the bias changes with the
      // map.
      bool continuous = surface > 0.0 && abs(slope) < kMaxSurfaceSlope * raySlopeLength;
      history = History(surface, continuous ? slope : 0.0, rayHeight);
    }
    if (surface > max(kHitTolerance * rayHeight, march.minOccluderHeight)) return surface;

    // The next sample goes exactly to the height of a known surface, if one comes first. That is
    // what makes a penumbra as wide as its occluder is far.
    float next = max(rayHeight * shrink, surface);
    if (march.centreOccluderHeight < kHitTolerance * rayHeight)
      next = max(next, march.centreOccluderHeight);
    maxSampleHeight = 0.5 * (rayHeight + next);
    if (next < lowest) break;
    rayHeight = next;
  }

  // The last sample is the same for every ray: the centre texel.
  float surface = march.centreOccluderHeight > maxSampleHeight ? extrapolate(history, 0.0)
                                                               : march.centreOccluderHeight;
  return surface > march.minOccluderHeight ? surface : kRayMiss;
}
