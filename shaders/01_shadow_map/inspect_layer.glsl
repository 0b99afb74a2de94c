// The inspector's rows for one layer of a classic map.
#include "01_shadow_map/lookup.glsl"

void inspectLayer(int layer, Receiver receiver) {
  MapPoint point = toShadowMap(layer, receiver.position, receiver.normal);
  vec2 centre = floor(point.texel) + 0.5;
  vec2 depths = vec2(getReceiverDepth(point, centre), loadStoredDepth(point, centre));
  recordFact(float(layer));
  recordFact(
      vec4(floor(point.texel), 1000.0 * getTexelMetres(lightViews[layer], receiver.position), 0.0));
  recordFact(depths);
  recordFact(getDistanceFromLight(lightViews[layer], depths.x) -
             getDistanceFromLight(lightViews[layer], depths.y));
}
