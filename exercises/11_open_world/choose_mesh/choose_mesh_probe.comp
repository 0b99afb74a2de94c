// One thread per instance: the number of a map becomes the mesh that is chosen for it.
#include "11_open_world/mesh_lod.glsl"

layout(local_size_x = 64) in;

layout(std430) buffer Choices { uint choices[]; };

void main() {
  uint index = gl_GlobalInvocationID.x;
  choices[index] = selectMeshLod(choices[index], instances[index]);
}
