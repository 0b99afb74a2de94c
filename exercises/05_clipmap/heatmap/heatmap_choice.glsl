// Supplies MAP_SELECTION for the check: every pixel wants map 1.
#include "04_page_table/maps.glsl"
#include "common/receiver.glsl"

uint selectMap(Receiver receiver) { return 1u; }
