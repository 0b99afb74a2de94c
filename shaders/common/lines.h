// Lines that a debug view draws over the image.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

struct Line {
  vec2 from;  // in pixels
  vec2 to;
  vec3 colour;
  float width;
};
ASSERT_SIZE(Line, 32)

SHARED_END
