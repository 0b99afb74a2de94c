// One thread per changed instance: scatters its record to its index. Uploading the whole range from
// the first to the last would also copy every unchanged instance between them.
#include "common/world.h"

layout(local_size_x = 64) in;

layout(std430) readonly buffer ChangedInstances { Instance changed[]; };
layout(std430) readonly buffer ChangedIndices { uint changedIndices[]; };
layout(std430) writeonly buffer Instances { Instance instances[]; };
uniform uint changedCount;

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i < changedCount) instances[changedIndices[i]] = changed[i];
}
