// The declarations that cull_for_lights.comp and cull_for_viewports.comp share.
#include "08_caching/caster_layers.glsl"
#include "14_local_lights/box_in_light.glsl"
#include "14_local_lights/viewports.glsl"
#include "common/counters.glsl"
#include "common/world.glsl"

layout(local_size_x = kBatchMeshlets) in;

layout(std430) buffer LightBatches { LightBatch lightBatches[]; };
uniform uint batchCapacity;
uniform uint deferredCounter;

// Records that a list overflowed for `light`, so that it is drawn again in the next frame.
void markOverflowed(uint light) {
  if (atomicExchange(overflowStamps[light], drawStamp) != drawStamp)
    addToCounter(deferredCounter, viewportsOfLight[light].count);
}
