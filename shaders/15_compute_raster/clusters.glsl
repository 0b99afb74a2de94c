// The cluster hierarchy, and LOD selection.

#include "15_compute_raster/work.h"
#include "common/world.glsl"

layout(std430) readonly buffer Clusters { Cluster clusters[]; };
layout(std430) readonly buffer ClusterGroups { ClusterGroup clusterGroups[]; };
layout(std430) readonly buffer GroupRanges { GroupRange groupsOfMesh[]; };

uniform float lodErrorTexels;

// The error that a map allows an instance, in its mesh's units. The camera plays no part, so a
// cached page never depends on its position. Simplification ignores texture coordinates, so an
// alpha-tested caster is allowed no error.
float getAllowedError(Instance instance, float texelMetres) {
  float scale = max(length(instance.axisX), max(length(instance.axisY), length(instance.axisZ)));
  bool opaque = materials[instance.material].alphaMode == kOpaque;
  return opaque ? min(lodErrorTexels * texelMetres / scale, 0.5 * kNoParent) : 0.0;
}

// A cluster is drawn if it is good enough and its parents are not. All clusters of a group give the
// same answer to the second question, and all their parents to the first, so a patch of surface is
// drawn exactly once although no cluster asks another.
bool isInCut(float ownError, float parentError, float allowed) {
  return ownError <= allowed && allowed < parentError;
}
