// One group per physical page: if a local light owns the page, marks it dirty in the layers of each
// invalidation box that overlaps its frustum.
// Reads: invalidations, lightViews. Reads and writes: pages.
#include "07_allocation/page_metadata.glsl"
#include "14_local_lights/box_in_light.glsl"

layout(local_size_x = 64) in;

layout(std430) readonly buffer Invalidations { Invalidation invalidations[]; };
uniform uint invalidationCount;

void main() {
  uint owner = pages[gl_WorkGroupID.x].owner;
  if (!isLightOwner(owner) || owner == kAtlasOwner) return;  // the CPU invalidates tiles
  LocalLightView view = lightViews[getOwnerLight(owner)];
  vec2 page = vec2(pages[gl_WorkGroupID.x].virtualPage);
  float pageUv = 1.0 / float(kMaxMapPages >> getOwnerMip(owner));

  uint layers = 0u;
  for (uint i = gl_LocalInvocationIndex; i < invalidationCount; i += 64u) {
    Invalidation changed = invalidations[i];
    Box box =
        transformBoxToLight(view, vec3(0.0), mat3(changed.halfX, changed.halfY, changed.halfZ));
    box.centre = toLightFrame(view, changed.centre);
    // The boxes are camera-relative and the casters light-relative, so the tests allow for
    // rounding.
    if (changed.casterMask != 0u && isInRange(box, 1.001 * view.rangeMetres) &&
        overlapsFaceRect(view, transformBoxToFace(getOwnerFace(owner), box), (page - 0.01) * pageUv,
                         (page + 1.01) * pageUv))
      layers |= changed.dirtyLayers;
  }
  if (layers != 0u) atomicOr(pages[gl_WorkGroupID.x].dirtyLayers, layers);
}
