// One thread per four depths: blurs them as the filter does, with weights of 2, 2, 1 and 1. They
// become (mean, variance, the light on the lowest, the light above the highest).
#include "11_open_world/moments.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Depths { vec4 depths[]; };

vec2 pair(vec2 two) { return mixMoments(vec2(two.x, 0.0), vec2(two.y, 0.0), 0.5); }

void main() {
  vec4 four = depths[gl_GlobalInvocationID.x];
  vec2 moments = mixMoments(pair(four.xy), pair(four.zw), 1.0 / 3.0);
  vec2 low = min(four.xy, four.zw), high = max(four.xy, four.zw);
  depths[gl_GlobalInvocationID.x] = vec4(moments, computeLitFraction(moments, min(low.x, low.y)),
                                         computeLitFraction(moments, max(high.x, high.y) + 0.01));
}
