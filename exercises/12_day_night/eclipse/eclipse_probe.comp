// One thread per pair of directions, toward the sun and the moon. The first becomes the moon's
// light.
#define uniform  // so that each thread can set the two for itself
#include "12_day_night/lights.glsl"
#undef uniform

layout(local_size_x = 64) in;

layout(std430) buffer Pairs { vec4 pairs[]; };

void main() {
  uint first = 2u * gl_GlobalInvocationID.x;
  skySun = pairs[first].xyz;
  moonDirection = pairs[first + 1u].xyz;
  pairs[first] = vec4(getMoonIlluminance(), 0.0);
}
