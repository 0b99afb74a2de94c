// One thread per page of one light: replaces its four bytes (x, y, face, mip) by its entry's index.
#include "14_local_lights/light_table.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Pages { uint probedPages[]; };
uniform uint probedCount;
uniform uint probedOffset;
uniform uint probedFaces;

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= probedCount) return;
  uvec4 bytes = uvec4(probedPages[i]) >> uvec4(0, 8, 16, 24) & 0xffu;
  probedPages[i] = getEntryIndex(probedOffset, probedFaces, bytes.z, int(bytes.w), ivec2(bytes.xy));
}
