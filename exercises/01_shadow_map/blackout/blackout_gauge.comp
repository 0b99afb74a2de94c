// Stands in for the projection. Each pixel shows one texel of the map: how far behind the ground
// its stored surface lies, from -0.2 m to 0.2 m, or black if the texel is empty.
#include "01_shadow_map/light_view.glsl"
#include "common/light.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2DArray shadowMap;
writeonly uniform image2D visibility;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;

  ivec2 size = textureSize(shadowMap, 0).xy;
  ivec2 texel = pixel * size / frame.size;
  float depth = texelFetch(shadowMap, ivec3(texel, 0), 0).r;
  vec2 across = (vec2(texel) + 0.5) / vec2(size) * 2.0 - 1.0;
  vec4 stored = lightViews[0].worldFromClip * vec4(across, depth, 1.0);
  stored /= stored.w;

  float ground = loadReceiver(frame.size / 2).position.y;
  float behind = (ground - stored.y) / getDirectionToLight(stored.xyz).y;
  bool empty = depth <= 0.0 || depth >= 1.0;
  imageStore(visibility, pixel, vec4(empty ? 0.0 : clamp(0.5 + behind / 0.4, 0.01, 1.0)));
}
