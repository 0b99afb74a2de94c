// Supplies SHADOW_LOOKUP: notes the receiver that it is given, and calls it half lit.
#include "common/receiver.glsl"

layout(std430) buffer Given { vec4 given[]; };

float sampleShadow(ivec2 pixel, Receiver receiver) {
  given[pixel.y * frame.size.x + pixel.x] = vec4(receiver.normal, receiver.position.y);
  return 0.5;
}
