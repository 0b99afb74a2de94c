// Requests the coarser pages that the longest rays will read. Nothing is drawn yet, so the longest
// ray is assumed to cross the whole scene.
#include "06_marking/receivers.glsl"
#include "06_marking/requests.glsl"
#include "10_smrt/ray_dilation.glsl"

uniform float maxRayOffsetMetres;

void requestParentPages(ReceiverBox box) {
  Map receiverMap = maps[box.map];
  uint index = receiverMap.parent;
  for (int remaining = computeLevelOffset(maxRayOffsetMetres, receiverMap.texelMetres);
       remaining > 0 && index != kNoMap; --remaining) {
    Map map = maps[index];
    requestTexels(index, convertTexel(receiverMap, map, box.low) - dilationTexels,
                  convertTexel(receiverMap, map, box.high) + dilationTexels);
    index = map.parent;
  }
}
