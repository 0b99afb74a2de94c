// One thread per pixel: its slip in pixels, or -1 for the sky, becomes how far the view's colour is
// from the right one.
#include "13_moving_sun/view_lag.glsl"
#include "common/palette.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) buffer Slips { float slips[]; };

void main() {
  const vec3 kShaded = vec3(0.7, 0.8, 0.9);
  float slip = slips[gl_LocalInvocationIndex];
  vec3 right = slip < 0.0 ? kShaded : tint(kShaded, getRampColour(slip / 2.0));
  slips[gl_LocalInvocationIndex] =
      distance(getViewColour(ivec2(gl_LocalInvocationID.xy), kShaded), right);
}
