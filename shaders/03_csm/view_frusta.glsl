// Supplies VIEW: the slices of the camera's frustum and their light boxes, from the CPU's line
// list.
#include "common/lines.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) { return drawLines(pixel, 0.45 * shaded); }
