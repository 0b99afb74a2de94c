// One thread per instance, which has one patch of surface at several levels of detail. Sets a bit
// for each level that culling would draw.
#include "15_compute_raster/clusters.glsl"

layout(local_size_x = 64) in;

const uint kLevels = 8u;

struct Versions {
  float texelMetres;
  uint drawn;
  float errors[kLevels];  // from the finest on; each is the parent of the one before
};

layout(std430) buffer Patches { Versions patches[]; };

void main() {
  uint index = gl_GlobalInvocationID.x;
  float allowed = getAllowedError(instances[index], patches[index].texelMetres);
  for (uint level = 0u; level < kLevels; ++level) {
    float parentError = level + 1u < kLevels ? patches[index].errors[level + 1u] : kNoParent;
    if (isInCut(patches[index].errors[level], parentError, allowed))
      patches[index].drawn |= 1u << level;
  }
}
