// One work group: resets chapter 15's work lists for the lights' dirty pages and viewports.
// Reads: dirtyPages, pages, viewportCounts. Writes: bins, work.
#include "14_local_lights/light_maps.h"
#include "15_compute_raster/reset_work.glsl"

layout(std430) readonly buffer ViewportCountsBlock { ViewportCounts viewportCounts; };

void main() { resetWork(dirtyPageCount, viewportCounts.viewportGroups[0]); }
