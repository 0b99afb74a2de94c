// Deferred invalidation: a page that holds an outdated level of detail stays readable until the
// redraw budget allows it to become dirty.
#pragma once
#include "08_caching/cache.h"

SHARED_BEGIN

// A flag in PhysicalPageMetadata::dirtyLayers, beside the bits of the two layers.
const uint kDeferred = 4u;

// A new page has every bit set, and drawing clears only the layer bits. The most significant bit
// distinguishes such a page from a deferred one.
SHARED_FUNCTION bool isDeferred(uint dirtyLayers) {
  return (dirtyLayers & (kDeferred | 0x80000000u)) == kDeferred;
}

SHARED_END
