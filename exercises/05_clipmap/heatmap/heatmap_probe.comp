// One thread per pixel: names the view's colour, in the order of NAMES in the check.
#include "05_clipmap/view_levels.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(std430) buffer Colours { uint colourNames[]; };

void main() {
  vec3 shaded = vec3(0.5, 0.6, 0.7);
  vec3 colour = getViewColour(ivec2(gl_LocalInvocationID.xy), shaded);
  vec3 known[6] = vec3[](tint(shaded, kBlue), tint(shaded, kGreen), tint(shaded, kYellow),
                         tint(shaded, kRed), tint(shaded, kPurple), shaded);
  uint name = 6u;
  for (uint i = 0u; i < 6u; ++i) {
    if (distance(colour, known[i]) < 0.01) name = i;
  }
  colourNames[gl_LocalInvocationIndex] = name;
}
