// One thread per pixel: sets visibility to 1 on objects that do not receive shadows.
#include "common/light.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D surfaceColour;
writeonly uniform image2D visibility;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (isOnScreen(pixel) && texelFetch(surfaceColour, pixel, 0).a == 1.0 &&
      facesLight(loadReceiver(pixel))) {
    imageStore(visibility, pixel, vec4(1.0));
  }
}
