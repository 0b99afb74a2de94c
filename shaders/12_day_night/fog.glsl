// Exponential height fog.
#include "12_day_night/clouds.glsl"

const float kSkyMetres = 30000.0;  // the ray length for sky pixels; there is no fog beyond it

// The optical depth from the eye to `position`. The density is an exponential of height, so its
// mean along a line has a closed form.
float getFogOpticalDepth(vec3 position) {
  vec2 heights =
      max(vec2(toAbsolute(vec3(0.0)).y, toAbsolute(position).y), 0.0) / weather.fogMetres;
  float rise = max(abs(heights.y - heights.x), 1e-2);
  return weather.fogPerMetre * length(position) * exp(-min(heights.x, heights.y)) *
         (1.0 - exp(-rise)) / rise;
}
