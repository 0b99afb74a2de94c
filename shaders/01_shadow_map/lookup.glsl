// The second pass: transforms a receiver to the shadow map, and compares it with the stored depth.
#include "01_shadow_map/light_view.glsl"
#include "common/light.glsl"

uniform sampler2DArray shadowMap;
uniform float normalOffsetTexels;
uniform bool receiverPlaneBias;

// Beyond 87 degrees from the light a surface's plane is too steep to extrapolate.
const float kSteepestCosine = 0.05;

struct MapPoint {
  int layer;
  vec2 texel;  // from 0 to the map's size
  float depth;
  vec2 slope;  // of the receiver's plane, in depth per texel; zero without that bias
};

vec2 getMapSize() { return vec2(textureSize(shadowMap, 0).xy); }

MapPoint toShadowMap(int layer, vec3 position, vec3 normal) {
  // The normal offset moves the receiver off its surface, by more where texels are larger.
  LightView view = lightViews[layer];
  position += normal * normalOffsetTexels * getTexelMetres(view, position);
  vec4 clip = view.clipFromWorld * vec4(position, 1.0);
  MapPoint point =
      MapPoint(layer, (clip.xy / clip.w * 0.5 + 0.5) * getMapSize(), clip.z / clip.w, vec2(0.0));

  if (receiverPlaneBias) {
    // A plane is still a plane after any projection: a x + b y + c depth + d = 0.
    vec3 toLight = getDirectionToLight(position);
    normal += toLight * max(kSteepestCosine - dot(normal, toLight), 0.0);
    vec4 plane = vec4(normal, -dot(normal, position)) * view.worldFromClip;
    point.slope = -plane.xy / plane.z * 2.0 / getMapSize();
  }
  return point;
}

// The depth of the receiver's plane at `texel`.
float getReceiverDepth(MapPoint point, vec2 texel) {
  return point.depth + dot(point.slope, texel - point.texel);
}

// Outside the map this reads the border colour, which is the far plane's depth, so the point is
// lit.
float loadStoredDepth(MapPoint point, vec2 texel) {
  return textureLod(shadowMap, vec3(texel / getMapSize(), point.layer), 0.0).r;
}

// The depth comparison. A receiver beyond the far plane is clamped to it, so that an empty texel
// does not shadow it.
float compareDepth(float stored, float receiver) {
  return nearerSign * (stored - clamp(receiver, 0.0, 1.0)) > 0.0 ? 0.0 : 1.0;
}

// A texel holds the depth at its centre, so that is where the receiver is compared.
float sampleHardShadow(MapPoint point) {
  vec2 centre = floor(point.texel) + 0.5;
  return compareDepth(loadStoredDepth(point, centre), getReceiverDepth(point, centre));
}
