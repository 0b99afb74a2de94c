// Supplies MAP_SELECTION for a single map: every receiver selects map 0.
#include "common/receiver.glsl"

uint selectMap(Receiver receiver) { return 0u; }
