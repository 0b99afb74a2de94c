// The values that a chapter's shader records for the inspected pixel.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const uint kMaxFacts = 16u;
const uint kMaxRaySteps = 2048u;

struct RayStep {
  vec2 raySlope;  // lateral offset per metre of height; the same for all steps of a ray
  float rayHeight;
  float surfaceHeight;
};

struct Inspection {
  vec4 facts[kMaxFacts];  // one for each row that the chapter lists
  uint factCount;
  uint stepCount;
  uvec2 padding;
  RayStep steps[kMaxRaySteps];
};
ASSERT_SIZE(Inspection, 33040)

SHARED_END
