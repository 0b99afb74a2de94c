// Colours for debug views and their legends, in display space. The named ones are Okabe and Ito's,
// which colour-blind readers can distinguish.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const vec3 kOrange = vec3(0.90, 0.62, 0.00);
const vec3 kSkyBlue = vec3(0.34, 0.71, 0.91);
const vec3 kGreen = vec3(0.00, 0.62, 0.45);
const vec3 kYellow = vec3(0.94, 0.89, 0.26);
const vec3 kBlue = vec3(0.00, 0.45, 0.70);
const vec3 kRed = vec3(0.84, 0.37, 0.00);
const vec3 kPurple = vec3(0.80, 0.47, 0.65);

const vec3 kUnmappedColour = vec3(0.13);
const vec3 kRampStart = vec3(0.15, 0.2, 0.55);

SHARED_FUNCTION vec3 getDistinctColour(uint index) {
  vec3 colours[7] = {kOrange, kSkyBlue, kGreen, kYellow, kBlue, kRed, kPurple};
  return colours[index % 7u];
}

SHARED_END
