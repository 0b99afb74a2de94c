#include "common/lines.h"

layout(std430) readonly buffer Lines { Line lines[]; };
uniform int lineCount;

vec3 drawLines(ivec2 pixel, vec3 colour) {
  for (int i = 0; i < lineCount; ++i) {
    Line line = lines[i];
    vec2 along = line.to - line.from;
    vec2 offset = vec2(pixel) + 0.5 - line.from;
    float distanceToLine =
        length(offset - along * clamp(dot(offset, along) / max(dot(along, along), 1e-6), 0.0, 1.0));
    colour = mix(colour, line.colour, clamp(0.5 * line.width + 0.5 - distanceToLine, 0.0, 1.0));
  }
  return colour;
}
