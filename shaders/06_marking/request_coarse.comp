// One thread per coarse map: requests the pages around the camera. Writes: requests.
#include "06_marking/requests.glsl"

layout(local_size_x = 1) in;

uniform uint firstCoarseMap;

void main() { requestCoarsePages(firstCoarseMap + gl_GlobalInvocationID.x); }
