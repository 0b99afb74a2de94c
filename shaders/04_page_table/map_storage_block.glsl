// Supplies MAP_BLOCK: this frame's maps in a storage block.
#include "04_page_table/pages.h"

layout(std430) readonly buffer Maps { Map maps[]; };
