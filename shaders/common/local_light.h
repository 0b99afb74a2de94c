// Spot and point lights as the GPU stores them.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const uint kMaxLights = 8192u;

struct LocalLight {
  ivec3 cell;
  float rangeMetres;  // 0 in an empty slot
  vec3 offset;
  float radiusMetres;  // 0 if its shadows are hard
  vec3 direction;
  float cosOuter;  // of half the cone; below -1 for a point light
  vec3 intensity;
  float cosInner;
  uvec3 padding;
  uint castsShadows;
};
ASSERT_SIZE(LocalLight, 80)

// The bounding sphere of a cone of range 1: its centre's distance along the axis, and its radius.
SHARED_FUNCTION vec2 getConeBoundingSphere(float cosHalfAngle) {
  float cosine = cosHalfAngle > 0.0f ? cosHalfAngle : 0.0f;
  return cosine > 0.7071f ? vec2(0.5f / cosine) : vec2(cosine, sqrt(1.0f - cosine * cosine));
}

SHARED_END
