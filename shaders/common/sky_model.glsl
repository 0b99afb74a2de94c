// The interface between lighting and a sky model. The file that supplies SKY_MODEL includes this
// one, and defines the functions that are only declared here.
#include "common/atmosphere.glsl"
#include "common/light.glsl"
#include "common/sky.h"
#include "common/sky_image.glsl"
#include "common/surface.glsl"

layout(std140) uniform Light { SkyLight light; };
uniform sampler2D sky;

vec3 getAmbientLight(vec3 n) {
  return n.x * n.x * (n.x > 0.0 ? light.ambient[0] : light.ambient[3]).rgb +
         n.y * n.y * (n.y > 0.0 ? light.ambient[1] : light.ambient[4]).rgb +
         n.z * n.z * (n.z > 0.0 ? light.ambient[2] : light.ambient[5]).rgb;
}

// Aerial perspective between a point and the eye: transmittance, and in-scattered radiance.
struct Air {
  vec3 kept;
  vec3 glow;
};

vec3 computeDirectLight(ivec2 pixel, Surface surface, vec3 position, vec3 toEye,
                        float sunVisibility);
vec3 getAmbientSunlight(vec3 position);  // scattered by foliage onto shadowed leaves
vec3 getSkyRadiance(vec3 direction);     // for specular reflections
vec3 getBackground(vec3 direction);      // for camera rays
float getSkyFraction();                  // of the sky's light that reaches the scene
Air computeAerialPerspective(ivec2 pixel, vec3 position, bool isSky);
