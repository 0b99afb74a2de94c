#include "common/frame.glsl"
#include "common/world.h"

layout(std430) readonly buffer Instances { Instance instances[]; };
layout(std430) readonly buffer Meshes { Mesh meshes[]; };
layout(std430) readonly buffer Meshlets { Meshlet meshlets[]; };
layout(std430) readonly buffer Materials { Material materials[]; };

// An instance's transform relative to an origin. Cells are subtracted as integers, which is exact,
// before the conversion to float.
mat4x3 getTransformRelativeTo(Instance instance, ivec3 originCell, vec3 originOffset) {
  precise vec3 origin =
      vec3(instance.cell - originCell) * kCellMetres + (instance.offset - originOffset);
  return mat4x3(instance.axisX, instance.axisY, instance.axisZ, origin);
}

mat4x3 getWorldFromObject(Instance instance) {
  return getTransformRelativeTo(instance, frame.eyeCell, frame.eyeOffset);
}
