// Supplies CASTER_ALPHA for opaque casters, which need no alpha test.

#include "common/world.h"

bool passesAlphaTest(CasterFragment fragment, ivec2 absoluteTexel) { return true; }
