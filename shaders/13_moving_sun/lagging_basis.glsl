// Supplies LEVEL_BASIS for time-sliced level updates: rays are traced toward the true sun, through
// levels that were drawn with an earlier direction.
#include "04_page_table/maps.glsl"
#include "common/frame.glsl"

uniform bool levelsLag;
uniform float trueTanRadius;  // frame.sunTanRadius is widened to contain the lag

bool doLevelsShareBasis() { return !levelsLag; }

// Returns the slope, in the basis of `map`, of a ray toward the sun's centre: its lateral offset
// per metre of height.
vec2 getLevelLag(uint map) {
  return (mat3(maps[map].mapFromWorld) * frame.sunDirection).xy * maps[map].texelMetres;
}

// Scales `raySlope` from the widened sun back to the true disc, and adds the level's lag.
vec2 getRaySlopeInMap(uint map, vec2 raySlope) {
  if (!levelsLag) return raySlope;
  return raySlope * (trueTanRadius / max(frame.sunTanRadius, 1e-9)) + getLevelLag(map);
}
