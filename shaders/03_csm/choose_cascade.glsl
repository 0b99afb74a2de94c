// Selects the cascade that a receiver samples.
#include "01_shadow_map/lookup.glsl"
#include "03_csm/cascades.h"

layout(std140) uniform Cascades { CascadeUniforms csm; };

struct CascadeChoice {
  int cascade;       // csm.count if there is none
  float nextWeight;  // the blend weight of the next cascade
};

bool isInCascade(int cascade, vec3 position) {
  vec2 clip = (lightViews[cascade].clipFromWorld * vec4(position, 1.0)).xy;
  return max(abs(clip.x), abs(clip.y)) < 1.0;
}

// By view depth. A cascade whose update is deferred may lag behind the camera, and a point
// outside it falls back to a coarser one.
CascadeChoice selectCascade(vec3 position) {
  float depth = dot(position, frame.viewAxis.xyz);
  for (int i = 0; i < csm.count; ++i) {
    Cascade cascade = csm.cascades[i];
    if (depth < cascade.end && isInCascade(i, position)) {
      float intoBand = (depth - cascade.bandStart) / max(cascade.end - cascade.bandStart, 1e-6);
      bool nextHolds = i + 1 == csm.count || isInCascade(i + 1, position);
      return CascadeChoice(i, nextHolds ? clamp(intoBand, 0.0, 1.0) : 0.0);
    }
  }
  return CascadeChoice(csm.count, 0.0);
}
