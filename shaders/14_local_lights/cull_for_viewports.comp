// One group per batch, and one thread per meshlet: writes a draw command for each dirty viewport
// that the meshlet overlaps.
// Reads: lightBatches, instances, meshlets, lightViews, viewportsOfLight, viewports.
// Writes: commands, viewportCounts, overflowStamps.
#include "14_local_lights/light_culling.glsl"

layout(std430) writeonly buffer Commands { DrawCommand commands[]; };
uniform uint commandCapacity;  // of each of the two lists
uniform uint trianglesCounter;
uniform uint drawsCounter;

// Returns the number of commands.
uint cullMeshlet(LightBatch batch, Instance instance, Meshlet meshlet) {
  LocalLightView view = lightViews[batch.light];
  Box box = getCasterBox(view, instance, meshlet.centre, meshlet.halfSize);
  uint list = materials[instance.material].alphaMode == kOpaque ? kOpaqueList : kAlphaList;
  uint layer = getCasterLayer(batch.instance);

  uint drawCount = 0u;
  for (uint remainingFaces = isInRange(box, view.rangeMetres) ? batch.faceMask : 0u;
       remainingFaces != 0u; remainingFaces &= remainingFaces - 1u) {
    uint face = uint(findLSB(remainingFaces));
    Box inFace = transformBoxToFace(face, box);
    uint link = overlapsFaceRect(view, inFace, vec2(0.0), vec2(1.0))
                    ? viewportsOfLight[batch.light].first[face]
                    : 0u;
    for (; link != 0u; link = viewports[link - 1u].next) {
      ShadowViewport viewport = viewports[link - 1u];
      vec2 low = vec2(viewport.firstTexel) / float(viewport.faceTexels);
      vec2 high = vec2(viewport.firstTexel + viewport.texels) / float(viewport.faceTexels);
      if ((viewport.layers & layer) == 0u || !overlapsFaceRect(view, inFace, low, high)) continue;

      uint slot = atomicAdd(viewportCounts.commands[list], 1u);
      if (slot < commandCapacity) {
        commands[list * commandCapacity + slot] =
            DrawCommand(meshlet.indexCount, 1u, meshlet.firstIndex, 0u, link - 1u, batch.instance);
        ++drawCount;
      } else {
        markOverflowed(batch.light);
      }
    }
  }
  return drawCount;
}

void main() {
  for (uint i = gl_WorkGroupID.x; i < min(viewportCounts.batches, batchCapacity);
       i += gl_NumWorkGroups.x) {
    LightBatch batch = lightBatches[i];
    Instance instance = instances[batch.instance];
    uint meshletInMesh = batch.firstMeshlet + gl_LocalInvocationIndex;
    if (meshletInMesh >= meshes[instance.mesh].meshletCount) continue;
    Meshlet meshlet = meshlets[meshes[instance.mesh].firstMeshlet + meshletInMesh];
    uint drawCount = cullMeshlet(batch, instance, meshlet);
    addToCounter(drawsCounter, drawCount);
    addToCounter(trianglesCounter, drawCount * (meshlet.indexCount / 3u));
  }
}
