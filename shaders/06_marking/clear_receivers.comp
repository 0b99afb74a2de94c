// One work group: clears the previous frame's receivers. Reads and writes: receiver cells and list.
#include "06_marking/receivers.glsl"

layout(local_size_x = 256) in;

uniform bool stillFrame;

void main() { clearReceivers(stillFrame, gl_WorkGroupSize.x); }
