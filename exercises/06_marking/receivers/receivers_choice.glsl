// Supplies MAP_SELECTION for the check: map 1 beyond 8 m, and map 0 before.
#include "04_page_table/maps.glsl"
#include "common/receiver.glsl"

uint selectMap(Receiver receiver) { return receiver.viewDepth > 8.0 ? 1u : 0u; }
