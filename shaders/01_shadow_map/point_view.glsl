// The common code of the views that colour a pixel by its position in the shadow map.
#include "01_shadow_map/lookup.glsl"
#include "common/palette.glsl"

// Defined by the view that includes this file.
vec3 getPointColour(ivec2 pixel, Receiver receiver, MapPoint point, vec3 shaded);

// From 1 at the light's near plane to 0 at its far plane, linear in metres.
float depthToGrey(int layer, float depth) {
  LightView view = lightViews[layer];
  return (view.farMetres - getDistanceFromLight(view, depth)) / (view.farMetres - view.nearMetres);
}

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  MapPoint point = toShadowMap(0, receiver.position, receiver.normal);
  bool inMap =
      floor(point.texel / getMapSize()) == vec2(0.0) && getDepthInCone(receiver.position) > 0.0;
  if (receiver.sky || !inMap) return 0.4 * shaded;
  return getPointColour(pixel, receiver, point, shaded);
}
