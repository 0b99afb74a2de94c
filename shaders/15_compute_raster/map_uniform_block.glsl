// Supplies MAP_BLOCK: the maps in a uniform block. Neighbouring threads read the same map, and then
// a constant costs almost nothing, where a storage block costs a load and a bounds check for every
// field.
#include "04_page_table/pages.h"

layout(std140) uniform Maps { Map maps[kMaxMaps]; };
