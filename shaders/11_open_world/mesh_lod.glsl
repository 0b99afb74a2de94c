// Mesh LOD selection. It depends on the map's texel size and not on the distance from the eye, so a
// cached page never depends on the camera's position.
#include "04_page_table/maps.glsl"
#include "11_open_world/mesh_lod.h"
#include "common/world.glsl"

layout(std430) readonly buffer MeshLods { MeshLod lods[]; };
uniform float lodErrorTexels;

// Returns the coarsest mesh whose error is below lodErrorTexels texels of `map`.
uint selectMeshLod(uint map, Instance instance) {
  float scale = max(length(instance.axisX), max(length(instance.axisY), length(instance.axisZ)));
  float allowed = lodErrorTexels * maps[map].texelMetres / scale;
  uint mesh = instance.mesh;
  while (lods[mesh].coarser != mesh && lods[mesh].error < allowed) mesh = lods[mesh].coarser;
  return mesh;
}
