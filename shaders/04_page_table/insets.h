// The layout of the two insets of the debug views.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const int kTableInset = 1;  // counted from the bottom right corner
const int kPoolInset = 0;

SHARED_FUNCTION int getInsetSide(ivec2 screenSize) { return screenSize.y * 3 / 8; }

// The position of `pixel` in an inset, from 0 to 1 inside it.
SHARED_FUNCTION vec2 getInsetPosition(int inset, ivec2 pixel, ivec2 screenSize) {
  int side = getInsetSide(screenSize);
  int gap = side / 24;
  ivec2 corner = ivec2(screenSize.x - (inset + 1) * (side + gap), gap);
  return (vec2(pixel - corner) + 0.5f) / float(side);
}

SHARED_END
