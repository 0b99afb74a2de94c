// Light shafts for a light that has no shadow maps: only the clouds shadow the fog.
#include "12_day_night/march_fog.glsl"

bool isLit(vec3 position, float viewDepth) { return true; }
