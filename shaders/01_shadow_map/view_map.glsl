// Supplies VIEW: the shadow map itself, with its layers in rows of four.
#include "01_shadow_map/lookup.glsl"

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  int layers = textureSize(shadowMap, 0).z;
  ivec2 grid = ivec2(min(layers, 4), (layers + 3) / 4);
  int side = min(frame.size.x / grid.x, frame.size.y / grid.y);
  vec2 position = (vec2(pixel - (frame.size - grid * side) / 2) + 0.5) / float(side);
  ivec2 cell = ivec2(floor(position));
  int layer = (grid.y - 1 - cell.y) * 4 + cell.x;
  if (any(greaterThanEqual(uvec2(cell), uvec2(grid))) || layer >= layers) return 0.3 * shaded;

  // Bright is near the light. A view far deeper than it is wide would have no contrast, so the ramp
  // spans at most twice its width.
  LightView view = lightViews[layer];
  float stored = textureLod(shadowMap, vec3(fract(position), layer), 0.0).r;
  float range = view.farMetres - view.nearMetres;
  if (view.perspective == 0u) range = min(range, 2.0 * view.texelMetres * getMapSize().x);
  return vec3((view.farMetres - getDistanceFromLight(view, stored)) / range);
}
