#include "01_shadow_map/light_view.h"

layout(std140) uniform LightViews { LightView lightViews[kMaxLayers]; };

// +1 with reversed Z, where depth increases toward the light, and -1 otherwise.
uniform float nearerSign;

// Converts a stored depth to metres from the light. Perspective depth is not linear, so every
// distance between two depths must be computed with this function.
float getDistanceFromLight(LightView view, float depth) {
  float nearness = nearerSign > 0.0 ? depth : 1.0 - depth;
  float range = view.farMetres - view.nearMetres;
  if (view.perspective == 0u) return view.farMetres - nearness * range;
  return view.nearMetres * view.farMetres / (view.nearMetres + nearness * range);
}

// w is 1 in an orthographic view, and the distance from the light in a perspective one.
float getTexelMetres(LightView view, vec3 world) {
  return view.texelMetres * (view.clipFromWorld * vec4(world, 1.0)).w;
}
